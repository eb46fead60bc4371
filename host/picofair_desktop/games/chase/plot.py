"""The figure of a chase survey: the mouse's lead across, the cat's radius up, minutes as colour."""

import math

from PIL import Image, ImageDraw, ImageFont

from picofair.models import Chase
from picofair_desktop.games.chase.outcomes import Survey
from picofair_portable.games.chase.start import start_of

Colour = tuple[int, ...]

SIZE = (1600, 1200)
LEFT, TOP, RIGHT, BOTTOM = 140, 160, 1310, 1050  # the map's edges
INK, PAPER, ESCAPES = (30, 30, 40), (255, 255, 255), (226, 226, 226)
# Fast to slow, ever darker, so that the order survives colour blindness and a photocopier.
RAMP = ((255, 214, 70), (244, 130, 50), (200, 55, 95), (105, 40, 135), (20, 20, 70))


def draw(survey: Survey) -> Image.Image:
    figure = _Figure(survey)
    figure.text(LEFT, 55, "Cat and mouse: which starts the cat wins, and how fast", 44, "lm")
    starts = len(survey.radii) * len(survey.leads)
    wins = f"The cat catches the mouse from {len(survey.catches()):,} of these {starts:,} starts."
    figure.text(LEFT, 112, wins, 28, "lm")
    figure.cells()
    figure.axes()
    figure.legend()
    return figure.image


def colour(minute: int | None) -> Colour:
    """Return the colour for a catch in this minute, or for none."""
    if minute is None:
        return ESCAPES
    along = (minute - 1) / (Chase.MINUTES - 1) * (len(RAMP) - 1)
    stop = min(int(along), len(RAMP) - 2)
    pairs = zip(RAMP[stop], RAMP[stop + 1], strict=True)
    return tuple(round(low + (high - low) * (along - stop)) for low, high in pairs)


def place(survey: Survey, radius: float, lead: float) -> tuple[float, float]:
    """Return where a start is on the figure. Each surveyed start is in the middle of its cell."""
    return (
        LEFT + (RIGHT - LEFT) * _fraction(lead, survey.leads),
        BOTTOM - (BOTTOM - TOP) * _fraction(radius, survey.radii),
    )


def _fraction(value: float, grid: tuple[float, ...]) -> float:
    return ((value - grid[0]) / (grid[1] - grid[0]) + 0.5) / len(grid)


class _Figure:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.image = Image.new("RGB", SIZE, PAPER)
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, words: str, size: int, anchor: str) -> None:
        self.pen.text((x, y), words, INK, ImageFont.load_default(size), anchor, spacing=8)

    def cells(self) -> None:
        cells = Image.new("RGB", (len(self.survey.leads), len(self.survey.radii)))
        cells.putdata([colour(minute) for row in reversed(self.survey.minutes) for minute in row])
        size = (RIGHT - LEFT, BOTTOM - TOP)
        self.image.paste(cells.resize(size, Image.Resampling.NEAREST), (LEFT, TOP))
        radius, cat, mouse = start_of(Chase())
        self.marker(*place(self.survey, radius, math.degrees(mouse - cat) % 360))

    def marker(self, x: float, y: float) -> None:
        self.pen.ellipse((x - 11, y - 11, x + 11, y + 11), PAPER, INK, 4)

    def axes(self) -> None:
        radii = self.survey.radii
        self.pen.rectangle((LEFT - 2, TOP - 2, RIGHT + 1, BOTTOM + 1), outline=INK, width=2)
        for lead in range(0, 360, 30):
            x, _ = place(self.survey, radii[0], lead)
            self.pen.line((x, BOTTOM, x, BOTTOM + 12), INK, 2)
            self.text(x, BOTTOM + 20, str(lead), 26, "mt")
        for radius in range(math.ceil(radii[0]), int(radii[-1]) + 1):
            _, y = place(self.survey, radius, 0)
            self.pen.line((LEFT - 12, y, LEFT - 1, y), INK, 2)
            self.text(LEFT - 20, y, str(radius), 26, "rm")
        across = "How far the mouse starts ahead of the cat (degrees, counterclockwise)"
        self.text((LEFT + RIGHT) / 2, BOTTOM + 90, across, 30, "mm")
        label = Image.new("RGB", (BOTTOM - TOP, 50), PAPER)
        up = "The cat's starting radius (metres; the statue's is 1)"
        font = ImageFont.load_default(30)
        ImageDraw.Draw(label).text((label.width / 2, 25), up, INK, font, "mm")
        self.image.paste(label.rotate(90, expand=True), (25, TOP))

    def legend(self) -> None:
        left, top, width, step = RIGHT + 45, TOP + 50, 50, 21
        self.text(left, TOP, "Caught in minute", 28, "lt")
        for minute in range(1, Chase.MINUTES + 1):
            y = top + (Chase.MINUTES - minute) * step
            self.pen.rectangle((left, y, left + width, y + step), colour(minute))
            if minute == 1 or minute % 5 == 0:
                self.text(left + width + 14, y + step / 2, str(minute), 26, "lm")
        y = BOTTOM - 135
        self.pen.rectangle((left, y - 22, left + width, y + 22), ESCAPES, INK)
        self.text(left + width + 14, y, "The cat\ngives up", 26, "lm")
        self.marker(left + width / 2, y + 100)
        self.text(left + width + 14, y + 100, "The default\nstart", 26, "lm")
