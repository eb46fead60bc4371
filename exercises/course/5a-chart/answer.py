# A bar chart of scores.
from picofair import *


def first(scores):
    """Return the first score."""
    return scores[0]


def total(scores):
    """Return all the scores added up."""
    so_far = 0
    for score in scores:
        so_far = so_far + score
    return so_far


def chart(scores):
    """Draw a bar for each score."""
    for y in range(len(scores)):
        screen.box(0, y, scores[y], 1, CYAN)
