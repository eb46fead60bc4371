"""The last lines that a game has printed, in a strip at the foot of the stage."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.colours import NIGHT
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import MARGIN, STAGE_HEIGHT, STAGE_WIDTH, paint_label

HEIGHT = 104
LINES = 4


def paint(pen: Pen, lines: list[str]) -> None:
    pen = pen.at((MARGIN, STAGE_HEIGHT - HEIGHT))
    width = STAGE_WIDTH - 2 * MARGIN
    pen.box(NIGHT, (0, 0, width, HEIGHT - MARGIN), 10)
    paint_label(pen, translated("Printed"), (14, 16))
    for count, line in enumerate(lines):
        pen.text(line, (94, 16 + 20 * count), 16, room=width - 106)
