"""The words above and below the board and the stage."""

from picofair_desktop.views.window import lettering
from picofair_desktop.views.window.colours import (
    CYAN,
    DIM,
    NIGHT,
    RED,
    YELLOW,
    Colour,
    mix,
)
from picofair_desktop.views.window.layout import BOARD_WIDTH, FOOT, STAGE_WIDTH
from picofair_desktop.views.window.pen import CENTRE, RIGHT, Pen

Badges = tuple[tuple[str, Colour], ...]
_MIDDLE = 35


def paint_masthead(pen: Pen, about: str) -> None:
    for count, colour in enumerate((RED, YELLOW, CYAN)):
        pen.circle(mix(NIGHT, colour, 0.22), (12 + 17 * count, _MIDDLE), 8)
        pen.circle(colour, (12 + 17 * count, _MIDDLE), 5)
    pen.text("Picofair", (64, _MIDDLE), 28)
    pen.text(about, (BOARD_WIDTH - 4, _MIDDLE + 3), 15, DIM, RIGHT, 370)


def paint_title(pen: Pen, title: str, badges: Badges) -> None:
    right = float(STAGE_WIDTH)
    for text, colour in reversed(badges):
        width = lettering.width(text, 15) + 24
        pen.box(colour, (right - width, _MIDDLE - 14, width, 28), 14)
        pen.text(text, (right - width / 2, _MIDDLE), 15, NIGHT, CENTRE)
        right -= width + 8
    pen.text(title, (4, _MIDDLE), 28, room=right - 8)


def paint_notice(pen: Pen, notice: str) -> None:
    if not notice:
        return
    pen.box(mix(NIGHT, YELLOW, 0.14), (0, 9, STAGE_WIDTH, FOOT - 18), 10)
    lines = lettering.wrap(notice, 16, STAGE_WIDTH - 32, 2)
    for count, line in enumerate(lines):
        pen.text(line, (16, FOOT / 2 + 20 * count - 10 * (len(lines) - 1)), 16, YELLOW)
