"""The menu: its items, how to play the one that is chosen, and the scores."""

from picofair_desktop.views.window import art, lettering
from picofair_desktop.views.window.colours import (
    CARD,
    CYAN,
    DIM,
    NIGHT,
    PURPLE,
    RAISED,
    TEXT,
    YELLOW,
    mix,
)
from picofair_desktop.views.window.layout import STAGE_WIDTH
from picofair_desktop.views.window.pen import CENTRE, RIGHT, Pen
from picofair_desktop.views.window.scenes.report import OddStateError, Report
from picofair_desktop.views.window.scenes.scene import MARGIN, Scene, paint_label

# Each item's name, what thrust does to it, and what there is to know.
_ITEMS = {
    "lander": (
        "Lunar lander",
        "play",
        "You are 1000 m up and falling. Each press of thrust burns one of your 25 units of fuel,"
        " and takes 4 m/s off your speed. Touch down at 4 m/s or less.",
    ),
    "dogs": (
        "Dog race",
        "play",
        "Choose the track's size and back a dog. Each in turn spins 1 to 5, and runs that far."
        " A dog that lands on a trap goes to one square behind where it stood.",
    ),
    "chase": (
        "Cat and mouse",
        "play",
        "The mouse runs round a statue. The cat closes in when it can see the mouse, and circles"
        " when it can't. Choose a start, then each press of thrust is one animal's move.",
    ),
    "scores": (
        "Scores",
        "show the next score",
        "The board keeps your best landing and a tally of every game, even with the power off."
        " Demos don't count.",
    ),
    "light": ("Brightness", "change it", "How bright the LEDs are, from 0 to 15."),
    "sound": ("Sound", "change it", "Whether the buzzer plays the games' effects."),
}
_TABS = 6
_COLUMNS, _ROWS = 3, 3  # of scores
_WIDTH = STAGE_WIDTH - 2 * MARGIN


class MenuScene(Scene):
    title = "Menu"

    def read(self, report: Report) -> None:
        self._items, self._item = report.texts("items"), report.text("item")
        if self._item not in self._items:
            raise OddStateError

    def paint(self, pen: Pen) -> None:
        own = (self._item, "play", "A game of your own. Its state shows here as it runs.")
        name, action, about = _ITEMS.get(self._item, own)
        self._paint_tabs(pen)
        pen.box(NIGHT, (MARGIN, 76, 210, 274), 10)
        self._paint_emblem(pen.at((MARGIN + 105, 213)))
        pen.text(name, (246, 108), 34, room=394)
        for count, line in enumerate(lettering.wrap(about, 20, 394, 7)):
            pen.text(line, (246, 160 + 29 * count), 20, mix(DIM, TEXT, 0.5))
        self._paint_scores(pen)
        hint = "Left and right choose. So does holding thrust."
        self.paint_status(pen, f"Press thrust to {action}", hint, YELLOW)

    def _paint_tabs(self, pen: Pen) -> None:
        at = self._items.index(self._item)
        first = max(min(at - _TABS // 2, len(self._items) - _TABS), 0)
        shown = self._items[first : first + _TABS]
        pitch = (_WIDTH + 6) / len(shown)
        for count, item in enumerate(shown):
            chosen, x = first + count == at, MARGIN + count * pitch
            pen.box(YELLOW if chosen else RAISED, (x, MARGIN, pitch - 6, 50), 10)
            ink = NIGHT if chosen else DIM
            pen.text(item, (x + pitch / 2 - 3, MARGIN + 25), 19, ink, CENTRE, pitch - 14)

    def _paint_emblem(self, pen: Pen) -> None:
        settings = self.report.settings
        if self._item == "lander":
            art.flame(pen.at((0, 24), 1.8), 46)
            pen.at((0, -26), 1.8).stamp(art.lander, (0, 0), art.LANDER_SIZE)
        elif self._item == "dogs":
            for place, coat in (((-20, -54), YELLOW), ((22, 0), CYAN), ((-10, 54), PURPLE)):
                pen.at((0, 0), 1.4).stamp(art.dog, place, art.DOG_SIZE, coat, 1)
        elif self._item == "chase":
            pen.at((-22, -44), 2.6).stamp(art.cat, (0, 0), art.CAT_SIZE)
            pen.at((46, 68), 2).stamp(art.mouse, (0, 0), art.MOUSE_SIZE)
        else:
            words = {
                "scores": self.report.scores.get("lander.best", "?"),
                "light": settings.get("brightness"),
                "sound": "on" if settings.get("sound") else "off",
            }
            word = str(words.get(self._item, self._item[:1].upper()))
            pen.text(word, (0, 0), 96, YELLOW, CENTRE, 200)
            if self._item == "scores":
                pen.text("most fuel left on landing", (0, 70), 14, DIM, CENTRE)

    def _paint_scores(self, pen: Pen) -> None:
        """The three games' scores, unless the chosen game has to take the place of one."""
        games = list(_ITEMS)[:_COLUMNS]
        if self._item not in _ITEMS:
            games[-1] = self._item
        pitch = (_WIDTH + 8) / _COLUMNS
        for column, game in enumerate(games):
            tile = pen.at((MARGIN + column * pitch, 362))
            tile.box(mix(CARD, RAISED, 0.6), (0, 0, pitch - 8, 150), 10)
            paint_label(tile, f"{game} scores", (16, 24), YELLOW if game == self._item else DIM)
            scores = sorted(
                (key.partition(".")[2], str(value))
                for key, value in self.report.scores.items()
                if key.startswith(f"{game.lower()}.")
            )
            for row, (outcome, value) in enumerate(scores[:_ROWS] or [("none yet", "")]):
                width = tile.text(value, (pitch - 24, 58 + 32 * row), 22, TEXT, RIGHT, 120)
                tile.text(outcome, (16, 59 + 32 * row), 18, DIM, room=pitch - 48 - width)
