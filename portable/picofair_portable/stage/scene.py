"""What the scenes have in common."""

from __future__ import annotations

from picofair_portable.messages import message, translated
from picofair_portable.stage.colours import CYAN, DIM, LINE, RAISED, TEXT, Colour
from picofair_portable.stage.pen import CENTRE, Pen, Point
from picofair_portable.stage.report import Report

STAGE_WIDTH, STAGE_HEIGHT = 660, 588
# Most scenes are a picture, with a column of readings to its right and a status line below.
VIEW = (436, 504)
MARGIN = 12
READINGS = (470, 24)
READINGS_WIDTH = 170
CHOOSING = message("Press left or right to choose, then press thrust")


class Scene:
    """The picture of one game. `__init__` and `follow` raise OddStateError for a bad report."""

    settles_in = 0.0  # seconds after a report, by when everything has stopped moving
    status: tuple[str, str, Colour] | None = None  # as last painted: the words, a hint, a colour

    def __init__(self, report: Report, now: float) -> None:
        self.now = now
        self.title = report.title
        self.follow(report)

    def follow(self, report: Report) -> None:
        self.report = report
        self._still_at = self.now + self.settles_in
        self.read(report)

    def advance(self, now: float) -> bool:
        """Move the clock on, and say whether that moved anything."""
        moving = self.now < self._still_at and now != self.now
        self.now = now
        return moving

    def read(self, report: Report) -> None:
        """Take all that `paint` will need, so that painting cannot fail."""
        raise NotImplementedError

    def paint(self, pen: Pen) -> None:
        raise NotImplementedError

    def paint_extras(self, pen: Pen, at: Point) -> None:
        for count, text in enumerate(self.report.extras()[:3]):
            pen.text(text, (at[0], at[1] + 20 * count), 15, CYAN, room=170)

    def paint_status(self, pen: Pen, text: str, hint: str = "", colour: Colour = TEXT) -> None:
        if self.report.replay:  # the buttons do nothing
            hint = ""
        elif self.report.demo:
            hint = translated("The console is playing by itself. Press any button to stop it.")
        elif self.report.result:
            hint = translated("Press any button for the menu")
        self.status = text, hint, colour
        pen.box(RAISED, (MARGIN, 524, STAGE_WIDTH - 2 * MARGIN, 54), 10)
        pen.text(text, (STAGE_WIDTH / 2, 542 if hint else 551), 21, colour, CENTRE, 610)
        pen.text(hint, (STAGE_WIDTH / 2, 565), 14, DIM, CENTRE, 610)


def paint_label(pen: Pen, text: str, at: Point, colour: Colour = DIM) -> None:
    pen.text(text.upper(), at, 14, colour, room=READINGS_WIDTH)


def paint_figure(
    pen: Pen, figure: str, unit: str, at: Point, size: float, colour: Colour = TEXT
) -> None:
    """Paint a number and its unit. A long one is made smaller, to fit the column."""
    room = READINGS_WIDTH - pen.width(unit, 18) - 8
    size = min(size, int(size * room / pen.width(figure, size)))
    width = pen.text(figure, at, size, colour)
    pen.text(unit, (at[0] + width + 7, at[1] + size * 0.33 - 6), 18, DIM)


def paint_bar(pen: Pen, at: Point, width: float, share: float, colour: Colour) -> None:
    pen.box(LINE, (at[0], at[1] - 5, width, 10), 5)
    if share > 0:
        pen.box(colour, (at[0], at[1] - 5, width * min(share, 1), 10), 5)
