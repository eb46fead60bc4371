"""The student's calls that are under way, with their variables.

MicroPython has no frames to inspect. So a call is known by its scope and by how much of the C stack
is in use, and it has ended once a hook runs that cannot be inside it.
"""

from __future__ import annotations

from picofair_portable.debugger import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picofair_portable.source.tree import Node

stack_use: Callable[[], int] = __import__("micropython").stack_use


def _least_call_bytes() -> int:
    """The least stack that a call takes. One made by a built-in, such as `sorted`, takes more."""

    def generator() -> Iterator[int]:
        yield stack_use()

    def delegator() -> Iterator[int]:
        yield stack_use()
        yield from generator()

    outer, inner = delegator()
    found = [(lambda: stack_use())() - stack_use(), inner - outer]
    for used in generator():
        found.append(used - stack_use())
    return min(found)


_CALL_BYTES = _least_call_bytes()


def _may_iterate(loop: Node, last: Node) -> bool:
    """Is this a `for` that may call the student's code for an item, after its statement `last`?"""
    if loop.kind != "For" or last.end > loop.all("body")[-1].end:
        return False
    items = loop.one("iter")
    is_range = items.kind == "Call" and items.parts[0].dotted() == "range"
    return not (is_range or items.kind in ("List", "Tuple"))


class Call:
    """One run of a function, of a class's body, or (with no `scope`) of a file."""

    def __init__(self, number: int, used: int, scope: Node | None) -> None:
        self.number, self.used, self.scope = number, used, scope
        self.reported: dict[str, object] = {}
        self.readers: dict[str, Callable[[], object]] = {}
        self.step: int | None = None  # its latest
        self.statement: Node | None = None  # of that step
        self.is_running = False  # that statement has not finished

    def variables(self) -> dict[str, object]:
        found = dict(self.reported)
        for name, read in self.readers.items():
            try:
                found[name] = read()
            except NameError:  # it has no value just now
                pass
        return found

    def may_be_calling(self) -> bool:
        """Between its statements, only a `for` or a `with` can call a function."""
        statement = self.statement
        if not statement or (
            self.is_running and statement.kind not in ("Break", "Continue", "Pass")
        ):
            return True
        blocks = [node for node in statement.around() if node.scope is self.scope]
        return any([block.kind == "With" or _may_iterate(block, statement) for block in blocks])


class Stack:
    def __init__(self) -> None:
        self.calls: list[Call] = []  # outermost first
        self._count = 0

    def unwind(self, used: int, scope: Node | bool | None) -> Call | None:
        """Drop the calls that have ended, now that a hook is running. Returns the innermost.

        `scope` is the hook's, or False if it cannot belong to any call that is known.
        """
        calls, ended = self.calls, None
        while calls and not (used == calls[-1].used and scope is calls[-1].scope):
            if used - calls[-1].used >= _CALL_BYTES and calls[-1].may_be_calling():
                break
            call = calls.pop()
            ended = ended or call
        return ended

    def current(self, used: int, scope: Node | None) -> Call:
        """The call that a hook is running in, which may be new. `unwind` first."""
        if not self.calls or self.calls[-1].used != used:
            self._count += 1
            self.calls.append(Call(self._count, used, scope))
        return self.calls[-1]

    def groups(self, others: list[fields.Group]) -> list[fields.Group]:
        """A group for each function, innermost first. An object's fields are shown only once."""
        shown = [group.instance for group in others]
        found = []
        for index in range(len(self.calls) - 1, -1, -1):
            call = self.calls[index]
            if not (call.scope and call.scope.kind == "FunctionDef" and call.statement):
                continue
            variables, name = call.variables(), call.scope.text
            instance = variables.pop("self", None)
            if not any([instance is other for other in shown]):
                variables.update(fields.group_of(instance).variables)
                shown.append(instance)
            key, heading = (
                f"{fields.CALL}{index} {name}",
                f"In {name}(), line {call.statement.line}",
            )
            found.append(fields.Group(key, heading, variables, instance))
        return found

    def call_of(self, key: str) -> Call:
        """The call that has this group."""
        return self.calls[int(key.split()[1])]
