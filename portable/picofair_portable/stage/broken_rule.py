"""A banner at the top of the stage, which says where a student's class first broke a rule."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.colours import CARD, YELLOW, mix
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH

_WIDTH = STAGE_WIDTH - 2 * MARGIN
_SIZE, _PITCH = 18, 23


def paint(pen: Pen, details: str) -> float:
    """Paint the banner, and return the height that it took."""
    lines = pen.wrap(details, _SIZE, _WIDTH - 32, 5)
    height = 44 + _PITCH * len(lines)
    pen = pen.at((MARGIN, MARGIN))
    pen.box(YELLOW, (0, 0, _WIDTH, height), 10)
    pen.box(mix(CARD, YELLOW, 0.12), (2, 2, _WIDTH - 4, height - 4), 8)
    pen.text(translated("Your class breaks a rule"), (16, 21), _SIZE, YELLOW)
    for count, line in enumerate(lines):
        pen.text(line, (16, 46 + _PITCH * count), _SIZE)
    return MARGIN + height
