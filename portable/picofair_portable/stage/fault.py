"""The board's last error, laid over the foot of the stage."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.colours import CARD, DIM, RED, TEXT, YELLOW, Colour, mix
from picofair_portable.stage.pen import RIGHT, Pen
from picofair_portable.stage.scene import STAGE_HEIGHT, STAGE_WIDTH

_ROOM = STAGE_WIDTH - 48
_HEADING, _TALLEST = 52, STAGE_HEIGHT - 76  # which leaves the menu's items in view
_SPACING = 1.4
_OWN_FILE = 'File "/picofair_games/'

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Line = tuple[str, float, Colour]  # with its size


def paint(pen: Pen, error: str) -> None:
    lines = _last_lines(pen, error)
    height = _HEADING + _height(lines) + 16
    y = STAGE_HEIGHT - height
    pen.box(RED, (0, y, STAGE_WIDTH, height), 16)
    pen.box(mix(CARD, RED, 0.1), (2, y + 2, STAGE_WIDTH - 4, height - 4), 14)
    pen.text(translated("Something went wrong"), (24, y + 29), 20, RED)
    pen.text(translated("Start a game to clear this"), (STAGE_WIDTH - 24, y + 30), 14, DIM, RIGHT)
    y += _HEADING
    for text, size, colour in lines:
        pen.text(text, (24, y + size * _SPACING / 2), size, colour)
        y += size * _SPACING


def _last_lines(pen: Pen, error: str) -> list[_Line]:
    """Return as many of an error's last lines as fit, each with its size and colour.

    The cause is the last unindented row: after a traceback, or before a student's line.
    """
    # Rows of ^ and ~ would point at the wrong place in a font like ours.
    rows = [row.rstrip() for row in error.splitlines() if row.strip(" \t^~")] or [""]
    at = max((at for at, row in enumerate(rows) if not row.startswith(" ")), default=0)
    lines = _wrapped(pen, rows[at], 20, TEXT, 7)
    for row in rows[at + 1 : at + 3]:
        lines += _wrapped(pen, row, 20, YELLOW, 3)
    for row in reversed(rows[:at]):
        more = _wrapped(pen, row, 16, YELLOW if _OWN_FILE in row else DIM, 3)
        if _height(more + lines) > _TALLEST - _HEADING - 40:
            return [("…", 16, DIM)] + lines
        lines = more + lines
    return lines


def _wrapped(pen: Pen, text: str, size: float, colour: Colour, most: int) -> list[_Line]:
    return [(line, size, colour) for line in pen.wrap(text, size, _ROOM, most)]


def _height(lines: list[_Line]) -> float:
    return sum(size * _SPACING for _, size, _ in lines)
