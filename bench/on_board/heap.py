"""Measures the heap at each second of some demos, in turn. Given: GAMES, FRAMES, MIRRORED."""

import gc
import json

gc.collect()
bare = gc.mem_alloc()

from picofair_pico import start

device = start.boot()
console = device.console
if MIRRORED:
    print("MIRROR")
    while not device.link.attached or console.frame < 30:
        device.rest(device.poll())


def most_used(name):
    console.start(name, 1, demo=True)
    game, most = console.game, 0
    while console.showing is game and console.frame < FRAMES:
        if console.frame % 60 == 0:
            device.stale = True
            while not device.poll():
                pass
            gc.collect()
            most = max(most, gc.mem_alloc() - bare)
        console.update()
    assert console.error is None, console.error
    return most


result = {name: most_used(name) for name in GAMES}
device.close()
print("RESULT", json.dumps(result))
