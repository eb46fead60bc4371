"""What to suggest in place of a name that is not there. Nothing is refused for being in here."""

from __future__ import annotations

from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picofair_portable.types import Message

# Names from other languages.
_INSTEAD = {
    "true": message("Write True, with a capital."),
    "false": message("Write False, with a capital."),
    "null": message("Write None."),
    "nil": message("Write None."),
    "none": message("Write None, with a capital."),
    "this": message("Write self."),
    "System": message("Write print(...) instead."),
    "console": message("Write print(...) instead."),
    "Math": message("Begin the file with import math, and write math."),
    "xrange": message("Write range."),
    "list.add": message("Write append."),
    "list.push": message("Write append."),
    "list.length": message("Write len(items)."),
    "list.size": message("Write len(items)."),
    "str.length": message("Write len(text)."),
    "str.equals": message("Compare with == instead."),
    "self": message("Make self the method's first parameter, like this: def tick(self):"),
}


def suggestion(wrong: str, names: Iterable[str]) -> Message | None:
    """Return what to write in place of `wrong`, which may have its owner's name before a dot."""
    if wrong in _INSTEAD:
        return _INSTEAD[wrong]
    close = nearest(wrong.rpartition(".")[2], names)
    return message("Did you mean {name}?", name=close) if close else None


def nearest(wrong: str, names: Iterable[str]) -> str | None:
    """Return the name that this could be a typing mistake for."""
    most = len(wrong) // 4
    near = [
        (_edit_distance(wrong.lower(), name.lower()), name)
        for name in names
        if name != wrong and abs(len(name) - len(wrong)) <= most and not name.startswith("__")
    ]
    distance, name = min(near) if near else (most + 1, "")
    return name if distance <= most else None


def _edit_distance(typed: str, meant: str) -> int:
    """Return how many letters were added, dropped, changed or swapped."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed):
        row = [i + 1]
        for j, other in enumerate(meant):
            least = min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (letter != other))
            if i and j and letter == meant[j - 1] and typed[i - 1] == other:
                least = min(least, rows[i - 1][j - 1] + 1)
            row.append(least)
        rows.append(row)
    return rows[-1][-1]
