"""The words above and below the board and the stage."""

from picofair_desktop.views.window.layout import BOARD_WIDTH, FOOT
from picofair_portable.stage.colours import CYAN, DIM, NIGHT, RED, YELLOW, Colour, mix
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen
from picofair_portable.stage.scene import STAGE_WIDTH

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
        width = pen.width(text, 15) + 24
        pen.box(colour, (right - width, _MIDDLE - 14, width, 28), 14)
        pen.text(text, (right - width / 2, _MIDDLE), 15, NIGHT, CENTRE)
        right -= width + 8
    pen.text(title, (4, _MIDDLE), 28, room=right - 8)


def paint_notice(pen: Pen, notice: str) -> None:
    if not notice:
        return
    room = STAGE_WIDTH - 32
    size = 16 if len(pen.wrap(notice, 16, room, 3)) < 3 else 14
    lines = pen.wrap(notice, size, room, 3)
    pen.box(mix(NIGHT, YELLOW, 0.14), (0, 6, STAGE_WIDTH, FOOT - 12), 10)
    for count, line in enumerate(lines):
        y = FOOT / 2 + (size + 3) * (count - (len(lines) - 1) / 2)
        pen.text(line, (16, y), size, YELLOW)
