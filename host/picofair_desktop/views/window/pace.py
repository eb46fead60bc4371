"""How time passes: at the window's bidding on a virtual board, and by itself on a real one."""

from picofair import FPS
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.virtual import VirtualBoard

_SLOW = 0.25
_LONGEST_STALL = 0.25  # seconds. Dragging a window can stop it, and the flight should wait.
_MILLISECOND = 0.001


class Pace:
    def __init__(self, board: Board, speed: float) -> None:
        self._virtual = board if isinstance(board, VirtualBoard) else None
        self.is_ours = self._virtual is not None
        self._usual = speed if self.is_ours else 1.0
        self.paused = self.slow = False
        self.now = 0.0  # the board's seconds, which everything on the stage moves by

    @property
    def speed(self) -> float:
        return self._usual * (_SLOW if self.slow else 1)

    @property
    def frame(self) -> int | None:
        return self._virtual.frame if self._virtual else None

    def advance(self, elapsed: float) -> None:
        if not self.is_ours:
            self.now += elapsed
        elif not self.paused:
            self._wait(min(elapsed, _LONGEST_STALL) * self.speed)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def step(self) -> None:
        """Pause, one frame on. Frames are 16 or 17 ms long, so creep up on the next one."""
        self.paused = True
        frame = self.frame
        for _ in range(1000 // FPS + 2):
            if self.frame == frame:
                self._wait(_MILLISECOND)

    def _wait(self, seconds: float) -> None:
        if self._virtual:
            self._virtual.wait(seconds)
            self.now += seconds
