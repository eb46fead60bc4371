"""The student's calls that are under way, with their variables.

MicroPython has no frames to inspect. So a call is known by its scope and by how much of the C stack
is in use, and it has ended once a hook runs that cannot be inside it. A script's call that
may be suspended is known by its `Frame` instead, since it can be resumed from anywhere.
"""

from __future__ import annotations

from picofair_portable.debugger import fields
from picofair_portable.messages import translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picofair_portable.instrumentation.coroutines import Frame
    from picofair_portable.instrumentation.monitor import Monitor
    from picofair_portable.source.tree import Node

_UNKNOWN = -1  # the stack use of a call that has a frame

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
        self.frame: Frame | None = None
        self.reported: dict[str, object] = {}
        self.readers: dict[str, Callable[[], object]] = {}
        self.step: int | None = None  # its latest; or minus its depth, if that was in earlier work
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

    def lasting_key(self) -> str:
        assert self.frame
        return f"suspended call {self.frame.number}"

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
    """It begins with the calls that are suspended, of which `frames` gives a script's."""

    def __init__(self, frames: Callable[[], list[Frame]], monitor: Monitor) -> None:
        self.calls: list[Call] = []  # outermost first
        self._count = 0
        self._frames, self._monitor = frames, monitor
        for frame in frames():
            if frame.site is not None:
                statement = monitor.sites[frame.site][1]
                call = self._push(_UNKNOWN, statement.scope, frame)
                call.statement, call.step, call.is_running = statement, -len(self.calls), True
            elif frame.readers:  # it was paused before its first statement
                self._push(_UNKNOWN, monitor.sites[frame.readers[0]][1], frame)

    def unwind(self, used: int, scope: Node | bool | None) -> Call | None:
        """Drop the calls that have ended, now that a hook is running. Returns the innermost.

        `scope` is the hook's, or False if it cannot belong to any call that is known.
        """
        calls, ended = self.calls, None
        while calls and not (used == calls[-1].used and scope is calls[-1].scope):
            if calls[-1].frame:
                if calls[-1].frame in self._frames():
                    break
            elif used - calls[-1].used >= _CALL_BYTES and calls[-1].may_be_calling():
                break
            call = calls.pop()
            ended = ended or call
        return ended

    def current(self, used: int, scope: Node | None) -> Call:
        """The call that a hook is running in, which may be new. `unwind` first."""
        if self.calls and self.calls[-1].used == used:
            return self.calls[-1]
        frame = self._frame_of(scope)
        if frame and self.calls and self.calls[-1].frame is frame:
            return self.calls[-1]
        return self._push(_UNKNOWN if frame else used, scope, frame)

    def find(self, used: int, scope: Node | None) -> Call | None:
        """The call that a hook is running in, if that is known already."""
        frame = self._frame_of(scope)
        for call in self.calls:
            if call.scope is scope and (call.frame is frame if frame else call.used == used):
                return call
        return None

    def lasting_groups(self) -> list[fields.Group]:
        """A group for each call that may be suspended, with a key that lasts as long as it does."""
        return [
            fields.Group(call.lasting_key(), "", call.variables())
            for call in self.calls
            if call.frame and call.scope
        ]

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
                translated("In {name}(), line {line}", name=name, line=call.statement.line),
            )
            found.append(fields.Group(key, heading, variables, instance))
        return found

    def call_of(self, key: str) -> Call:
        """The call that has this group."""
        return self.calls[int(key.split()[1])]

    def _frame_of(self, scope: Node | None) -> Frame | None:
        """The frame of the running hook's call. A function that never waits has none."""
        frames = self._frames()
        return frames[-1] if frames and frames[-1].name == (scope.text if scope else None) else None

    def _push(self, used: int, scope: Node | None, frame: Frame | None) -> Call:
        self._count += 1
        call = Call(self._count, used, scope)
        call.frame = frame
        if frame and frame.readers:
            call.readers.update(zip(self._monitor.names[frame.readers[0]], frame.readers[1:]))
        self.calls.append(call)
        return call
