"""Presses thrust at random moments of a flight, and times the first row sent. Given: PRESSES.

A timer's interrupt pulls the button's pin low, and CS rising is when the LEDs change.
"""

import json
import random
from array import array
from time import ticks_diff, ticks_ms, ticks_us

from machine import Pin, Timer

from picofair import THRUST, settings
from picofair_pico.device import Device

device = Device(dict(settings.DEFAULTS), 1)
device.wire_up()
console = device.console
thrust = Pin(15, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
stamps = array("i", [0, 0])  # pressed, lit


def press(_timer):
    stamps[0] = ticks_us()
    thrust(0)


def latched(_pin):
    if stamps[0] and not stamps[1] and console.pressed_at[THRUST] >= 0:
        stamps[1] = ticks_us()


def play(ms):
    began = ticks_ms()
    while ticks_diff(ticks_ms(), began) < ms:
        device.rest(device.poll())


print("MIRROR")
while not device.link.attached:
    play(10)
Pin(17).irq(latched, Pin.IRQ_RISING, hard=True)
random.seed(1)
timer = Timer(-1)
times = []
for count in range(PRESSES):
    if count % 25 == 0:  # the tank is empty
        console.start("menu")
        play(50)
        console.start("lander", 1)
        play(50)
    stamps[0] = stamps[1] = 0
    wait_us = random.randint(1000, 51000)
    timer.init(mode=Timer.ONE_SHOT, period=wait_us, tick_hz=1_000_000, callback=press, hard=True)
    play(wait_us // 1000 + 25)
    assert stamps[1] and device.link.attached
    times.append(ticks_diff(stamps[1], stamps[0]))
    thrust(1)
    play(30)
Pin(17).irq(None)
device.close()
print("RESULT", json.dumps({"times_us": sorted(times)}))
