"""Pause, step and slow motion. A virtual board's time passes only here; a real one's, by itself."""

from picofair import FPS
from picofair_desktop.boards.board import Board
from picofair_portable.debugger.types import Row

_SLOW = 0.25
_LONGEST_STALL = 0.25  # seconds. Dragging a window can stop it, and the flight should wait.
_MOST_AHEAD = 0.072  # seconds: two taps' worth, so that a burst of keys leaves no long stand-still
_MILLISECOND = 0.001


class Pace:
    def __init__(self, board: Board, speed: float) -> None:
        self._board = board
        self._usual = speed if board.is_virtual else 1.0
        self._ahead = 0.0
        self._fields: tuple[object, list[Row]] = None, []
        self.paused = self.slow = False
        self.now = 0.0  # the board's seconds, which everything on the stage moves by

    @property
    def speed(self) -> float:
        return self._usual * (_SLOW if self.slow else 1)

    @property
    def fields(self) -> list[Row]:
        """Return the fields of a student's game, while it is paused."""
        moment = self.paused and (self.now, self._board.frame, self._board.state)
        if moment != self._fields[0]:
            self._fields = moment, self._board.fields() if moment else []
        return self._fields[1]

    def advance(self, elapsed: float) -> None:
        """Move the board's clock on, after `elapsed` real seconds."""
        if not self._board.is_virtual:
            self.now += elapsed
        elif not self.paused:
            due = min(elapsed, _LONGEST_STALL) * self.speed
            self._wait(max(due - self._ahead, 0))
            self._ahead = max(self._ahead - due, 0)

    def run_ahead(self, seconds: float) -> None:
        """Let the board's time pass at once, unless it is paused. `advance` makes up for it."""
        self._wait(0 if self.paused else seconds)
        if not self.paused:
            self._ahead = min(self._ahead + seconds, _MOST_AHEAD)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_slow(self) -> None:
        self.slow = not self.slow

    def step(self) -> None:
        """Pause, one frame on. Frames are 16 or 17 ms long, so creep up on the next one."""
        self.paused = True
        frame = self._board.frame
        for _ in range(1000 // FPS + 2):
            if self._board.frame == frame:
                self._wait(_MILLISECOND)

    def _wait(self, seconds: float) -> None:
        self._board.wait(seconds)
        self.now += seconds
