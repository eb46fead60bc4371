"""A game that has no scene, such as a student's own: its panel, its scores and its state."""

from __future__ import annotations

from picofair_portable.messages import message, show, translated, verbatim
from picofair_portable.stage import grid
from picofair_portable.stage.colours import CARD, CYAN, DIM, RAISED, TEXT, YELLOW, mix
from picofair_portable.stage.pen import CENTRE, Pen
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH, Scene, paint_figure, paint_label

_WIDTH, _BOTTOM = STAGE_WIDTH - 2 * MARGIN, 514
_ROWS, _MOST_VALUES = 6, 18  # more than _ROWS values go in columns
_TILE = mix(CARD, RAISED, 0.6)
_CONSOLE_SCREENS = {
    "": message("No game yet"),
    "fault": message("Error"),
    "pattern": message("Test pattern"),
}


class ValuesScene(Scene):
    leds: grid.Leds | None = None  # the stage keeps this up to date
    is_paused = False  # and this

    def read(self, report: Report) -> None:
        self.title = show(_CONSOLE_SCREENS.get(report.game) or verbatim(report.game))
        self._rows = rows = report.values()
        if len(rows) > _MOST_VALUES:
            rows[_MOST_VALUES - 1 :] = [
                ("…", translated("and {count} more", count=len(rows) - _MOST_VALUES + 1))
            ]
        scores = dict(report.scores_of(report.game))
        self._scores = [(translated("Best score"), scores.pop("best", "-"))] + sorted(
            scores.items()
        )[:2]

    def paint(self, pen: Pen) -> None:
        if self.report.game in _CONSOLE_SCREENS:
            return
        top = self._paint_panel(pen, self.leds) if self.leds else MARGIN
        paint_label(pen, translated("The game's state"), (28, top + 14))
        self._paint_values(pen.at((MARGIN, top + 30)), _BOTTOM - top - 30)
        self.paint_status(
            pen,
            self.report.result
            or (translated("Paused") if self.is_paused else translated("Playing")),
        )

    def _paint_panel(self, pen: Pen, leds: grid.Leds) -> float:
        """Paint the panel, with the scores below or beside it. Return the y where they end."""
        width, height, _ = leds
        pitch = min((_WIDTH - grid.LABELS) / width, 304 / height)
        grid.paint(pen.at((MARGIN, MARGIN)), leds, pitch)
        top = MARGIN + grid.LABELS
        bottom, is_wide = top + height * pitch, width > 2 * height
        readings = [(translated("Panel"), f"{width} x {height}")] * (len(self._scores) < 3)
        readings = self._scores + readings
        across, down = (_WIDTH + 8) / len(readings), (bottom - top + 8) / len(readings)
        for count, (name, figure) in enumerate(readings):
            if is_wide:
                box = MARGIN + count * across, bottom + 14, across - 8, 92.0
            else:
                left = top + width * pitch + 16
                box = left, top + count * down, MARGIN + _WIDTH - left, down - 8
            pen.box(_TILE, box, 10)
            tile = pen.at((box[0] + 16, box[1] + box[3] / 2))
            paint_label(tile, name, (0, -24))
            paint_figure(tile, figure, "", (0, 12), 40, TEXT if count else YELLOW)
        return bottom + (112 if is_wide else 6)

    def _paint_values(self, pen: Pen, height: float) -> None:
        pen.box(_TILE, (0, 0, _WIDTH, height), 10)
        if not self._rows:
            hint = translated("Pause to see every field. What is in self.state shows here.")
            pen.text(hint, (_WIDTH / 2, height / 2), 20, DIM, CENTRE)
            return
        columns = -(-len(self._rows) // _ROWS)
        rows, width = -(-len(self._rows) // columns), _WIDTH / columns
        pitch, keys = (height - 8) / rows, min(width * 0.45, 200)
        size = min(pitch * 0.7, 30 - 6 * (columns - 1))
        for count, (key, value) in enumerate(self._rows):
            x, y = 16 + count // rows * width, 4 + (count % rows + 0.5) * pitch
            pen.text(key, (x, y), size, CYAN, room=keys - 10)
            pen.text(value, (x + keys, y), size, room=width - keys - 28)
