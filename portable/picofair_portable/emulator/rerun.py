"""Plays a game again from its inputs, a frame at a time, with no panel or clock to slow it.

A frame's work is the inputs that came after the frame before, and then its own update. The
board's parts stay as they were, so that a player can take over afterwards.
"""

from __future__ import annotations

from picofair.console import FAULT, MENU
from picofair_portable.emulator.playback import INPUTS, knob_at_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.emulator import Emulator
    from picofair_portable.emulator.types import Event, RecordedRun


class Rerun:
    """Plays a recorded run on a board, and gathers its `events`."""

    def __init__(self, board: Emulator, run: RecordedRun) -> None:
        self.events: list[Event] = []
        self._board, self._run = board, run
        self._steps = [step for step in reversed(run["steps"]) if step[1] in INPUTS]
        board.console.listener, board.console.is_scored = self._hear, run["isScored"]

    def tasks(self, frame: int) -> list[Callable[[], None]]:
        """Return a frame's work, to be done in order."""
        console, run = self._board.console, self._run
        if frame == 0:
            arguments = run["game"], run["seed"], run["options"]
            return [self._task(console.start, *arguments, may_start=True)]
        tasks: list[Callable[[], None]] = []
        while self._steps and self._steps[-1][0] < frame:
            _, kind, value = self._steps.pop()
            if kind == "release":
                button = str(value)
                tasks.append(lambda button=button: console.release(button))  # type: ignore[misc]
            else:
                tasks.append(self._task(getattr(console, kind), value))
        return tasks + [self._task(console.update)]

    def has_broken_off(self) -> bool:
        return self._board.console.name in (FAULT, MENU)

    def _task(
        self, action: Callable[..., None], *arguments: Any, may_start: bool = False
    ) -> Callable[[], None]:
        """Return a function that does an action and then draws, while the clock stands still."""
        board, console = self._board, self._board.console

        def work() -> None:
            action(*arguments)
            console.screen.redraw(console.showing)

        def task() -> None:
            if self.has_broken_off() and not may_start:
                return
            now, board.device.stale = board.circuit.now, False
            board.games.run_guarded(board.device, work)
            board.circuit.now = now
            if not self.has_broken_off():
                self.events.append(["picture", console.frame, console.screen.pixels.hex()])

        return task

    def _hear(self, event: Event) -> None:
        if event[:2] == ["start", self._run["game"]]:
            console = self._board.console
            console.best, console.is_scored = self._run["best"], self._run["isScored"]
            console.knob = knob_at_start(self._run["steps"])
        self.events.append(event)
