"""A script: its panel, and what it has printed."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage import grid, readout
from picofair_portable.stage.colours import DIM, NIGHT, YELLOW
from picofair_portable.stage.pen import CENTRE, Pen
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH, paint_label
from picofair_portable.stage.values import ValuesScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair_portable.stage.grid import Leds

LINES = 12  # the most that there is room for
_WIDTH, _BOTTOM = STAGE_WIDTH - 2 * MARGIN, 514
_SIZE, _PITCH = 20, 25


class ScriptScene(ValuesScene):
    printed: Sequence[str] = ()  # the stage keeps this up to date

    def paint(self, pen: Pen) -> None:
        top = self._paint_grid(pen, self.leds) if self.leds else MARGIN
        self._paint_printed(pen.at((MARGIN, top + 12)), _BOTTOM - top - 12)
        if self.report.result:
            self.paint_status(pen, self.report.result)
        elif self.is_paused:
            self.paint_status(pen, translated("Paused"))
        elif readout.prompt(self.report.state) is not None:
            self.paint_status(pen, translated("Waiting for you to type"), colour=YELLOW)
        else:
            self.paint_status(pen, translated("Running"))

    def _paint_grid(self, pen: Pen, leds: Leds) -> float:
        """Paint the panel, and return the y where it ends."""
        width, height, _ = leds
        pitch = min((_WIDTH - grid.LABELS) / width, 240 / height)
        grid.paint(pen.at(((STAGE_WIDTH - grid.LABELS - width * pitch) / 2, MARGIN)), leds, pitch)
        return MARGIN + grid.LABELS + height * pitch

    def _paint_printed(self, pen: Pen, height: float) -> None:
        pen.box(NIGHT, (0, 0, _WIDTH, height), 10)
        if not self.printed:
            hint = translated("Pause to see every variable.")
            pen.text(hint, (_WIDTH / 2, height / 2), 20, DIM, CENTRE)
            return
        paint_label(pen, translated("Printed"), (14, 16))
        rows = [row for line in self.printed for row in pen.wrap(line, _SIZE, _WIDTH - 28, 4)]
        for count, row in enumerate(rows[-int((height - 34) // _PITCH) :]):
            pen.text(row, (14, 42 + _PITCH * count), _SIZE, room=_WIDTH - 28)
