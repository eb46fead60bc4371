# Shows the face of a dice.
from picofair import *


def face(number):
    """Draw the dots for a number from 1 to 6."""
    if number in (1, 3, 5):
        screen.pixel(3, 3, WHITE)
    if number >= 2:
        screen.pixel(1, 1, WHITE)
        screen.pixel(5, 5, WHITE)
    if number >= 4:
        screen.pixel(5, 1, WHITE)
        screen.pixel(1, 5, WHITE)
    if number == 6:
        screen.pixel(1, 3, WHITE)
        screen.pixel(5, 3, WHITE)


face(int(input("Number? ")))
