"""A project's fields and globals, as the rows of a tree."""

from __future__ import annotations

import picofair
from picofair_portable.debugger import values
from picofair_portable.messages import translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from picofair_portable.debugger.types import Row, Snapshot
    from picofair_portable.sandbox.sandbox import Sandbox

CALL = "call "  # begins the key of a call's group
SELF = "self."
_EVERY_GAME = ("self.state", "self.options", "self.frame", "self.width", "self.height")
_MOST_ROWS = 1000


class Group:
    """Variables under one heading. Those that begin with "self." are the fields of `instance`."""

    def __init__(
        self, key: str, heading: str, variables: dict[str, object], instance: object = None
    ) -> None:
        self.key, self.heading, self.variables, self.instance = key, heading, variables, instance


def groups(sandbox: Sandbox | None, game: object) -> list[Group]:
    """The game or, in an exercise, the student's objects in it; and then each file's globals."""
    if not sandbox:
        return []
    modules = {}
    classes = set()  # with their modules' names, as an exercise's class may have the same name
    for module in sandbox.loaded.values():
        source = sandbox.source_of(module)
        if source and source in sandbox.own:
            modules[source.name] = module
            classes.update([(module.__name__, node.text) for node in source.tree.walk("ClassDef")])
    found: list[Group] = []
    for instance in _outermost_instances(game, classes):
        earlier = [group for group in found if group.heading == type(instance).__name__]
        found.append(group_of(instance, len(earlier)))
    for file in sorted(modules):
        variables = {
            name: value
            for name, value in values.data_in(modules[file].__dict__).items()
            if not (hasattr(picofair, name) and getattr(picofair, name) is value)
        }
        found.append(Group(file, translated("Globals of {file}", file=file), variables))
    return found


def group_of(instance: object, index: int = 0) -> Group:
    """An object's fields, named as its methods would name them. `index` counts among its class."""
    kind = type(instance).__name__
    variables = {SELF + name: value for name, value in values.attributes(instance).items()}
    return Group(f"{kind} {index}", kind, variables, instance)


class Table:
    """The rows of some groups. Groups are open and all else is shut, but for `toggled` paths."""

    def __init__(self, shown: list[Group], toggled: Collection[str] = ()) -> None:
        self.rows: list[Row] = []
        self._snapshots: dict[str, Snapshot | None] = {}  # by path
        for group in shown:
            if group.variables or group.key.startswith(CALL):
                self._add_group(group, toggled)

    def mark_changes(self, before: Table) -> list[Row]:
        """The rows, each marked if it has changed. Those of a new group have not."""
        old = before._snapshots
        for row in self.rows:
            path = row["path"]
            is_known = path.partition("\n")[0] in old
            row["changed"] = is_known and old.get(path) != self._snapshots[path]
        return self.rows

    def _add_group(self, group: Group, toggled: Collection[str]) -> None:
        self._add(group.key, group.heading, "", group.key not in toggled, None)
        if group.key in toggled:
            return
        names = [name for name, value in group.variables.items() if not values.is_hidden(value)]
        names.sort(key=lambda name: (name in _EVERY_GAME, name[5:].isupper(), name), reverse=True)
        waiting = [(group.key, name, group.variables[name]) for name in names]
        while waiting and len(self.rows) < _MOST_ROWS:
            outer, name, value = waiting.pop()
            path, parts = f"{outer}\n{name}", values.parts(value)
            is_open = path in toggled if parts else None
            self._add(path, name, values.summary(value, parts), is_open, values.snapshot(value))
            if is_open:
                waiting += [(path, inner, part) for inner, part in reversed(parts)]

    def _add(
        self, path: str, name: str, text: str, is_open: bool | None, snapshot: Snapshot | None
    ) -> None:
        level = path.count("\n")
        self._snapshots[path] = snapshot
        self.rows.append(
            {
                "path": path,
                "level": level,
                "name": name,
                "text": text,
                "open": is_open,
                "changed": False,
            }
        )


def opened_out(shown: list[Group], most_rows: int) -> Table:
    """For a view that cannot be clicked: each field is opened if there is room for its rows."""
    opened: list[str] = []
    table = Table(shown)
    for path in [row["path"] for row in table.rows if row["open"] is False]:
        longer = Table(shown, opened + [path])
        if len(longer.rows) <= most_rows:
            table = longer
            opened.append(path)
    return table


def _outermost_instances(game: object, classes: set[tuple[str, str]]) -> list[object]:
    """The first objects, from the game down, that are of these classes."""
    found, waiting = [], [game]
    seen: set[int] = set()
    for value in waiting:
        if isinstance(value, values.SCALARS) or id(value) in seen or len(seen) > values.MOST_PARTS:
            continue
        seen.add(id(value))
        if (getattr(type(value), "__module__", ""), type(value).__name__) in classes:
            found.append(value)
        else:
            waiting += values.referents(value)
    return found
