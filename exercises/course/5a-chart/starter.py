# A bar chart of scores.
from picofair import *


def first(scores):
    """Return the first score."""
    pass


def total(scores):
    """Return all the scores added up."""
    pass


def chart(scores):
    """Draw a bar for each score."""
    pass


# These lines try your functions. They should print 3 and 11, and draw the chart.
print(first([3, 6, 2]))
print(total([3, 6, 2]))
chart([3, 6, 2])
