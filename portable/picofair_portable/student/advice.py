"""What to suggest in place of a name that is not there. Nothing is refused for being in here."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

FINISH = "call self.finish(text) to end a game"
_RANDOM = "build it from self.random(low, high)"
_INSTEAD = {
    "exit": FINISH,
    "quit": FINISH,
    "format": "use an f-string",
    "FileNotFoundError": "use OSError",
    "__future__": "leave this line out",
    "typing": "leave this line out: MicroPython ignores type hints",
    "dataclasses": "write a plain class",
    "enum": "use plain constants",
    "math.dist": "use math.sqrt",
    "math.hypot": "use math.sqrt",
    "random.choices": _RANDOM,
    "random.sample": _RANDOM,
    "random.shuffle": _RANDOM,
    "time.monotonic": "count self.frame",
    "time.perf_counter": "count self.frame",
    "str.ljust": 'use an f-string, as in f"{name:<5}"',
    "str.rjust": 'use an f-string, as in f"{name:>5}"',
    "str.zfill": 'use an f-string, as in f"{score:03}"',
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
