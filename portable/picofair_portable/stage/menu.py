"""The menu: its items, how to play the one that is chosen, and the scores."""

from __future__ import annotations

from picofair_portable.messages import message, show, translated, verbatim
from picofair_portable.stage.colours import CARD, DIM, LINE, NIGHT, RAISED, TEXT, YELLOW, mix
from picofair_portable.stage.pen import CENTRE, RIGHT, Box, Pen
from picofair_portable.stage.report import OddStateError, Report
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH, Scene, paint_label

_PLAY, _CHANGE = message("Press thrust to play"), message("Press thrust to change it")
_OWN_GAME = message("A game of your own. Its state shows here as it runs.")
# The items that are not games: each one's name, what thrust does, and its description.
_TOOLS = {
    "scores": (
        message("Scores"),
        message("Press thrust to show the next score"),
        message(
            "The board keeps your best scores and counts your games, even when it is off. Demos"
            " don't count."
        ),
    ),
    "light": (message("Brightness"), _CHANGE, message("How bright the LEDs are, from 0 to 15.")),
    "sound": (message("Sound"), _CHANGE, message("Turn the games' sounds on or off.")),
}
_TABS = 6
_COLUMNS, _ROWS = 3, 3  # of scores
_WIDTH = STAGE_WIDTH - 2 * MARGIN


class MenuScene(Scene):
    def read(self, report: Report) -> None:
        self._items, self._item = report.texts("items"), report.text("item")
        if self._item not in self._items:
            raise OddStateError
        self.title = translated("Menu")
        own = report.texts("own") if report.has("own") else []
        self._infos = [info for info in report.infos if info.name not in own]
        self._info = {info.name: info for info in self._infos}.get(self._item)

    def choice(self) -> list[str]:
        """Return the chosen item in words. Once thrust has changed it, that is its new value."""
        name, action, about = self._texts()
        label = self.report.state.get("label", self._item)
        return [name, action, about] if label == self._item else [name, str(label)]

    def _texts(self) -> list[str]:
        """Return the chosen item's name, what thrust does to it, and its description."""
        own = verbatim(self._item), _PLAY, _OWN_GAME
        name, action, about = _TOOLS.get(self._item, own)
        if self._info:
            name, about = self._info.title, self._info.about
        return [show(name), show(action), show(about)]

    def paint(self, pen: Pen) -> None:
        name, action, about = self._texts()
        self._paint_tabs(pen)
        pen.box(NIGHT, (MARGIN, 76, 210, 274), 10)
        self._paint_emblem(pen.at((MARGIN + 105, 213)))
        pen.text(name, (246, 108), 34, room=394)
        for count, line in enumerate(pen.wrap(about, 20, 394, 7)):
            pen.text(line, (246, 160 + 29 * count), 20, mix(DIM, TEXT, 0.5))
        self._paint_scores(pen)
        hint = translated("Press left or right to choose. You can also hold thrust.")
        self.paint_status(pen, action, hint, YELLOW)

    def tabs(self) -> list[tuple[str, Box]]:
        at = self._items.index(self._item)
        first = max(min(at - _TABS // 2, len(self._items) - _TABS), 0)
        shown = self._items[first : first + _TABS]
        pitch = (_WIDTH + 6) / len(shown)
        return [(item, (MARGIN + n * pitch, MARGIN, pitch - 6, 50)) for n, item in enumerate(shown)]

    def _paint_tabs(self, pen: Pen) -> None:
        pen.box(LINE, (MARGIN, MARGIN + 48, _WIDTH, 2))
        for item, (x, y, width, height) in self.tabs():
            if item == self._item:
                pen.box(YELLOW, (x, y + height - 5, width, 5), 2)
            ink = YELLOW if item == self._item else DIM
            pen.text(item, (x + width / 2, y + 23), 19, ink, CENTRE, width - 8)

    def _paint_emblem(self, pen: Pen) -> None:
        report = self.report
        if self._info:
            self._info.emblem(pen)
            return
        word: object = self._item[:1].upper()
        if self._item == "light":
            word = report.settings.get("brightness")
        elif self._item == "sound":
            word = translated("on") if report.settings.get("sound") else translated("off")
        elif self._item == "scores":
            for info in self._infos:
                if info.best:
                    word = report.scores.get(f"{info.name}.best", "?")
                    pen.text(show(info.best), (0, 70), 14, DIM, CENTRE)
                    break
        pen.text(str(word), (0, 0), 96, YELLOW, CENTRE, 200)

    def _paint_scores(self, pen: Pen) -> None:
        """Paint the scores of three games, including the one whose score the panel is showing."""
        games = [item for item in self._items if item not in _TOOLS]
        on_panel = str(self.report.state.get("label")).split(" ")[0]
        first = games.index(on_panel) // _COLUMNS * _COLUMNS if on_panel in games else 0
        games = games[max(min(first, len(games) - _COLUMNS), 0) :][:_COLUMNS]
        pitch = (_WIDTH + 8) / _COLUMNS
        for column, game in enumerate(games):
            tile = pen.at((MARGIN + column * pitch, 362))
            tile.box(mix(CARD, RAISED, 0.6), (0, 0, pitch - 8, 150), 10)
            paint_label(
                tile,
                translated("{game} scores", game=game),
                (16, 24),
                YELLOW if game == self._item else DIM,
            )
            scores = self.report.scores_of(game)
            for row, (outcome, value) in enumerate(
                scores[:_ROWS] or [(translated("none yet"), "")]
            ):
                width = tile.text(value, (pitch - 24, 58 + 32 * row), 22, TEXT, RIGHT, 120)
                tile.text(outcome, (16, 59 + 32 * row), 18, DIM, room=pitch - 48 - width)
