# Draws shapes with functions.
from picofair import *


def dash(x, y):
    """Light 3 yellow LEDs in a row."""
    pass


def plus(x, y):
    """Light 5 green LEDs, like a +."""
    pass


# Call your functions under this line.
