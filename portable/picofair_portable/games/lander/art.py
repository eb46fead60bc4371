"""The ship and its wreck. Each is drawn to fill its own frame, for `Pen.stamp`."""

from __future__ import annotations

from picofair_portable.stage.colours import BLACK, CYAN, ORANGE, WHITE, YELLOW, mix
from picofair_portable.stage.pen import Pen

LANDER_SIZE = (90, 80)
_HULL, _FOIL, _STRUT = (218, 224, 238), (232, 176, 58), (164, 173, 196)
_INK = (24, 24, 36)


def emblem(pen: Pen) -> None:
    flame(pen.at((0, 24), 1.8), 46)
    pen.at((0, -26), 1.8).stamp(lander, (0, 0), LANDER_SIZE)


def lander(pen: Pen) -> None:
    """Draw the ship, with its feet at the bottom of the frame."""
    pen = pen.at((45, 0))
    for side in (-1, 1):
        pen.line(_STRUT, [(side * 20, 44), (side * 31, 54), (side * 37, 77)], 3)
        pen.line(_STRUT, [(side * 18, 58), (side * 33, 64)], 2)
        pen.box(_HULL, (side * 37 - 7, 76, 14, 4), 2)
        pen.box(_STRUT, (side * 23 - 3, 22, 6, 9), 1)
    pen.polygon((96, 104, 126), [(-5, 58), (5, 58), (10, 69), (-10, 69)])
    pen.line(_STRUT, [(9, 12), (15, 4)], 1.5)
    pen.circle(_HULL, (15, 4), 3)
    pen.polygon(_HULL, [(-11, 10), (11, 10), (21, 20), (21, 33), (14, 41), (-14, 41), (-21, 33)])
    pen.polygon(_HULL, [(-11, 10), (-21, 20), (-21, 33)])
    pen.polygon(_STRUT, [(11, 10), (21, 20), (21, 33), (14, 41), (9, 41), (15, 31), (15, 21)])
    pen.circle(_INK, (-2, 25), 8)
    pen.circle(CYAN, (-2, 25), 6)
    pen.circle(WHITE, (-4, 23), 1.8)
    pen.box(_FOIL, (-24, 41, 48, 19), 3)
    pen.box(mix(_FOIL, WHITE, 0.3), (-21, 43, 12, 15), 1)
    pen.box(mix(_FOIL, BLACK, 0.25), (9, 43, 13, 15), 1)


def flame(pen: Pen, length: float) -> None:
    """Draw a flame down from the pen's origin. It is no stamp, as no two are alike."""
    for colour, share in ((ORANGE, 1), (YELLOW, 0.72), (WHITE, 0.38)):
        half, tip = 11 * share, length * share
        sides = [(half * 0.75, 0), (half, tip * 0.25), (half * 0.6, tip * 0.6)]
        pen.polygon(colour, sides + [(0, tip)] + [(-x, y) for x, y in reversed(sides)])


def wreck(pen: Pen) -> None:
    pen.line(_STRUT, [(20, 70), (12, 52), (4, 47)], 3)
    pen.line(_STRUT, [(66, 78), (80, 70), (87, 77)], 3)
    pen.polygon(mix(_FOIL, BLACK, 0.35), [(14, 80), (19, 60), (46, 68), (50, 80)])
    pen.polygon(mix(_HULL, BLACK, 0.35), [(40, 80), (43, 59), (56, 52), (71, 60), (74, 80)])
    pen.circle(_INK, (57, 68), 7)
    pen.line(_INK, [(54, 53), (50, 61), (54, 64)], 1.5)
