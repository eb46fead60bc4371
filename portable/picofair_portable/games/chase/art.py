"""The cat and the mouse. Each is drawn to fill its own frame, for `Pen.stamp`."""

from __future__ import annotations

from picofair_portable.stage.colours import WHITE
from picofair_portable.stage.pen import Pen

CAT_SIZE, MOUSE_SIZE = (48, 48), (36, 36)
CAT, MOUSE = (255, 184, 72), (226, 230, 242)
_INK, _PINK = (24, 24, 36), (255, 150, 170)


def emblem(pen: Pen) -> None:
    pen.at((-22, -44), 2.6).stamp(cat, (0, 0), CAT_SIZE)
    pen.at((46, 68), 2).stamp(mouse, (0, 0), MOUSE_SIZE)


def cat(pen: Pen) -> None:
    pen = pen.at((24, 27))
    for side in (-1, 1):
        pen.polygon(CAT, [(side * 17, -4), (side * 16, -24), (side * 2, -13)])
        pen.polygon(_PINK, [(side * 14, -10), (side * 14, -19), (side * 7, -13)])
    pen.oval(CAT, (-19, -16, 38, 33))
    for side in (-1, 1):
        pen.oval(WHITE, (side * 8 - 4.5, -7, 9, 9))
        pen.oval(_INK, (side * 8 - 1.5, -7, 3.4, 9))
        pen.line(_INK, [(0, 7), (side * 2, 10), (side * 5, 9.5)], 1)
        for tilt in (2, 9):
            pen.line(WHITE, [(side * 10, 6), (side * 23, tilt)], 0.9)
    pen.polygon((214, 84, 104), [(-3, 3), (3, 3), (0, 7)])


def mouse(pen: Pen) -> None:
    pen = pen.at((18, 19))
    for side in (-1, 1):
        pen.circle(MOUSE, (side * 9.5, -8), 7.5)
        pen.circle(_PINK, (side * 9.5, -8), 4.5)
    pen.circle(MOUSE, (0, 1), 9.5)
    pen.polygon(MOUSE, [(-8, 5), (8, 5), (0, 14)])
    for side in (-1, 1):
        pen.circle(_INK, (side * 4, 2), 1.6)
        pen.line(MOUSE, [(side * 3, 10), (side * 12, 12)], 0.8)
    pen.circle(_PINK, (0, 13), 2.4)
