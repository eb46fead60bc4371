"""What a game takes of the chip. Given: NAME, FRAMES, and TAPS, a button for some of the frames.

Its heap is what it holds beyond the game called blank.
The heap is collected between frames, so no frame waits for garbage that it did not make.
"""

import gc
import json
from time import ticks_add, ticks_diff, ticks_ms, ticks_us

import micropython

from picofair_pico import start

device = start.boot()
console = device.console


def wipe(depth):
    """The collector keeps whatever the stack seems to point to, such as last frame's list."""
    a = b = c = d = e = f = g = h = depth and wipe(depth - 1)
    return a, b, c, d, e, f, g, h


def held():
    wipe(8)
    gc.collect()
    return gc.mem_alloc()


def timed(work):
    gc.collect()
    while device.maintain_heap(False):
        pass
    began = ticks_us()
    device._due = ticks_add(ticks_ms(), 100_000)  # so that the only frames are ours
    work()
    while not device.poll():
        pass
    return ticks_diff(ticks_us(), began)


def frame():
    device._due = ticks_ms()
    device.poll()
    device._due = ticks_add(ticks_ms(), 100_000)


def tap():
    console.press(TAPS[console.frame])
    console.release(TAPS[console.frame])
    device.stale = True


def measure():
    console.start("blank")
    timed(frame)
    micropython.qstr_info()
    empty = held()
    console.start(NAME, 0)
    device.stale = True
    timed(held)
    heap = longest = 0
    while console.frame < FRAMES and console.name == NAME:
        longest = max(longest, timed(frame))
        if console.frame in TAPS:
            longest = max(longest, timed(tap))
        if console.frame % 15 == 0:
            heap = max(heap, held() - empty)
    micropython.qstr_info()
    return {"heap": heap, "frame_ms": longest / 1000, "error": console.error}


result = measure()
device.close()
print("RESULT", json.dumps(result))
