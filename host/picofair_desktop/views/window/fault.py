"""The board's last error, laid over the foot of the stage. A traceback's end matters most."""

from picofair_desktop.views.window import lettering
from picofair_desktop.views.window.colours import CARD, DIM, RED, TEXT, YELLOW, Colour, mix
from picofair_desktop.views.window.layout import CARD_HEIGHT, STAGE_WIDTH
from picofair_desktop.views.window.pen import RIGHT, Pen

_ROOM = STAGE_WIDTH - 48
_HEADING, _TALLEST = 52, CARD_HEIGHT - 76  # which leaves the menu's items in view
_SPACING = 1.4
_OWN_FILE = 'File "/picofair_games/'

_Line = tuple[str, float, Colour]  # with its size


def paint(pen: Pen, error: str) -> None:
    lines = _last_lines(error)
    height = _HEADING + _height(lines) + 16
    y = CARD_HEIGHT - height
    pen.box(RED, (0, y, STAGE_WIDTH, height), 16)
    pen.box(mix(CARD, RED, 0.1), (2, y + 2, STAGE_WIDTH - 4, height - 4), 14)
    pen.text("Something went wrong", (24, y + 29), 20, RED)
    pen.text("Starting a game clears this", (STAGE_WIDTH - 24, y + 30), 14, DIM, RIGHT)
    y += _HEADING
    for text, size, colour in lines:
        pen.text(text, (24, y + size * _SPACING / 2), size, colour)
        y += size * _SPACING


def _last_lines(error: str) -> list[_Line]:
    # Rows of ^ and ~ would point at the wrong place in a font like ours.
    *before, last = [line.rstrip() for line in error.splitlines() if line.strip(" \t^~")] or [""]
    lines: list[_Line] = [(it, 20, TEXT) for it in lettering.wrap(last, 20, _ROOM, 7)]
    for line in reversed(before):
        colour = YELLOW if _OWN_FILE in line else DIM
        more: list[_Line] = [(it, 16, colour) for it in lettering.wrap(line, 16, _ROOM, 3)]
        if _height(more + lines) > _TALLEST - _HEADING - 40:
            return [("…", 16, DIM), *lines]
        lines = more + lines
    return lines


def _height(lines: list[_Line]) -> float:
    return sum(size * _SPACING for _, size, _ in lines)
