"""The game at full size: picks the scene that suits a board's state, and says when it moves."""

from __future__ import annotations

from picofair.console import MENU
from picofair.panels import MOST_LEDS
from picofair_portable.stage import broken_rule, fault, fields, meter, script
from picofair_portable.stage import printed as printed_pane
from picofair_portable.stage.colours import CARD, Colour
from picofair_portable.stage.game_info import GameInfo, broken_rule_text, is_script
from picofair_portable.stage.grid import Leds
from picofair_portable.stage.menu import MenuScene
from picofair_portable.stage.pen import Box, Pen
from picofair_portable.stage.report import OddStateError, Report
from picofair_portable.stage.scene import STAGE_HEIGHT, STAGE_WIDTH, Scene
from picofair_portable.stage.values import ValuesScene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair.types import State
    from picofair_portable.debugger.types import Row
    from picofair_portable.meter.types import MeterReading


class Stage:
    """The game at full size. Call `follow` every frame, and `paint` when `version` goes up."""

    def __init__(self, infos: Sequence[GameInfo], is_replay: bool = False) -> None:
        self.version = 0
        self.is_paused = False  # set it before `follow`
        self._report = Report({}, {}, {}, infos, is_replay)
        self._scene: Scene = ValuesScene(self._report, 0)
        self._error: str | None = None
        self._printed: list[str] = []
        self._reading: MeterReading | None = None
        self._fields: Sequence[Row] = ()
        self._frame = 0

    @property
    def title(self) -> str:
        return self._scene.title

    @property
    def is_demo(self) -> bool:
        return self._report.demo

    @property
    def is_raw(self) -> bool:
        """Is it showing a game's state as plain values, for want of a scene of its own?"""
        return isinstance(self._scene, ValuesScene)

    @property
    def status(self) -> tuple[str, str, Colour] | None:
        """Return the scene's status line, or None if an error, prints or a banner are shown too."""
        is_plain = not (self._error or self._printed or broken_rule_text(self._report.state))
        return self._scene.status if is_plain else None

    @property
    def tabs(self) -> list[tuple[str, Box]]:
        """Return the menu's items that are in view, and where."""
        return self._scene.tabs() if isinstance(self._scene, MenuScene) else []

    @property
    def choice(self) -> list[str]:
        """Return the menu's chosen item in words, or nothing outside the menu."""
        return self._scene.choice() if isinstance(self._scene, MenuScene) else []

    def follow(
        self,
        now: float,
        state: State,
        scores: State,
        settings: State,
        error: str | None = None,
        printed: Sequence[str] = (),
        frame: int = 0,
        leds: Leds | None = None,
        reading: MeterReading | None = None,
    ) -> None:
        """Take in the board's latest state, and raise `version` if the picture must change.

        `now` is in the board's seconds, and `leds` is its picture's (width, height, pixels).

        `reading` is its meter's. The rest are as a `Board` gives them.
        """
        printed = list(printed[-script.LINES :])
        if self._scene.advance(now) or error != self._error or printed != self._printed:
            self.version += 1
        if reading != self._reading:
            self._reading = reading
            self.version += 1
        rewound, old = frame < self._frame, self._report
        self._error, self._printed, self._frame = error, printed, frame
        if rewound or (state, scores, settings) != (old.state, old.scores, old.settings):
            new = self._report = Report(state, scores, settings, old.infos, old.replay)
            self._show(now, rewound or new.game != old.game or bool(old.result and not new.result))
            self.version += 1
        if leds and len(leds[2]) > MOST_LEDS:  # a whole OLED is too fine for squared paper
            leds = None
        scene, shown = self._scene, (leds, self.is_paused)
        if isinstance(scene, ValuesScene) and shown != (scene.leds, scene.is_paused):
            scene.leds, scene.is_paused = shown
            self.version += 1

    def show_fields(self, rows: Sequence[Row]) -> None:
        """Show a paused game's fields in place of its scene. With no rows, show the scene."""
        if rows != self._fields:
            self._fields = rows
            self.version += 1

    def paint(self, pen: Pen) -> None:
        """Fill STAGE_WIDTH by STAGE_HEIGHT."""
        pen.box(CARD, (0, 0, STAGE_WIDTH, STAGE_HEIGHT), 16)
        details = broken_rule_text(self._report.state)
        above = broken_rule.paint(pen, details) if details else 0
        below: float = 0
        if isinstance(self._scene, script.ScriptScene) and not self._fields:
            self._scene.printed = self._printed
        elif self._printed:
            below = printed_pane.HEIGHT
            printed_pane.paint(pen, self._printed[-printed_pane.LINES :])
        if self._reading and not self._error:
            below += meter.paint(pen, self._reading, STAGE_HEIGHT - below)
        if above or below:  # the scene shrinks to make room, so that nothing is hidden
            zoom = 1 - (above + below) / STAGE_HEIGHT
            pen = pen.at((STAGE_WIDTH * (1 - zoom) / 2, above), zoom)
        if self._fields:
            fields.paint(pen, self._fields)
        else:
            self._scene.paint(pen)
        if self._error:
            fault.paint(pen, self._error)

    def _show(self, now: float, is_new_game: bool) -> None:
        report = self._report
        kind = report.info.scene if report.info else ValuesScene
        if report.game == MENU:
            kind = MenuScene
        elif is_script(report.state):
            kind = script.ScriptScene
        try:
            if is_new_game or type(self._scene) is not kind:
                self._scene = kind(report, now)
            else:
                self._scene.follow(report)
        except OddStateError:
            self._scene = ValuesScene(report, now)
