"""Students' games on an emulated board. This takes the place of the firmware's `OwnGames`."""

from __future__ import annotations

from picofair import FPS, WHITE
from picofair_portable.student import classes, faults
from picofair_portable.student.sandbox import Sandbox
from picofair_portable.student.script import GameError, Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair import Game
    from picofair.console import Console, Maker
    from picofair_portable.emulator.circuit import Circuit
    from picofair_portable.interpreter.python import Python

_TOO_LATE_MS = 500  # as in the firmware: frames never make up for a longer stall


class StudentGames:
    """`own_games` is the firmware's module, which says what counts as a file's game."""

    def __init__(self, python: Python, circuit: Circuit, own_games: Any) -> None:
        self.sandbox = Sandbox(python)
        self.fault: GameError | None = None  # the last one
        self._scripts: dict[str, tuple[Script, dict[str, str]]] = {}
        self._circuit, self._firmware = circuit, own_games
        self._lag = 0  # milliseconds by which the game's clock is ahead of its frames

    def put(self, game: dict[str, str]) -> None:
        """Add a game or replace it: its `name` in the menu, its `file`'s name, and its `text`.

        It may have a `path` to be compiled as, a `refusal` if it could not be read, and
        `traceback` if its faults are to be told as a board tells them.
        """
        self._scripts[game["name"]] = Script(game["file"], game["text"], game.get("path")), game

    def find(self) -> list[tuple[str, Maker]]:
        return [(name, self._make) for name in sorted(self._scripts)]

    def describe(self, error: BaseException, console: Console) -> tuple[str, str]:
        self.sandbox.guard.stuck = None
        if console.name not in self._scripts or "traceback" in self._scripts[console.name][1]:
            described: tuple[str, str] = self._firmware.OwnGames().describe(error, console)
            return described
        script = self._scripts[console.name][0]
        if max(console.screen.pixels) > WHITE:
            error = script.fault(None, faults.BAD_COLOUR)
        self.fault = fault = self.sandbox.explain(error, script)
        kind = "Error" if fault is error else type(error).__name__
        return f"{kind} in line {fault.line}" if fault.line else kind, str(fault)

    def watch(self, device: Any, work: Callable[[], Any]) -> Any:
        """Let the firmware do some work, and catch what a game can do to escape it."""
        console, guard = device.console, self.sandbox.guard
        guard.begin()
        self._keep_time(console.frame)
        try:
            result = work()
            if guard.stuck:  # the game caught it, which would not save a real board
                raise guard.stuck
            if console.name in self._scripts and not device.stale:
                self._check_colours(console)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not self._is_the_games(error, console):
                raise
            device.show_fault(error)
            result = None
        self._circuit.now += guard.spent_ms
        return result

    def _make(self, console: Console, options: dict[str, Any]) -> Game:
        script, given = self._scripts[console.name]
        sandbox = self.sandbox
        self.fault = None
        if "refusal" in given:
            raise GameError(given["refusal"])
        script = sandbox.check(script)
        sandbox.now = self._lag = 0
        sandbox.modules.load("random").seed(console.seed)
        names = sandbox.names(console.name)
        sandbox.run(script, names)
        games = self._firmware.games_in(names)
        if len(games) != 1:
            raise classes.no_game(script, games)
        if isinstance(games[0], type):
            classes.check(script, names, games[0])
        game: Game = games[0](console, options)
        return game

    def _keep_time(self, frame: int) -> None:
        """A game's clock goes by its frames, so that it reads the same in a replay."""
        due = frame * 1000 // FPS + self._lag
        if self.sandbox.now > due + _TOO_LATE_MS:
            self._lag += self.sandbox.now - due
        self.sandbox.now = max(self.sandbox.now, due)

    def _check_colours(self, console: Console) -> None:
        if max(console.screen.pixels) > WHITE:
            raise ValueError(faults.BAD_COLOUR)

    def _is_the_games(self, error: KeyboardInterrupt, console: Console) -> bool:
        """Or is it the user's Ctrl-C, which may land on any line?"""
        if console.name not in self._scripts:
            return False
        script = self._scripts[console.name][0]
        statement = script.statement_at(self.sandbox.explain(error, script).line or 0)
        return statement is not None and "raise" in statement.words
