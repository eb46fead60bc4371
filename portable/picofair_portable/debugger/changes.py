"""Finds the step that last changed a field.

A call's rows last only as long as the call, but its objects are older. So such a row is first
located: named by its owner, which the next run of the same work can watch from the start.
"""

from __future__ import annotations

from picofair_portable.debugger import fields, values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair_portable.debugger.stack import Call, Stack
    from picofair_portable.debugger.types import Answer, Field, Snapshot, StepRange

# Owners that last for one run. Each is followed by its number.
_OBJECT, _CALL = "#object ", "#call "
_MOST_COMPARED = 300_000  # values, for one question: nothing is freed until it has been answered


def values_along(groups: list[fields.Group], path: str) -> list[object] | None:
    """The object of a path's group, then each value down the path. None with no such group."""
    key, *names = path.split("\n")
    for group in groups:
        if group.key == key:
            if not names or names[0] not in group.variables:
                return [group.instance]
            return [group.instance] + _descend(group.variables[names[0]], names[1:])
    return None


def value_at(groups: list[fields.Group], path: str) -> list[object] | None:
    """A list of the value at a path, which is empty if there is none. None with no such group."""
    found = values_along(groups, path)
    return found and found[path.count("\n") :]


def read(groups: list[fields.Group], field: Field) -> Snapshot | None:
    """A copy of a field between frames, which also differs if its owner has been moved."""
    if "owner" not in field:
        found = value_at(groups, field["path"])
        return found and values.snapshot(found[0])
    owner = value_at(groups, field["owner"])
    return owner and [id(owner[0]), _read_inside(owner[0], field["path"])]


class Owners:
    """The objects and calls of one run, by names that will mean the same in the next."""

    def __init__(self, stack: Stack, groups: Callable[[], list[fields.Group]]) -> None:
        self._stack = stack
        self._groups: Callable[[], list[fields.Group]] = lambda: groups() + stack.lasting_groups()
        self._older_calls = list(stack.calls)
        self._objects: list[object] = []  # in the order that variables first held them
        self._numbers: dict[int, int] = {}  # by id
        self._selves: dict[type, object] = {}  # the first of each class

    def note(self, call: Call) -> None:
        """Number the objects that are new in a call's variables."""
        variables = call.variables()
        for name in sorted(variables):
            value = variables[name]
            if id(value) not in self._numbers and values.is_instance(value):
                self._numbers[id(value)] = len(self._objects)
                self._objects.append(value)
        if "self" in variables:
            self._selves.setdefault(type(variables["self"]), variables["self"])

    def locator(self, field: Field) -> Callable[[], Field]:
        """Call before the work begins. The result names the field as it then stands."""
        older = _paths_by_id(self._groups())

        def owner_name(value: object) -> str | None:
            if id(value) in older:
                return older[id(value)][0]
            return f"{_OBJECT}{self._numbers[id(value)]}" if id(value) in self._numbers else None

        def locate() -> Field:
            groups = self._groups()
            if "owner" in field:
                found = value_at(groups, field["owner"])
                owner = owner_name(found[0]) if found else None
                return {"owner": owner or field["owner"], "path": field["path"]}
            key, *names = field["path"].split("\n")
            holders = values_along(self._stack.groups(groups), field["path"])
            if holders is None:  # the row was clicked just as the debugger left its call
                return field
            is_field = names[0].startswith(fields.SELF)
            inside = [names[0][len(fields.SELF) :]] + names[1:]
            for level in range(0 if is_field else 1, min(len(holders), len(names))):
                if owner := owner_name(holders[level]):
                    return {"owner": owner, "path": "\n".join(inside[level:])}
            call = self._stack.call_of(key)
            if call in self._older_calls:
                return {"path": "\n".join([call.lasting_key()] + names)}
            return {"owner": f"{_CALL}{call.number}", "path": "\n".join(names)}

        return locate

    def reader(self, field: Field) -> Callable[[], Snapshot | None]:
        """Call before the work begins. The result copies the field, if its owner exists yet."""
        path, owner = field["path"], field.get("owner")
        if owner is None:
            return lambda: read(self._groups() + self._unattached(), field)
        if owner.startswith(_CALL):
            return lambda: self._read_variable(int(owner[len(_CALL) :]), path)
        if owner.startswith(_OBJECT):
            objects, number = self._objects, int(owner[len(_OBJECT) :])
            return lambda: _read_inside(objects[number], path) if number < len(objects) else None
        found = value_at(self._groups(), owner)
        return lambda: _read_inside(found[0], path) if found else None

    def _unattached(self) -> list[fields.Group]:
        """Groups for objects that are being set up, before the game has hold of them."""
        return [fields.group_of(instance) for instance in self._selves.values()]

    def _read_variable(self, number: int, path: str) -> Snapshot | None:
        for call in self._stack.calls:
            if call.number == number and call.step is not None:
                return read([fields.Group("", "", call.variables())], {"path": "\n" + path})
        return None


class Search:
    """Compares a value from step to step, and keeps the latest change that `matters`."""

    def __init__(
        self,
        read: Callable[[], Snapshot | None],
        within: StepRange,
        matters: Callable[[Snapshot], bool],
    ) -> None:
        self._matters = matters
        self.answer: Answer = {"changedAt": None}
        self._read, self._value = read, read()
        self._first, self._last = within["first"], within["last"]
        self._read_at = self._due = self._first
        self._has_skipped = False

    def check(self, begun: int, cause: int | None, is_the_end: bool = False) -> None:
        """Put any new change down to the step `cause`. So far, `begun` steps have begun."""
        if not self._first <= begun <= self._last + 1:
            return
        if begun < self._due and not (is_the_end or begun == self._last + 1):
            self._has_skipped = True
            return
        value = self._read()
        is_within = begun > self._first or not begun  # a line that waited ends before step 0
        if is_within and value != self._value and None not in (value, self._value):
            if self._has_skipped:
                first = max(self._read_at - 1, self._first)
                self.answer = {"changedWithin": {"first": first, "last": begun - 1}}
            elif self._matters(value or []):
                self.answer = {"changedAt": cause}
        span = self._last - self._first
        stride = min(span * (len(value or ()) + 100) // _MOST_COMPARED, span // 4)
        self._value, self._read_at, self._due = value, begun, begun + stride
        self._has_skipped = False


def _descend(value: object, names: list[str]) -> list[object]:
    """A value, then its part of the first name, and so on for as long as there is one."""
    found = [value]
    for name in names:
        matches = [part for inner, part in values.parts(found[-1]) if inner == name]
        if not matches:
            break
        found.append(matches[0])
    return found


def _read_inside(owner: object, path: str) -> Snapshot:
    names = path.split("\n")
    found = _descend(owner, names)[len(names) :]
    return values.snapshot(found[0]) if found else []


def _paths_by_id(groups: list[fields.Group]) -> dict[int, tuple[str, object]]:
    """The shortest path to each object. The object is kept too, so that its id is not reused."""
    found = {id(group.instance): (group.key, group.instance) for group in groups}
    found.pop(id(None), None)
    waiting = [
        (f"{group.key}\n{name}", group.variables[name])
        for group in groups
        for name in sorted(group.variables)
    ]
    for path, value in waiting:
        if len(found) == values.MOST_COMPARED:
            break
        if not (isinstance(value, values.SCALARS) or id(value) in found):
            found[id(value)] = path, value
            parts = [part for part in values.parts(value) if type(part[1]) not in values.SCALARS]
            waiting += [(f"{path}\n{name}", part) for name, part in parts]
    return found
