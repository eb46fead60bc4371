"""Finds the longest frame in each game's demo. Given: PANEL, FRAMES (the most, for one game).

Every frame is updated, drawn and sent.
"""

import json
from time import ticks_add, ticks_diff, ticks_ms, ticks_us

from picofair_pico import start

device = start.boot()
from picofair_pico import setting_up

setting_up.use_settings(device, {"panel": PANEL})
console = device.console


def timed(work):
    device.rest(9)  # for a WS2812 panel to finish the last
    device._due = ticks_add(ticks_ms(), 1000)  # so that the only frames are ours
    began = ticks_us()
    work()
    device.stale = True
    while not device.poll():
        pass
    return ticks_diff(ticks_us(), began)


longest = {}
for name, _ in console.games:
    console.start("menu")
    timed(console.update)
    console.start(name, 1, demo=True)
    game = console.game
    longest[name] = 0
    while console.showing is game and console.frame < FRAMES:
        longest[name] = max(longest[name], timed(console.update))
    assert console.error is None, console.error
device.close()
print("RESULT", json.dumps(longest))
