"""The panel as squared paper, so that a student can read off the x and y of any LED."""

from __future__ import annotations

from picofair_portable.stage import colours
from picofair_portable.stage.colours import DIM, LINE, NIGHT, RAISED
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Leds = tuple[int, int, Sequence[int]]  # width, height, and the colours row by row
else:
    Leds = tuple

LABELS = 28  # the room that the numbers take, above and to the left
_INKS = (
    NIGHT,
    colours.RED,
    colours.GREEN,
    colours.YELLOW,
    (92, 128, 255),
    colours.PURPLE,
    colours.CYAN,
    colours.TEXT,
)


def paint(pen: Pen, leds: Leds, pitch: float) -> None:
    width, height, pixels = leds
    size = LABELS + width * pitch + 2, LABELS + height * pitch + 2
    pen.stamp(_paper, (size[0] / 2, size[1] / 2), size, width, height, pitch)
    for at, colour in enumerate(pixels):
        if colour:
            y, x = divmod(at, width)
            square = LABELS + x * pitch + 2, LABELS + y * pitch + 2, pitch - 3, pitch - 3
            pen.box(_INKS[colour % len(_INKS)], square)


def _paper(pen: Pen, width: int, height: int, pitch: float) -> None:
    pen = pen.at((LABELS, LABELS))
    size = min(pitch * 0.62, 15)
    pen.box(NIGHT, (0, 0, width * pitch, height * pitch))
    for x in range(width + 1):
        pen.box(RAISED if x % 4 else LINE, (x * pitch, 0, 1, height * pitch))
    for y in range(height + 1):
        pen.box(RAISED if y % 4 else LINE, (0, y * pitch, width * pitch + 1, 1))
    for x in range(width):
        pen.text(str(x), ((x + 0.5) * pitch, -10), size, DIM, CENTRE)
    for y in range(height):
        pen.text(str(y), (-6, (y + 0.5) * pitch), size, DIM, RIGHT)
    pen.text("x", (-6, -20), 14, colours.CYAN, CENTRE)
    pen.text("y", (-21, -7), 14, colours.CYAN, CENTRE)
