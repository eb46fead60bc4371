"""A paused game's fields, in place of its scene. They are as `debugger/fields.py` gives them."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.colours import CARD, CYAN, DIM, TEXT, YELLOW, mix
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.readout import plain
from picofair_portable.stage.scene import MARGIN, STAGE_HEIGHT, STAGE_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair_portable.debugger.types import Row

    Rows = Sequence[Row]

_WIDTH, _HEIGHT = STAGE_WIDTH - 2 * MARGIN, STAGE_HEIGHT - 2 * MARGIN
_MOST = 28


def lines(rows: Rows) -> list[str]:
    """Return the rows as text, with a star on those that have just changed."""
    return [plain(_line(row)) for row in rows]


def _line(row: Row) -> str:
    if not row["level"]:
        return row["name"]
    star = "*" if row["changed"] else " "
    return f"{star}{'  ' * row['level']}{row['name']} = {row['text']}"


def paint(pen: Pen, rows: Rows) -> None:
    pitch = min(_HEIGHT / min(len(rows), _MOST + 1), 32)
    size = int(pitch * 0.72)
    for count, row in enumerate(rows[:_MOST]):
        x, y = MARGIN + 4.0 + 20 * row["level"], MARGIN + (count + 0.5) * pitch
        if row["changed"]:
            pen.box(mix(CARD, YELLOW, 0.15), (MARGIN, y - pitch / 2, _WIDTH, pitch - 1), 5)
        colour = CYAN if row["level"] else DIM
        x += pen.text(plain(row["name"]), (x, y), size, colour, room=_WIDTH / 2) + 14
        colour = YELLOW if row["changed"] else TEXT
        pen.text(plain(row["text"]), (x, y), size, colour, room=MARGIN + _WIDTH - x)
    if len(rows) > _MOST:
        pen.text(
            translated("and {count} more", count=len(rows) - _MOST),
            (MARGIN + 4, _HEIGHT),
            size,
            DIM,
        )
