"""Runs main.py in real time, with MicroPython's own clock, stdin, stdout and select."""

import _thread
import time

import micropython
import pins


def run(hurry):
    """Returns at a reset, where a board would start again. Timers run `hurry` times too fast."""
    pins.idle = lambda: time.sleep_ms(1)
    _thread.start_new_thread(_ring_timers, (hurry,))
    __import__("main")


def _ring_timers(hurry):
    while True:
        time.sleep(1 / hurry)
        for timer in pins.timers:
            micropython.schedule(timer.callback, timer)
