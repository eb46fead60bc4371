# ruff: noqa: F403, F405
import random

from picofair import *


def neighbours(grid, x, y):
    total = -grid[y][x]
    for row in (y - 1, y, (y + 1) % 8):
        for column in (x - 1, x, (x + 1) % 16):
            total += grid[row][column]
    return total


def lives(grid, x, y):
    count = neighbours(grid, x, y)
    return int(count == 3 or (count == 2 and grid[y][x]))


grid = [[random.randint(0, 1) for x in range(16)] for y in range(8)]
while True:
    for y in range(8):
        for x in range(16):
            screen.pixel(x, y, GREEN if grid[y][x] else OFF)
    sleep(0.1)
    grid = [[lives(grid, x, y) for x in range(16)] for y in range(8)]
