"""Estimates how much of MicroPython's heap some values take."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = 16  # bytes: the heap is handed out in these
_MOST_OBJECTS = 20_000  # any more count as a block each
_BUFFERS = ("str", "bytes", "bytearray", "array")
_SHARED = ("module", "Console")  # these belong to no one value


def bytes_in(*values: object, without: object = None) -> int:
    """Return about how many bytes these hold, but for one object. What they share counts once."""
    waiting: list[Any] = list(values)
    blocks, seen = 0, {id(without)}
    while waiting and len(seen) < _MOST_OBJECTS:
        value = waiting.pop()
        kind = type(value)
        if kind is int or id(value) in seen:
            continue
        seen.add(id(value))
        if kind is float:
            blocks += 1
        elif isinstance(value, (tuple, list, set)):
            blocks += (len(value) + (5 if kind is tuple else 7)) // 4
            waiting += [part for part in value if type(part) is not int]
        elif isinstance(value, dict):
            blocks += 1 + (len(value) + 1) // 2
            waiting += value.keys()
            waiting += value.values()
        elif kind.__name__ in _BUFFERS:
            blocks += 2 + len(value) // _BLOCK
        elif kind.__name__ not in _SHARED and hasattr(value, "__dict__") and not callable(value):
            blocks += 1
            waiting += value.__dict__.values()
    return (blocks + len(waiting)) * _BLOCK
