"""Where a student's class first parted from the rules, in a banner at the head of the stage."""

from __future__ import annotations

from picofair_portable.stage.colours import CARD, YELLOW, mix
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH

_WIDTH = STAGE_WIDTH - 2 * MARGIN
_SIZE, _PITCH = 18, 23


def paint(pen: Pen, story: str) -> float:
    """Returns how much of the stage's height it took."""
    lines = pen.wrap(story, _SIZE, _WIDTH - 32, 5)
    height = 44 + _PITCH * len(lines)
    pen = pen.at((MARGIN, MARGIN))
    pen.box(YELLOW, (0, 0, _WIDTH, height), 10)
    pen.box(mix(CARD, YELLOW, 0.12), (2, 2, _WIDTH - 4, height - 4), 8)
    pen.text("Your class parts from the rules", (16, 21), _SIZE, YELLOW)
    for count, line in enumerate(lines):
        pen.text(line, (16, 46 + _PITCH * count), _SIZE)
    return MARGIN + height
