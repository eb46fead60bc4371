# ruff: noqa: F403, F405
from picofair import *

while True:
    screen.pixel(0, 0, RED)
    sleep(0.1)
    screen.fill(OFF)
    sleep(0.1)
