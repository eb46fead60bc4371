"""The game at full size: picks the scene that suits the board's state, and says when it moves."""

from picofair.console import MENU
from picofair_desktop.boards.board import Board
from picofair_desktop.views.window import fault
from picofair_desktop.views.window.colours import CARD
from picofair_desktop.views.window.layout import CARD_HEIGHT, STAGE_WIDTH
from picofair_desktop.views.window.pen import Pen
from picofair_desktop.views.window.scenes.chase import ChaseScene
from picofair_desktop.views.window.scenes.dogs import DogsScene
from picofair_desktop.views.window.scenes.lander import LanderScene
from picofair_desktop.views.window.scenes.menu import MenuScene
from picofair_desktop.views.window.scenes.report import OddStateError, Report
from picofair_desktop.views.window.scenes.scene import Scene
from picofair_desktop.views.window.scenes.values import ValuesScene

_SCENES: dict[str, type[Scene]] = {MENU: MenuScene, "dogs": DogsScene, "chase": ChaseScene}


class Stage:
    def __init__(self, is_replay: bool) -> None:
        self._is_replay = is_replay
        self.version = 0  # goes up whenever the picture would differ
        self._report = Report({}, {}, {})
        self._scene: Scene = ValuesScene(self._report, 0)
        self._error: str | None = None
        self._frame = 0

    @property
    def title(self) -> str:
        return self._scene.title

    @property
    def is_demo(self) -> bool:
        return self._report.demo

    def follow(self, board: Board, now: float, frame: int | None) -> None:
        """`frame` counts from the start of each game, if the board tells it."""
        old, new = self._report, Report(board.state, board.scores, board.settings, self._is_replay)
        restarted = (frame or 0) < self._frame or bool(old.result and not new.result)
        self._frame = frame or 0
        if self._scene.advance(now) or board.error != self._error:
            self.version += 1
        self._error = board.error
        if new == old and not restarted:
            return
        self.version += 1
        self._report = new
        # Any game with a lander's instruments gets its picture, whatever it is called.
        kind = _SCENES.get(new.game, LanderScene)
        try:
            if restarted or new.game != old.game or type(self._scene) is not kind:
                self._scene = kind(new, now)
            else:
                self._scene.follow(new)
        except OddStateError:
            self._scene = ValuesScene(new, now)

    def paint(self, pen: Pen) -> None:
        pen.box(CARD, (0, 0, STAGE_WIDTH, CARD_HEIGHT), 16)
        self._scene.paint(pen)
        if self._error:
            fault.paint(pen, self._error)
