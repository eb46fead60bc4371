"""Runs main.py in real time, with MicroPython's own clock, stdin, stdout and select."""

import time

import pins


def run():
    pins.idle = lambda: time.sleep_ms(1)
    __import__("main")
