"""What to suggest in place of a name that is not there. Nothing is refused for being in here."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

FINISH = "call self.finish(text) to end a game"
_INSTEAD = {
    "true": "write True, with a capital",
    "false": "write False, with a capital",
    "null": "write None",
    "nil": "write None",
    "none": "write None, with a capital",
    "this": "write self",
    "System": "write print(...)",
    "console": "write print(...)",
    "Math": "begin the file with import math, and write math",
    "xrange": "write range",
    "list.add": "write append",
    "list.push": "write append",
    "list.length": "write len(items)",
    "list.size": "write len(items)",
    "str.length": "write len(text)",
    "str.equals": "compare with ==",
    "self": "make self the method's first parameter, as in def tick(self):",
}


def advice(wrong: str, names: Iterable[str]) -> str:
    """Words to add to a complaint about `wrong`, which may have its owner's name before a dot."""
    if wrong in _INSTEAD:
        return f"; {_INSTEAD[wrong]}"
    close = nearest(wrong.rpartition(".")[2], names)
    return f"; did you mean {close}?" if close else ""


def nearest(wrong: str, names: Iterable[str]) -> str | None:
    """The name that this could be a slip for."""
    most = len(wrong) // 4
    near = [
        (_slips(wrong.lower(), name.lower()), name)
        for name in names
        if name != wrong and abs(len(name) - len(wrong)) <= most and not name.startswith("__")
    ]
    return min(near)[1] if near and min(near)[0] <= most else None


def _slips(typed: str, meant: str) -> int:
    """How many letters were added, dropped, changed or swapped."""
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
