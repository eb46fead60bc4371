"""The characters. Each is drawn to fill its own frame, for `Pen.stamp`."""

from picofair_desktop.views.window.colours import BLACK, CYAN, ORANGE, WHITE, YELLOW, Colour, mix
from picofair_desktop.views.window.pen import Pen

LANDER_SIZE, DOG_SIZE, CAT_SIZE, MOUSE_SIZE = (90, 80), (72, 52), (48, 48), (36, 36)
CAT, MOUSE = (255, 184, 72), (226, 230, 242)
_HULL, _FOIL, _STRUT = (218, 224, 238), (232, 176, 58), (164, 173, 196)
_INK, _PINK = (24, 24, 36), (255, 150, 170)


def lander(pen: Pen) -> None:
    """Its feet are at the bottom of the frame."""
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
    """Straight onto the scene, down from the pen's origin, as no two are alike."""
    for colour, share in ((ORANGE, 1), (YELLOW, 0.72), (WHITE, 0.38)):
        half, tip = 11 * share, length * share
        sides = [(half * 0.75, 0), (half, tip * 0.25), (half * 0.6, tip * 0.6)]
        pen.polygon(colour, [*sides, (0, tip), *((-x, y) for x, y in reversed(sides))])


def wreck(pen: Pen) -> None:
    pen.line(_STRUT, [(20, 70), (12, 52), (4, 47)], 3)
    pen.line(_STRUT, [(66, 78), (80, 70), (87, 77)], 3)
    pen.polygon(mix(_FOIL, BLACK, 0.35), [(14, 80), (19, 60), (46, 68), (50, 80)])
    pen.polygon(mix(_HULL, BLACK, 0.35), [(40, 80), (43, 59), (56, 52), (71, 60), (74, 80)])
    pen.circle(_INK, (57, 68), 7)
    pen.line(_INK, [(54, 53), (50, 61), (54, 64)], 1.5)


def dog(pen: Pen, coat: Colour, stride: int) -> None:
    """Facing right. `stride` is 0 when standing, and 1 or -1 in mid-gallop."""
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
