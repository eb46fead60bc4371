"""Weighs what the main loop allocates between a model's steps, with a mirror attached."""

import gc
import json

from picofair import LEFT, THRUST, settings
from picofair_pico.device import Device

device = Device(dict(settings.DEFAULTS, panel=PANEL, mapping=MAPPING), 1)
device.wire_up()
console = device.console


def play(frames):
    last = console.frame + frames
    while console.frame < last:
        device.rest(device.poll())


def tap(button):
    console.press(button)
    console.release(button)
    play(1)


def weigh(scene):
    play(4)  # the step's own messages go out
    gc.collect()
    before = gc.mem_alloc()
    play(8)
    result[scene] = gc.mem_alloc() - before
    assert device.link.attached


result = {}
print("MIRROR")
while not device.link.attached:
    play(1)
play(10)
weigh("menu")
console.start("lander", 1)
play(6)
tap(THRUST)
weigh("lander")
console.start("dogs", 1)
play(6)
tap(LEFT)
weigh("dogs, choosing")
for _ in range(3):
    tap(THRUST)
play(4)
weigh("dogs")
console.start("chase", 1, {"start": (4, 0, 3)})
play(6)
tap(THRUST)
weigh("chase")
device.close()
print("RESULT", json.dumps(result))
