"""Panels by what they are like. A test of every panel runs a few, and `make soak` runs the rest."""

import pytest

from picofair import panels

# One for each size of screen.
IN_ONE_COLOUR = ("max7219-32x8", "max7219-8x8", "max7219-16x16")
IN_COLOUR = ("ws2812-32x8", "ws2812-8x8", "ws2812-16x16")
# Between them, these have each size of screen and each bus.
UNLIKE = ("max7219-32x8", "ws2812-16x16", "ht16k33-8x8")


def soaked(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


def sample(kinds=panels.KINDS, quick=UNLIKE):
    return [it if it in quick else soaked(it) for it in kinds]


def one_of_each_chip(kinds=panels.KINDS):
    return sample(kinds, {panels.chip(kind).name: kind for kind in reversed(kinds)}.values())
