"""Plays a game again from its presses, a frame at a time, with no panel or clock to slow it.

A frame's work is the presses that came after the frame before, and then its own update. The
board's parts stay as they were, so that a player can take over afterwards.
"""

from __future__ import annotations

from picofair.console import FAULT, MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.emulator import Emulator


class Rerun:
    """`run` has a game's `game`, `seed`, `options`, `best` and `isScored`, and its `steps` that are
    still to come, as in a recording. `events` are as a listener hears them.
    """

    def __init__(self, board: Emulator, run: dict[str, Any]) -> None:
        self.events: list[list[Any]] = []
        self._board, self._run = board, run
        self._steps = [it for it in reversed(run["steps"]) if it[1] in ("press", "release")]
        board.console.listener, board.console.is_scored = self._hear, run["isScored"]

    def pieces(self, frame: int) -> list[Callable[[], None]]:
        """That frame's work, to be done in order."""
        console, run = self._board.console, self._run
        if frame == 0:
            given = run["game"], run["seed"], run["options"]
            return [self._drawn(console.start, *given, may_start=True)]
        found = []
        while self._steps and self._steps[-1][0] < frame:
            _, kind, button = self._steps.pop()
            if kind == "press":
                found.append(self._drawn(console.press, button))
            else:
                found.append(lambda button=button: console.release(button))  # type: ignore[misc]
        return found + [self._drawn(console.update)]

    def has_broken_off(self) -> bool:
        return self._board.console.name in (FAULT, MENU)

    def _drawn(
        self, action: Callable[..., None], *given: Any, may_start: bool = False
    ) -> Callable[[], None]:
        board, console = self._board, self._board.console

        def work() -> None:
            action(*given)
            console.screen.redraw(console.showing)

        def piece() -> None:
            if self.has_broken_off() and not may_start:
                return
            now, board.device.stale = board.circuit.now, False
            board.games.run_guarded(board.device, work)
            board.circuit.now = now
            if not self.has_broken_off():
                self.events.append(["picture", console.frame, console.screen.pixels.hex()])

        return piece

    def _hear(self, event: list[Any]) -> None:
        if event[:2] == ["start", self._run["game"]]:
            console = self._board.console
            console.best, console.is_scored = self._run["best"], self._run["isScored"]
        self.events.append(event)
