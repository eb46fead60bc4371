"""A `time` that moves only when a script says, and wraps as a Pico's does."""

import sys

TICKS = 1 << 30
now = 0  # milliseconds


def ticks_ms():
    return now % TICKS


def ticks_us():
    return now * 1000 % TICKS


def ticks_add(ticks, delta):
    return (ticks + delta) % TICKS


def ticks_diff(end, start):
    return (end - start + TICKS // 2) % TICKS - TICKS // 2


sys.modules["time"] = sys.modules[__name__]
