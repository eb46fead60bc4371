"""Key caps, and the row of them under the board. A click on one is as good as its key."""

from collections.abc import Iterator

import pygame

from picofair_desktop.views.window import fonts
from picofair_desktop.views.window.layout import FOOT
from picofair_portable.stage.colours import DIM, LINE, NIGHT, RAISED, TEXT, YELLOW
from picofair_portable.stage.pen import CENTRE, Pen, Point

LEFT_ARROW, RIGHT_ARROW, UP_ARROW, DOWN_ARROW = "←", "→", "↑", "↓"
# The font has none, so they are drawn.
_ARROWS = {LEFT_ARROW: (-1, 0), RIGHT_ARROW: (1, 0), UP_ARROW: (0, -1), DOWN_ARROW: (0, 1)}
_SIZE = 16
_GAP = 8

Row = tuple[tuple[str, str], ...]  # each key, and what it does


def latin_key(event: pygame.Event) -> int:
    """Return an event's key. A letter of another alphabet gives the Latin one in its place."""
    key: int = event.key
    if key > 127 and pygame.KSCAN_A <= getattr(event, "scancode", 0) <= pygame.KSCAN_Z:
        return pygame.K_a + int(event.scancode) - pygame.KSCAN_A
    return key


def paint_row(pen: Pen, row: Row, lit: frozenset[str]) -> None:
    for left, key, label in _spread(row):
        paint_key(pen, (left, FOOT / 2), key, label, lit=key in lit)


def key_at(row: Row, point: Point) -> str | None:
    for left, key, label in _spread(row):
        if left <= point[0] <= left + width(key, label) and abs(point[1] - FOOT / 2) <= 18:
            return key
    return None


def paint_key(pen: Pen, at: Point, key: str, label: str, lit: bool) -> None:
    pen, cap = pen.at(at), _cap_width(key)
    ink = NIGHT if lit else TEXT
    pen.box(LINE, (0, -13, cap, 29), 6)
    pen.box(YELLOW if lit else RAISED, (1, -12, cap - 2, 25), 5)
    if way := _ARROWS.get(key):
        x, y = way
        arrow = ((8, 0), (1, -5), (1, -1), (-7, -1), (-7, 1), (1, 1), (1, 5))
        pen.polygon(ink, [(cap / 2 + x * on + y * off, y * on - x * off) for on, off in arrow])
    else:
        pen.text(key, (cap / 2, 0), _SIZE - 1, ink, CENTRE)
    pen.text(label, (cap + _GAP, 1), _SIZE, YELLOW if lit else DIM)


def width(key: str, label: str) -> float:
    return _cap_width(key) + _GAP + fonts.width(label, _SIZE)


def _cap_width(key: str) -> float:
    return 30 if len(key) == 1 else fonts.width(key, _SIZE) + 16


def _spread(row: Row) -> Iterator[tuple[float, str, str]]:
    left = 4.0
    for key, label in row:
        yield left, key, label
        left += width(key, label) + 24
