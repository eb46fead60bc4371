"""Work whose cost depends on a value, as `sum(scores)` does. It is priced as the game runs.

All costs are microseconds, as in `costs`.
"""

from __future__ import annotations

from picofair_portable.student.costs import NEW_STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.student.flow import Flow
    from picofair_portable.student.tree import Node

_SHIFT, _COPY, _COUNT, _SCAN, _LIST, _SEEK, _SORT, _HASH, _LOOK_UP = range(1, 10)
_PIECES, _LETTER, _LETTERS, _DRAW = range(10, 14)
# For each item, in tenths.
_EACH = {_SHIFT: 1, _COPY: 7, _COUNT: 7, _SCAN: 20, _LIST: 37, _SEEK: 20, _SORT: 16, _HASH: 300}
_BY_ARGUMENT = {"list": _LIST, "tuple": _LIST, "set": _HASH, "sorted": _SORT, "extend": _COPY}
_BY_ARGUMENT.update({it: _SCAN for it in ("all", "any", "join", "max", "min", "sum")})
_BY_OWNER = {"copy": _COPY, "count": _COUNT, "index": _COUNT, "remove": _COUNT, "sort": _SORT}
_BY_OWNER.update({it: _SHIFT for it in ("insert", "pop", "reverse")}, add=_LOOK_UP)
_BY_RESULT = {"bytearray": _COPY, "bytes": _COPY, "split": _PIECES}
_LOOPS = ("For", "comprehension")
_SIZED = (list, tuple, str, set, dict, bytes, bytearray, range)
_ONE_LETTER = 75  # from 40 to 130, by where MicroPython finds it among its names
_GLYPH, _NEW_GLYPH, _NEW_TEXT, _MOST_GLYPHS = 50, 300, 900, 9


def uses(tree: Node, flow: Flow) -> dict[Node, list[int]]:
    """The expressions whose values decide a cost, each with what is done to it."""
    found: dict[Node, list[int]] = {}
    for node in tree.walk("AugAssign", "BinOp", "Call", "Compare", "Subscript", *_LOOPS):
        if node.role != "decorator_list" and (use := _use(node, flow)):
            found.setdefault(use[0], []).append(use[1])
    return found


def _use(node: Node, flow: Flow) -> tuple[Node, int] | None:
    kind, parts = node.kind, node.parts
    if kind == "Call":
        return _call(node)
    if kind == "Compare" and node.text in ("in", "not in"):
        return parts[-1], _SEEK
    if kind == "Subscript":
        if parts[-1].kind in ("Slice", "Other"):
            return None if node.is_target() else (node, _COPY)
        if parts[-1].kind == "Tuple" or parts[2:]:
            return parts[0], _LOOK_UP
        return (parts[0], _LETTER) if parts[0] in flow.strings else None
    if kind in ("BinOp", "AugAssign") and node.text in ("+", "*", "%"):
        if node in flow.strings or any([it.kind == "List" for it in parts]):
            return node if kind == "BinOp" else parts[-1], _COPY
    elif kind in _LOOPS and node.one("iter") in flow.strings:
        return node.one("iter"), _LETTERS
    return None


def _call(node: Node) -> tuple[Node, int] | None:
    function, given = node.parts[0], [it for it in node.parts[1:] if it.kind != "keyword"]
    name = function.text
    if name in _BY_RESULT:
        return node, _BY_RESULT[name]
    if name == "text" and given[2:]:
        return given[0], _DRAW
    if name in _BY_ARGUMENT and len(given) == 1 and given[0].kind != "Comp":
        return given[0], _BY_ARGUMENT[name]
    if name in _BY_OWNER and function.kind == "Attribute" and (given or name != "pop"):
        return function.parts[0], _BY_OWNER[name]
    return None


class Bulk:
    """`calls` has a function for each use. `us` is what they came to, by the `trail`'s last site.

    These are the costs at worst, as when a search finds nothing, so no game is stopped for them.
    """

    def __init__(self, trail: list[int]) -> None:
        self.us: dict[int, int] = {}
        self.calls = [self._taker(use, trail) for use in range(_DRAW + 1)]
        self._texts: list[int] = []  # hashed: the screen keeps those that it drew lately
        self._glyphs: set[str] = set()  # and each letter

    def _taker(self, use: int, trail: list[int]) -> Callable[[Any], Any]:
        def take(value: Any) -> Any:
            if type(value) in _SIZED and trail:
                self.us[trail[-1]] = self.us.get(trail[-1], 0) + self._cost(use, value)
            return value

        return take

    def _cost(self, use: int, value: Any) -> int:
        kind = type(value)
        count = abs((value.stop - value.start) // value.step) if kind is range else len(value)
        if use == _DRAW:
            return self._drawing(value) if kind is str else 0
        if kind is str:
            if use in (_LETTER, _COPY):
                return _ONE_LETTER if use == _LETTER else int(NEW_STRING)
            return count // 3 if use in (_SEEK, _COUNT) else count * _ONE_LETTER
        if use == _PIECES:
            return count * int(NEW_STRING)
        if not count or use in (_LETTER, _LETTERS):
            return 0
        has_tuples = kind is not range and type(next(iter(value))) is tuple
        if use == _LOOK_UP or (use == _SEEK and kind in (set, dict)):
            return 2 * count * has_tuples  # places on a grid hash alike, so most are compared
        each = _EACH[use] * (2 if has_tuples and use in (_SEEK, _SORT, _COUNT) else 1)
        return 15 + count * each * (len(bin(count)) - 2 if use == _SORT else 1) // 10

    def _drawing(self, text: str) -> int:
        cost = _GLYPH * min(len(text), _MOST_GLYPHS)
        if hash(text) not in self._texts:
            self._texts = self._texts[-11:] + [hash(text)]
            known = len(self._glyphs)
            self._glyphs.update(text[:_MOST_GLYPHS])
            cost += _NEW_TEXT + _NEW_GLYPH * (len(self._glyphs) - known)
        return cost
