"""What a project holds, as the rows of a tree. None of the student's code is run to tell it.

A group is (key, heading, values by name). A row's path is its group's key, and then each name on
the way down to it, on lines of their own.
"""

from __future__ import annotations

from array import array

import picofair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Any

    from picofair_portable.student.sandbox import Sandbox

    Group = tuple[str, str, dict[str, Any]]
    Row = dict[str, Any]

CALL = "call "  # begins the key of a call's own group
_PLAIN = (type(None), bool, int, float, str)
_ROWS = (list, tuple, bytes, bytearray, array)
_UNSEEN = ("module", "_Board", "Console", "Screen", "FrameBuffer")
_EVERY_GAME = ("self.state", "self.options", "self.frame", "self.width", "self.height")
_MOST_PARTS, _MOST_ROWS, _MOST_COMPARED, _WIDEST = 300, 1000, 3000, 70


def groups(sandbox: Sandbox, game: object) -> list[Group]:
    """The game or, in an exercise, the student's objects in it; and then each file's globals."""
    sources = [(sandbox.source_of(it), it) for it in sandbox.loaded.values()]
    modules = {source.name: it for source, it in sources if source and source in sandbox.own}
    # An exercise's game may have the same module name as the student's file.
    own = {
        (it.__name__, kind.text)
        for source, it in sources
        if source and source in sandbox.own
        for kind in source.tree.walk("ClassDef")
    }
    found: list[Group] = []
    for it in _owned(game, own):
        found.append(group_of(it, sum([type(it).__name__ == other[1] for other in found])))
    for name in sorted(modules):
        names = modules[name].__dict__.items()
        values = {key: it for key, it in names if getattr(picofair, key, found) is not it}
        found.append((name, f"Globals of {name}", _data(values)))
    return found


def group_of(value: object, count: int = 0) -> Group:
    """Its fields are named as its methods would name them. `count` of its kind come before it."""
    kind = type(value).__name__
    return f"{kind} {count}", kind, {f"self.{name}": it for name, it in _attributes(value).items()}


def rows(among: list[Group], toggled: Collection[str] = ()) -> list[Row]:
    """Groups are open and all else is shut, but for the paths that are `toggled`."""
    found: list[Row] = []
    for key, heading, values in [it for it in among if it[2] or it[0].startswith(CALL)]:
        found.append(_row(key, heading, "", key not in toggled, None))
        names = [it for it in values if not _is_unseen(values[it])]
        names.sort(key=lambda it: (it in _EVERY_GAME, it[5:].isupper(), it), reverse=True)
        waiting = [(key, it, values[it]) for it in names if key not in toggled]
        while waiting and len(found) < _MOST_ROWS:
            outer, name, value = waiting.pop()
            path, parts = f"{outer}\n{name}", _parts(value)
            is_open = path in toggled if parts else None
            found.append(_row(path, name, _summary(value, parts), is_open, contents(value)))
            waiting += [(path, inner, it) for inner, it in reversed(parts) if is_open]
    return found


def opened_out(among: list[Group], room: int) -> list[Row]:
    """For a view that cannot be clicked: each field is opened if there is room for its rows."""
    opened: list[str] = []
    found = rows(among)
    for path in [it["path"] for it in found if it["open"] is False]:
        if len(more := rows(among, opened + [path])) <= room:
            found = more
            opened.append(path)
    return found


def marked(now: list[Row], before: list[Row]) -> list[Row]:
    """Each says whether it has `changed`. What has come with a new group has not."""
    old = {it["path"]: it["contents"] for it in before}
    found = [dict(it) for it in now]
    for it in found:
        held, path = it.pop("contents"), it["path"]
        it["changed"] = path.partition("\n")[0] in old and old.get(path) != held
    return found


def find(among: list[Group], path: str) -> list[Any] | None:
    """The `contents` of what is at a path: empty if nothing is, and None with no such group."""
    key, first, *rest = path.split("\n")
    homes = [values for it, _, values in among if it == key]
    if not homes:
        return None
    found = [homes[0][first]] if first in homes[0] else []
    for name in rest:
        found = [part for it in found for inner, part in _parts(it) if inner == name]
    return contents(found[0]) if found else []


def contents(value: object) -> list[Any]:
    """A flat copy, which is equal to another only if nothing has changed in between."""
    found: list[Any] = []
    waiting: list[Any] = [value]
    seen: set[int] = set()
    while waiting and len(found) < _MOST_COMPARED:
        it = waiting.pop()
        if isinstance(it, _PLAIN):
            found.append(it if it == it else "nan")
        elif isinstance(it, (bytes, bytearray, array)):
            found.append(bytes(it))
        elif id(it) not in seen and not (found and isinstance(it, picofair.Game)):
            seen.add(id(it))
            inside = _inside(it)
            found.append((type(it).__name__, len(inside)))
            waiting += inside[:_MOST_COMPARED]
    return found


def _row(path: str, name: str, text: str, is_open: bool | None, held: Any) -> Row:
    place = {"path": path, "level": path.count("\n"), "open": is_open}
    return dict(place, name=name, text=text, contents=held)


def _owned(game: object, classes: set[tuple[str, str]]) -> list[object]:
    """The outermost objects, from the game down, whose classes the student wrote."""
    found, waiting = [], [game]
    seen: set[int] = set()
    for it in waiting:
        if isinstance(it, _PLAIN) or id(it) in seen or len(seen) > _MOST_PARTS:
            continue
        seen.add(id(it))
        if (getattr(type(it), "__module__", ""), type(it).__name__) in classes:
            found.append(it)
        else:
            waiting += _inside(it)
    return found


def _inside(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple, set, frozenset)):
        return list(value)
    if isinstance(value, dict):
        return [part for pair in value.items() for part in pair]
    names = value.__dict__ if _is_an_object(value) else {}
    return [names[it] for it in sorted(names)]


def _parts(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, _ROWS):
        found: list[Any] = [(f"[{at}]", it) for at, it in zip(range(_MOST_PARTS), value)]
    elif isinstance(value, (set, frozenset)):
        return [(f"item {at}", it) for at, it in zip(range(_MOST_PARTS), value)]
    elif isinstance(value, dict):
        found = [(f"[{_key(key)}]", value[key]) for _, key in zip(range(_MOST_PARTS), value)]
        found.sort(key=lambda it: it[0])
    else:
        found = sorted(_attributes(value).items(), key=lambda it: it[0])
    return found


def _attributes(value: object) -> dict[str, Any]:
    """Its own, and its class's. Picofair's own objects keep what is private to themselves."""
    if not _is_an_object(value):
        return {}
    kind = type(value)
    found = _data(getattr(kind, "__dict__", {}))
    found.update(value.__dict__)
    is_ours = getattr(kind, "__module__", "").startswith("picofair")
    unused = ("state", "options") if isinstance(value, picofair.Game) else ()
    return {
        name: it
        for name, it in found.items()
        if not ((is_ours and name[0] == "_") or (name in unused and it == {}) or _is_unseen(it))
    }


def _data(names: Any) -> dict[str, Any]:
    return {
        name: it
        for name, it in names.items()
        if name[:2] != "__"
        and not (callable(it) or _is_unseen(it))
        and type(it).__name__ not in ("property", "staticmethod", "classmethod")
    }


def _is_unseen(value: object) -> bool:
    return type(value).__name__ in _UNSEEN


def _is_an_object(value: object) -> bool:
    return not (isinstance(value, _PLAIN) or callable(value) or _is_unseen(value)) and hasattr(
        value, "__dict__"
    )


def _key(key: object) -> str:
    return _summary(key, _parts(key)) if isinstance(key, tuple) else _brief(key)


def _summary(value: Any, parts: list[tuple[str, Any]]) -> str:
    """One line, with a glimpse of what is inside."""
    if isinstance(value, dict):
        texts, ends = [f"{name[1:-1]}: {_brief(it)}" for name, it in parts[:20]], "{}"
    elif isinstance(value, _ROWS + (set, frozenset)):
        texts = [_brief(it) for _, it in parts[:30]]
        ends = "()" if isinstance(value, tuple) else "[]" if isinstance(value, _ROWS) else "{}"
    elif parts:
        fields = ", ".join([f"{name}={_brief(it)}" for name, it in parts[:20]])
        return _cut(f"{type(value).__name__}({fields})")
    else:
        return _brief(value)
    count = f"{len(value)} items: " if len(value) > 4 else ""
    return _cut(count + ends[0] + ", ".join(texts) + ends[1])


def _brief(value: Any) -> str:
    if type(value) in _PLAIN:
        is_huge = isinstance(value, int) and abs(value) > 10**_WIDEST
        text = (
            "a huge number" if is_huge else repr(value[:_WIDEST] if type(value) is str else value)
        )
        return _cut(text)
    if type(value) in (tuple, list) and len(value) < 5 and all(type(it) in _PLAIN for it in value):
        return _summary(value, _parts(value))
    if isinstance(value, BaseException):
        return _cut(f"{type(value).__name__}({', '.join([_brief(it) for it in value.args[:2]])})")
    return "a function" if callable(value) else type(value).__name__


def _cut(text: str) -> str:
    return text if len(text) <= _WIDEST else text[: _WIDEST - 3] + "..."
