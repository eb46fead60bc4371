"""Finds the longest frame in the menu and in a demo of each game. Given: PANEL, MAPPING.

Every update is timed. To spare the emulator, a frame is drawn and sent only if it began or
changed something, or is one in eleven.
"""

import json
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms, ticks_us

from picofair import RIGHT, settings
from picofair_pico.device import Device

device = Device(dict(settings.DEFAULTS, panel=PANEL, mapping=MAPPING), 1)
device.wire_up()
console = device.console
longest = {}
showing = state = None


def timed(scene, work, *arguments):
    global showing, state
    began = ticks_us()
    work(*arguments)
    took = ticks_diff(ticks_us(), began)
    if console.frame % 11 == 0 or console.showing is not showing or console.game.state != state:
        showing, state = console.showing, dict(console.game.state)
        sleep_ms(8)  # for a WS2812 panel to finish
        device._due = ticks_add(ticks_ms(), 1000)
        device.stale = True
        began = ticks_us()
        while not device.poll():
            pass
        took += ticks_diff(ticks_us(), began)
    longest[scene] = max(longest.get(scene, 0), took)


device.poll()
for _ in range(6):
    timed("menu", console.press, RIGHT)
for name in ("lander", "dogs", "chase"):
    for _ in range(11):
        timed("menu", console.update)
    timed(name, console.start, name, 1, None, True)
    while console.showing is console.game or console.showing.frame < 60:
        timed(name, console.update)
    timed("menu", console.press, RIGHT)
assert console.error is None
device.close()
print("RESULT", json.dumps(longest))
