"""Finds the classes, methods and functions that a student has yet to write."""

from __future__ import annotations

from picofair_portable.hints.spelling import nearest
from picofair_portable.messages import any_of, message, sentences
from picofair_portable.source.source import locate, snake
from picofair_portable.source.tree import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.source.faults import GameError
    from picofair_portable.source.source import Source
    from picofair_portable.source.tree import Node
    from picofair_portable.stories.types import Unwritten
    from picofair_portable.types import Message


class UnwrittenError(SystemExit):
    """Ends a story. Its argument is what is `Unwritten`. An `except Exception` lets it by."""


def in_work(own: list[Source], work: Any, exercise: Exercise) -> Iterator[Unwritten]:
    """Yield what the exercise asks for, and is missing or empty."""
    empty = []
    for name in exercise["names"]:
        defined = getattr(work, name, None)
        if defined is None and name in exercise["methods"]:
            cause = message("There is no class called {name}.", name=name)
            yield _record(own[0].fault(None, cause, "missing-class"), [[name]])
        elif defined is None:
            yield from function(own, name, None)
        elif isinstance(defined, type):
            yield from in_class(own, defined, exercise.get("called", {}).get(name, ()))
        else:
            empty += _empty(own, [[name]])
    if empty:
        yield _nothing_in(empty)
    if not (exercise["names"] or any(map(_is_code, own[0].tree.all("body")))):
        yield _record(own[0].fault(None, message("There is no code in it."), "empty-method"), [])


def function(own: list[Source], name: str, defined: object) -> Iterator[Unwritten]:
    """Yield a function, if it is missing or empty."""
    if defined is None:
        cause = message("There is no function called {name}.", name=name)
        yield _record(own[0].fault(None, cause, "missing-class"), [[name]])
    elif empty := _empty(own, [[name]]):
        yield _nothing_in(empty)


def in_class(own: list[Source], kind: type, methods: Sequence[str]) -> Iterator[Unwritten]:
    """Yield those of these methods that a class lacks, and then those that are empty."""
    name = kind.__name__
    present = {snake(attribute.lstrip("_")) for attribute in dir(kind)}
    if missing := [method for method in methods if snake(method) not in present]:
        source, line = locate(own, name)
        source = source or own[0]
        cause = sentences(
            message("{kind} has no method called {names}.", kind=name, names=any_of(missing)),
            _why_missing(source, missing[0], set(map(snake, methods))),
        )
        yield _record(source.fault(line, cause, "missing-method"), [[name, one] for one in missing])
    if empty := _empty(own, [[name, method] for method in methods]):
        yield _nothing_in(empty)


def _is_code(node: Node) -> bool:
    return not (node.is_comment() or node.kind in ("Import", "ImportFrom"))


def _record(fault: GameError, definitions: list[list[str]]) -> Unwritten:
    return {"fault": fault.as_data(), "definitions": definitions}


def _empty(own: list[Source], definitions: list[list[str]]) -> list[tuple[Source, Node, list[str]]]:
    return [
        (source, node, names)
        for names in definitions
        for source in own
        if (node := source.definition(*names)) and is_empty(node)
    ]


def _nothing_in(empty: list[tuple[Source, Node, list[str]]]) -> Unwritten:
    source, first, _ = empty[0]
    listed = any_of([node.text for _, node, _ in empty])
    cause = message("There is nothing in {names} yet.", names=listed)
    return _record(source.fault(first.line, cause, "empty-method"), [names for *_, names in empty])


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
