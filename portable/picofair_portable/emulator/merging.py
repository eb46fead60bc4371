"""Emulated boards share their settings and scores, so each saves only what it has changed."""

from __future__ import annotations

from picofair import scores, settings, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS, SCORES = "/picofair-settings.txt", "/picofair-scores.txt"
LIBRARY = "/lib"  # holds Picofair itself on MicroPython, and so is never shared
PIECE_BYTES = 32 * 1024  # a file travels in pieces, as a whole one may not fit in the heap


def merged(path: str, known: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Make this board's changes to the file as it is now. A tally adds up; a best is the higher."""
    if theirs == known:
        return mine
    read: Any = scores.read if path == SCORES else settings.read
    try:
        old, new, now = (read(stored.parse(file) if file else {}) for file in (known, mine, theirs))
        for key, value in new.items():
            if value == old.get(key):
                continue
            if path == SETTINGS:
                now[key] = value
            elif key.endswith(".best"):
                now[key] = max(now.get(key, value), value)
            else:
                now[key] = now.get(key, 0) + value - old.get(key, 0)
        data = stored.dump(list(now.items()) if path == SETTINGS else sorted(now.items()))
        read(stored.parse(data))
    except ValueError:  # one is damaged, or the two sets of changes do not fit together
        return mine
    return data
