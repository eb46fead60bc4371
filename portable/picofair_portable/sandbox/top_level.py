"""Runs an exercise's answer as an import would, but one top-level statement at a time.

Students leave code at the top level that tries their class out. A statement that cannot finish
here is abandoned, and the next one runs.
"""

from __future__ import annotations

from picofair_portable.instrumentation.monitor import Stuck
from picofair_portable.messages import message, sentences
from picofair_portable.source.statements import IMPORTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.statements import Statement
    from picofair_portable.source.types import Fault
    from picofair_portable.types import Message

_MOST_ENDLESS = 3  # loops in one project, as each takes a while to tell
_MOST_NOTES = 5


class TopLevel:
    """Runs the student's files for a sandbox, and keeps what it had to abandon."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.abandoned: list[tuple[Statement, BaseException]] = []
        self._sandbox = sandbox

    def run(self, compiled: list[Statement], names: dict[str, Any]) -> None:
        monitor = self._sandbox.monitor
        for statement in compiled:
            try:
                if isinstance(statement.code, BaseException):
                    raise statement.code
                exec(statement.code, names)
                if monitor.stopped:  # a bare `except` caught it
                    raise monitor.stopped
            except BaseException as error:
                self.abandoned.append((statement, error))
                if monitor.stopped and self._count_endless() > _MOST_ENDLESS:
                    raise
            monitor.spent_us()
            monitor.begin()

    def cause_of(self, error: BaseException) -> GameError | None:
        """Return the fault of the abandoned statement that would have set a missing name."""
        name = _missing_name(error)
        for statement, earlier in self.abandoned if name else ():
            if earlier is error:
                break
            if name in statement.names():
                fault = self._sandbox.explain(earlier)
                if statement.is_definition() or statement.nodes[0].kind in IMPORTS:
                    return fault
                cause = message("{name} has no value, as this line could not finish.", name=name)
                cause = sentences(cause, _why(earlier, fault))
                return statement.source.fault(statement.first, cause, fault.code)
        return None

    def notes(self) -> list[Fault]:
        """Return a warning for each, but for those that follow from another."""
        found: list[Fault] = []
        unset: set[str] = set()
        for statement, error in self.abandoned:
            if _missing_name(error) not in unset and len(found) < _MOST_NOTES:
                why = _why(error, self._sandbox.explain(error))
                words = sentences(message("This line could not finish, so it was skipped."), why)
                found.append(statement.source.fault(statement.first, words).as_data())
            unset |= statement.names()
        return found

    def _count_endless(self) -> int:
        return sum([isinstance(error, Stuck) for _, error in self.abandoned])


def _missing_name(error: BaseException) -> str:
    words = str(error) if isinstance(error, (NameError, ImportError)) else ""
    if "import name " in words:  # MicroPython puts no quotes round it
        return words.partition("import name ")[2].split(" ")[0].strip("'")
    return (words.split("'") + [""])[1] if words.startswith("name '") else ""


def _why(error: BaseException, fault: GameError) -> Message:
    if isinstance(error, Stuck):
        return message("It goes on for too long.")
    if isinstance(error, SystemExit) or _missing_name(error) in ("exit", "quit"):
        return message("It exits.")
    return message("It waits for input().") if isinstance(error, EOFError) else fault.message
