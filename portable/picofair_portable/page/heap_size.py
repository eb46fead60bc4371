"""The page's view shares an interpreter with the game, and must not be weighed as a part of it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = 16  # bytes: MicroPython's heap is handed out in these


def bytes_in(*values: object) -> int:
    """About what some plain data takes of the heap. What it shares, it holds only once."""
    waiting: list[Any] = list(values)
    blocks = 0
    seen: set[int] = set()
    while waiting:
        it = waiting.pop()
        kind = type(it)
        if kind is int or id(it) in seen:
            continue
        seen.add(id(it))
        if kind is float:
            blocks += 1
        elif kind is tuple:
            blocks += (len(it) + 5) // 4
            waiting += it
        elif kind is list:
            blocks += 1 + (len(it) + 3) // 4
            waiting += it
        elif kind is dict:
            blocks += 1 + (len(it) + 1) // 2
            waiting += it.keys()
            waiting += it.values()
        elif kind is str:
            blocks += 1 + (len(it) + _BLOCK) // _BLOCK
    return blocks * _BLOCK
