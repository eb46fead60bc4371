# Draws shapes with functions.
from picofair import *


def dash(x, y):
    """Light 3 yellow LEDs in a row."""
    screen.pixel(x - 1, y, YELLOW)
    screen.pixel(x, y, YELLOW)
    screen.pixel(x + 1, y, YELLOW)


def plus(x, y):
    """Light 5 green LEDs, like a +."""
    screen.pixel(x, y, GREEN)
    screen.pixel(x - 1, y, GREEN)
    screen.pixel(x + 1, y, GREEN)
    screen.pixel(x, y - 1, GREEN)
    screen.pixel(x, y + 1, GREEN)


dash(2, 1)
plus(5, 4)
