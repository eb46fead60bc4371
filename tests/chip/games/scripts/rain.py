# ruff: noqa: F403, F405
import random

from picofair import *

drops = [[random.randint(0, 31), random.randint(-8, 0)] for _ in range(60)]
while True:
    screen.fill(OFF)
    for drop in drops:
        drop[1] = drop[1] + 1 if drop[1] < 8 else 0
        screen.pixel(drop[0], drop[1], BLUE)
    sleep(0.05)
