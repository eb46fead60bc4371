# Shows the face of a dice.
from picofair import *


def face(number):
    """Draw the dots for a number from 1 to 6."""
    pass


# Ask for a number under this line, and call face.
