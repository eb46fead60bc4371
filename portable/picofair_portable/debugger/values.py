"""Looks inside a student's values, without running any of their code."""

from __future__ import annotations

from array import array

import picofair
from picofair_portable.messages import plural, show, translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from picofair_portable.debugger.types import Snapshot

SCALARS = (type(None), bool, int, float, str)
MOST_PARTS = 300
MOST_COMPARED = 3000
_SEQUENCES = (list, tuple, bytes, bytearray, array)
_HIDDEN_TYPES = ("module", "_Board", "Console", "Screen", "Canvas", "FrameBuffer")
_WIDEST = 70


def parts(value: Any) -> list[tuple[str, object]]:
    """The name and the value of each row that opens out beneath this one."""
    indexes = range(MOST_PARTS)
    if isinstance(value, _SEQUENCES):
        return [(f"[{index}]", item) for index, item in zip(indexes, value)]
    if isinstance(value, (set, frozenset)):
        return [(f"item {index}", item) for index, item in zip(indexes, value)]
    if isinstance(value, dict):
        found = [(f"[{_key_text(key)}]", value[key]) for _, key in zip(indexes, value)]
    else:
        found = list(attributes(value).items())
    return sorted(found, key=lambda part: part[0])


def attributes(value: object) -> dict[str, object]:
    """An object's fields and its class's, but for the private ones of Picofair's own objects."""
    if not is_instance(value):
        return {}
    kind = type(value)
    found = data_in(getattr(kind, "__dict__", {}))
    found.update(value.__dict__)
    is_ours = getattr(kind, "__module__", "").startswith("picofair")
    optional = ("state", "options") if isinstance(value, picofair.Game) else ()
    return {
        name: field
        for name, field in found.items()
        if not ((is_ours and name[0] == "_") or (name in optional and field == {}))
        and not is_hidden(field)
    }


def data_in(namespace: Mapping[str, object]) -> dict[str, object]:
    """What a module or a class holds, without its functions, classes and modules."""
    return {
        name: value
        for name, value in namespace.items()
        if name[:2] != "__"
        and not (callable(value) or is_hidden(value))
        and type(value).__name__ not in ("property", "staticmethod", "classmethod")
    }


def referents(value: Any) -> list[object]:
    """Every value that this one holds directly."""
    if isinstance(value, (list, tuple, set, frozenset)):
        return list(value)
    if isinstance(value, dict):
        return [part for pair in value.items() for part in pair]
    fields = value.__dict__ if is_instance(value) else {}
    return [fields[name] for name in sorted(fields)]


def snapshot(value: object) -> Snapshot:
    """A flat copy, which is equal to an earlier one only if the value has not changed."""
    found: Snapshot = []
    waiting = [value]
    seen: set[int] = set()
    while waiting and len(found) < MOST_COMPARED:
        value = waiting.pop()
        if isinstance(value, (bool, float)):  # True, 1 and 1.0 are equal, and NaN is never
            found.append((repr(value),))
        elif isinstance(value, SCALARS):
            found.append(value)
        elif isinstance(value, (bytes, bytearray, array)):
            found.append(bytes(value))
        elif id(value) not in seen and not (found and isinstance(value, picofair.Game)):
            seen.add(id(value))
            inside = referents(value)
            found.append((type(value).__name__, len(inside)))
            waiting += inside[:MOST_COMPARED]
    return found


def is_hidden(value: object) -> bool:
    return type(value).__name__ in _HIDDEN_TYPES


def is_instance(value: object) -> bool:
    """Is this an object with fields to show?"""
    if isinstance(value, SCALARS) or callable(value) or is_hidden(value):
        return False
    return hasattr(value, "__dict__")


def summary(value: Any, inside: list[tuple[str, object]]) -> str:
    """One line of text for a value, given its `parts`."""
    if isinstance(value, dict):
        texts, brackets = [f"{name[1:-1]}: {_brief(part)}" for name, part in inside[:20]], "{}"
    elif isinstance(value, (set, frozenset)):
        texts, brackets = [_brief(part) for _, part in inside[:30]], "{}"
    elif isinstance(value, _SEQUENCES):
        texts = [_brief(part) for _, part in inside[:30]]
        brackets = "()" if isinstance(value, tuple) else "[]"
    elif inside:
        fields = ", ".join([f"{name}={_brief(part)}" for name, part in inside[:20]])
        return _shortened(f"{type(value).__name__}({fields})")
    else:
        return _brief(value)
    comma = "," if brackets == "()" and len(value) == 1 else ""
    items = brackets[0] + ", ".join(texts) + comma + brackets[1]
    if len(value) > 4:
        items = show(
            plural("{count} item: {items}", "{count} items: {items}", len(value), items=items)
        )
    return _shortened(items)


def _key_text(key: object) -> str:
    return summary(key, parts(key)) if isinstance(key, tuple) else _brief(key)


def _brief(value: Any) -> str:
    """The text for a value that is inside another."""
    kind = type(value)
    if kind is int and abs(value) > 10**_WIDEST:
        return translated("a huge number")
    if kind in SCALARS:
        return _shortened(repr(value[:_WIDEST] if kind is str else value))
    if kind in (tuple, list) and len(value) < 5 and all(type(item) in SCALARS for item in value):
        return summary(value, parts(value))
    if isinstance(value, BaseException):
        return _shortened(f"{kind.__name__}({', '.join([_brief(arg) for arg in value.args[:2]])})")
    return translated("a function") if callable(value) else kind.__name__


def _shortened(text: str) -> str:
    return text if len(text) <= _WIDEST else text[: _WIDEST - 3] + "..."
