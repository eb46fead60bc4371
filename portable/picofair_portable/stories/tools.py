"""The `tools` that a story is given if its rule has a judge."""

from __future__ import annotations

from picofair_portable.hints.spelling import nearest
from picofair_portable.messages import any_of, message, sentences
from picofair_portable.source.source import locate, snake
from picofair_portable.source.tree import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.types import Message


class Tools:
    """docs/exercises.md describes these for teachers."""

    def __init__(self, sandbox: Sandbox, starts: list[list[float]], seed: int) -> None:
        self.starts = starts  # those that the student handed in
        self.context: str | Callable[[], str] = ""
        self._sandbox, self._seed = sandbox, seed

    def begin(self, context: str | Callable[[], str] = "") -> None:
        """Start a part of the story, with loops counted afresh and `random` seeded again.

        An error from here on is shown after these words, or those that this function then gives.
        """
        self.context = context
        self._sandbox.monitor.spent_us()
        self._sandbox.monitor.begin()
        self._sandbox.modules.load("random").seed(self._seed)
        self._sandbox.printed.take()

    def printed(self) -> str:
        """Return what was printed since the last call of this, or of `begin`."""
        return self._sandbox.printed.take()

    def printer_of(self, text: str, action: Callable[[], object]) -> tuple[str, int] | None:
        """Do something, and return the file and line that first print a line of this text."""
        printed, monitor, places = self._sandbox.printed, self._sandbox.monitor, []
        write, unfinished = printed.write, ""

        def spy(data: Any) -> int:
            nonlocal unfinished
            *lines, unfinished = (unfinished + str(data)).split("\n")
            if text in [line.strip() for line in lines] and monitor.trail:
                source, node, _ = monitor.sites[monitor.trail[-1]]
                places.append((source.name, node.line))
            return write(data)

        printed.write = spy  # type: ignore[method-assign]
        try:
            action()
        finally:
            del printed.write
        return places[0] if places else None

    def needs(self, kind: type, *methods: str) -> None:
        """End the checking, unless the class has each of these, with something in it."""
        own, name = self._sandbox.own, kind.__name__
        present = {snake(attribute.lstrip("_")) for attribute in dir(kind)}
        if missing := [method for method in methods if snake(method) not in present]:
            source, line = locate(own, name)
            source = source or own[0]
            cause = sentences(
                message("{kind} has no method called {names}.", kind=name, names=any_of(missing)),
                _why_missing(source, missing[0], set(map(snake, methods))),
            )
            raise source.fault(line, cause, "missing-method")
        empty = [
            (source, function)
            for method in methods
            for source in own
            if (function := source.definition(name, method)) and is_empty(function)
        ]
        if empty:
            raise unwritten(empty[0][0], [function for _, function in empty])


def unwritten(source: Source, functions: list[Node]) -> GameError:
    """Return the fault of these empty functions. The first of them is in `source`."""
    names = any_of([function.text for function in functions])
    cause = message("There is nothing in {names} yet.", names=names)
    return source.fault(functions[0].line, cause, "empty-method")


def _why_missing(source: Source, method: str, asked: set[str]) -> Message | None:
    """Return a hint, if the method is there but outside its class, or misspelt."""
    wanted = method.lower().replace("_", "")
    for node in source.tree.walk("FunctionDef"):
        is_in_a_class = node.scope and node.scope.kind == "ClassDef"
        if snake(node.text) == snake(method) and not is_in_a_class:
            return message("Indent line {line} just as far as the other methods.", line=node.line)
        written = node.text.lower().replace("_", "")
        if written == wanted or (snake(node.text) not in asked and nearest(written, [wanted])):
            return message("Line {line} spells it {name}.", line=node.line, name=node.text)
    return None
