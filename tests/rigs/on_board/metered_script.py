"""What a script holds of the chip's heap, beyond the game called blank.

Given: NAME, FRAMES, and TAPS, a button for some of the frames.
"""

# ruff: noqa: F821
import gc
import json
from time import ticks_add, ticks_ms

import micropython

from picofair_pico import start

device = start.boot()
console = device.console
heaps = []


class Guard:
    missed = 0


def held():
    gc.collect()
    return gc.mem_alloc()


def between_frames(_ms):
    """Takes the place of the device's rests."""
    if console.frame in TAPS:
        button = TAPS.pop(console.frame)
        console.press(button)
        console.release(button)
    elif console.frame >= 15 * (len(heaps) + 1):
        heaps.append(held())
    elif console.frame >= FRAMES:
        micropython.qstr_info()
        console.start("menu")
    else:
        device._due = ticks_add(ticks_ms(), -1)


device.rest = between_frames
console.start("blank")
device.poll()
micropython.qstr_info()
empty = held()
console.start(NAME, 0)
console.script.run(device, Guard())
device.close()
print("RESULT", json.dumps({"heap": max(heaps) - empty, "error": console.error}))
