"""The dogs. Each is drawn to fill its own frame, for `Pen.stamp`."""

from __future__ import annotations

from picofair_portable.stage.colours import BLACK, CYAN, PURPLE, YELLOW, Colour, mix
from picofair_portable.stage.pen import Pen

DOG_SIZE = (72, 52)
COATS = (YELLOW, CYAN, PURPLE)  # as on a colour panel
_INK = (24, 24, 36)


def emblem(pen: Pen) -> None:
    for place, coat in zip(((-20, -54), (22, 0), (-10, 54)), COATS):
        pen.at((0, 0), 1.4).stamp(dog, place, DOG_SIZE, coat, 1)


def dog(pen: Pen, coat: Colour, stride: int) -> None:
    """Draw a dog facing right. `stride` is 0 when standing, and 1 or -1 in mid-gallop."""
    shade = mix(coat, BLACK, 0.35)
    for colour, shift, swing in ((shade, 5, 5), (coat, 0, 9)):
        pen.line(colour, [(19 + shift, 32), (18 + shift - stride * swing, 49 - abs(stride) * 3)], 5)
        pen.line(colour, [(40 + shift, 32), (40 + shift + stride * swing, 49 - abs(stride) * 3)], 5)
    pen.line(coat, [(16, 24), (8, 18), (6 - 3 * stride, 9)], 4)
    pen.box(coat, (13, 19, 36, 18), 9)
    pen.line(coat, [(43, 26), (51, 14)], 13)
    pen.line((235, 70, 70), [(42, 17), (53, 24)], 3)
    pen.circle(coat, (53, 12), 9.5)
    pen.box(coat, (54, 10, 15, 9), 4)
    pen.circle(_INK, (68, 12), 2.5)
    pen.circle(_INK, (56, 9), 1.7)
    pen.oval(shade, (43, 3, 8, 16))
