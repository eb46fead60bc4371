"""Runs a student's file: with a Pico's modules, under guard, and with its faults in plain words."""

from __future__ import annotations

from picofair_portable.student import faults, imports, syntax
from picofair_portable.student.driver import exercise_in, without_driver
from picofair_portable.student.guard import TURN, Guard, Stuck, count_turns
from picofair_portable.student.modules import Modules, Printed
from picofair_portable.student.script import GameError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.interpreter.python import Python
    from picofair_portable.student.script import Script

_A_LONG_LOOP_MS = 200


class Sandbox:
    """Call `guard.begin()` before each piece of the student's work, and `explain` what it raises.

    `now` is what the file's `time` reads. Its loops and sleeps move that on.
    """

    def __init__(self, python: Python) -> None:
        self.now = 0
        self.printed = Printed()
        self.guard = Guard(python.busy_ms, self._advance)
        self.modules = Modules(python, self.guard, lambda: self.now, self.printed)
        self._python = python

    def check(self, script: Script) -> Script:
        """Raise a GameError for what can be told without running the file.

        Returns as much of it as is to be run, which for an exercise leaves out the driver.
        """
        kept = without_driver(script) if exercise_in(script) else script
        try:
            self._compile(script)
        except GameError as fault:
            if kept is script or not syntax.is_good_python(fault):
                raise
            self._compile(kept)  # a driver is for the student's computer, and may use any Python
        imports.check(kept, self.modules)
        return kept

    def names(self, module: str) -> dict[str, Any]:
        """Globals for a file that has yet to run."""
        names = self._python.globals(dict(self.modules.builtins, **{TURN: self.guard.turn}))
        names["__name__"] = module
        return names

    def run(self, script: Script, names: dict[str, Any]) -> None:
        exec(self._python.compile(count_turns(script), script.path), names)

    def explain(self, error: BaseException, script: Script) -> GameError:
        if isinstance(error, GameError):
            return error
        traceback = self._python.traceback(error)
        if isinstance(error, MemoryError) and self.guard.spent_ms > _A_LONG_LOOP_MS:
            error = Stuck(
                ()
            )  # WebAssembly frees nothing inside a call, so a loop fills it up first
        return faults.explain(error, traceback, script, self.modules)

    def _compile(self, script: Script) -> None:
        try:
            if "\0" in script.text:
                raise ValueError("it has null bytes: save it again as plain UTF-8 text")
            self._python.compile(script.text, script.path)
        except SyntaxError as error:
            line, words = self._python.complaint(error)
            raise syntax.explain(script, line, f"{type(error).__name__}: {words}")
        except (ValueError, RuntimeError, MemoryError) as error:
            raise script.fault(None, f"Python cannot read this: {str(error) or 'too deep'}")

    def _advance(self, ms: int) -> None:
        self.now += ms
