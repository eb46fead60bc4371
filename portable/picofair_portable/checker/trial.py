"""One submission on trial: runs its code under guard, and keeps what is found of each rule.

A game's `rules.py` is handed one of these.
"""

from __future__ import annotations

from picofair.games.exercises import Unfinished, spelt
from picofair_portable.student.guard import Stuck
from picofair_portable.student.sandbox import Sandbox
from picofair_portable.student.script import GameError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.interpreter.python import Python
    from picofair_portable.student.script import Script, Statement

    # Its name, the names of the rules without which it cannot be judged, and its words.
    Rule = tuple[str, str, str]

PYTHON = ("python", "", "The file is in a Pico's Python, and imports nothing from Picofair.")
METHODS = ("methods", "python", "Every method that the exercise asks for is written.")
RUNS = ("runs", "methods", "The code runs to its end, with no error.")
_PATIENCE_MS = 200  # 50,000 turns of a loop: twenty times what the longest race takes
_MOST_PRINTED = 500_000  # letters, in one flight or chase
_MOST_TOLD = 400  # letters of a story, which may quote what the student printed
_PLACEHOLDERS = ("pass", "...", "NotImplementedError", "'", '"')


class Over(BaseException):
    """There is no point in going on. The reason has been noted as a fault."""


class _Flood(BaseException):
    pass


class Trial:
    def __init__(self, python: Python, script: Script, rules: tuple[Rule, ...]) -> None:
        self.script = script
        self.names: dict[str, Any] = {}
        self.sandbox = sandbox = Sandbox(python)
        self._rules = (PYTHON, METHODS, RUNS) + rules
        self._met: set[str] = set()
        self._faults: dict[str, tuple[str, int | None]] = {}
        self._write, self._printed = sandbox.printed.write, 0
        sandbox.printed.write = self._count  # type: ignore[method-assign]
        sandbox.guard.patience_ms = _PATIENCE_MS
        sandbox.modules.builtins["__import__"] = self._import
        for name in ("sleep", "sleep_ms", "sleep_us"):  # a pause between rounds is no fault
            setattr(sandbox.modules.load("time"), name, lambda _: None)

    def load(self) -> None:
        """Run the file, less its driver, into `names`."""
        try:
            self.script = self.sandbox.check(self.script)
        except GameError as error:
            self.stop("python", _sentence(error.cause), error.line)
        self.names = self.sandbox.names("submission")
        if not self.attempt(lambda: "As the file loads", self.sandbox.run, self.script, self.names):
            self._faults["python"] = self._faults.pop("runs")
            raise Over
        self.met("python")

    def require(self, kind: type, *methods: str) -> None:
        """Stop, unless the class has each of these, with something in it."""
        missing = [name for name in methods if not spelt(kind, name)]
        empty = [self._definition(kind, name) for name in methods if name not in missing]
        empty = [it for it in empty if it and self._is_empty(it)]
        if missing:
            story = f"{kind.__name__} has no method called {listed(missing, 'or')}."
            self.stop("methods", story, self.line_of(kind))
        if first := empty and empty[0]:
            names = listed([it.words[1] for it in empty if it], "or")
            self.stop("methods", f"There is nothing in {names} yet.", first.line)
        self.met("methods")

    def attempt(self, story: Callable[[], str], work: Callable[..., object], *given: Any) -> bool:
        """Do some work with the student's code. If that fails, `story` says what led up to it."""
        error = self.error_in(work, *given)
        if error is None:
            self.met("runs")
            return True
        if isinstance(error, Over):
            raise error
        fault = self.sandbox.explain(error, self.script)
        if isinstance(error, KeyboardInterrupt) and not fault.line:
            raise error
        if isinstance(error, Unfinished):
            self.stop("methods", _sentence(fault.cause), fault.line)
        self.fault("runs", _sentence(f"{story()}, {_cause(error, fault)}"), fault.line)
        if isinstance(error, (Stuck, MemoryError, _Flood)) and "python" in self._met:
            raise Over  # it would be as slow each time
        return False

    def error_in(self, work: Callable[..., object], *given: Any) -> BaseException | None:
        """What some work raises, with the same random numbers each time."""
        self.sandbox.guard.begin()
        self.sandbox.modules.load("random").seed(1)
        self.sandbox.printed.take()
        self._printed = 0
        try:
            work(*given)
        except BaseException as error:
            return error
        return self.sandbox.guard.stuck  # a bare `except` may have caught it

    def met(self, rule: str) -> None:
        """The rule held in one case."""
        self._met.add(rule)

    def fault(self, rule: str, story: str, line: int | None = None) -> None:
        """Only a rule's first story is kept, so try the shortest first."""
        if rule not in self._faults:
            self._faults[rule] = story[:_MOST_TOLD], line

    def stop(self, rule: str, story: str, line: int | None = None) -> None:
        self.fault(rule, story, line)
        raise Over

    def line_of(self, kind: type, *methods: str) -> int | None:
        """Where the first of these methods that the class has is written, or else the class."""
        found = [self._definition(kind, name) for name in methods] + [self._head(kind)]
        return ([it.line for it in found if it] + [None])[0]

    def verdicts(self) -> list[dict[str, Any]]:
        """Each rule as met, broken or untried. A fault that follows from another is left out."""
        verdicts = []
        blocked: set[str] = set()
        for name, needs, words in self._rules:
            story, line = self._faults.get(name, ("", None))
            state = "broken" if story else "met" if name in self._met else "untried"
            if blocked.intersection(needs.split()):
                blocked.add(name)
                state, story, line = "untried", "", None
            elif story:
                blocked.add(name)
            verdicts.append(verdict(name, words, state, story, line))
        return verdicts

    def _count(self, data: Any) -> int:
        self._printed += len(data)
        if self._printed > _MOST_PRINTED:
            raise _Flood
        return self._write(data)

    def _import(self, name: str, *how: Any) -> Any:
        if name.startswith("picofair"):
            raise ImportError(f"an exercise is your own work, and may not import {name}")
        return self.sandbox.modules.load(name, *how)

    def _head(self, kind: type) -> Statement | None:
        heads = [it for it in self.script.statements if it.words[:2] == ["class", kind.__name__]]
        return heads[-1] if heads else None

    def _definition(self, kind: type, method: str) -> Statement | None:
        head, words = self._head(kind), ["def", spelt(kind, method)]
        found = [it for it in self.script.statements if it.parent is head and it.words[:2] == words]
        return found[-1] if found else None

    def _is_empty(self, method: Statement) -> bool:
        body = [it.words for it in self.script.statements if it.parent is method]
        body = [it[1:] if it[0] == "raise" else it for it in body]
        return bool(body) and all(it and it[0] in _PLACEHOLDERS for it in body)


def verdict(
    rule: str, words: str, state: str, story: str = "", line: int | None = None
) -> dict[str, Any]:
    return {"rule": rule, "words": words, "state": state, "story": story, "line": line}


def listed(words: list[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else "".join(words)


def _cause(error: BaseException, fault: GameError) -> str:
    if isinstance(error, Stuck) or fault.cause.startswith("stuck"):
        return "a loop never ends"
    if isinstance(error, _Flood):
        return "it prints without end"
    if isinstance(error, EOFError):
        return "it calls input(), which only a driver outside the class may do"
    if isinstance(error, SystemExit):
        return "the code exits; only a driver outside the class may do that"
    cause = fault.cause.partition("; add it to the line: from picofair")[0]  # advice for a game
    return f"it fails with {cause}"


def _sentence(words: str) -> str:
    if words.startswith(("the ", "a ", "only ", "invalid ")):
        words = words[0].upper() + words[1:]
    return words if words.endswith(("?", ".")) else words + "."
