"""Work whose cost depends on a value, as `sum(scores)` does. It is priced as the game runs.

All costs are microseconds, as in `costs`.
"""

from __future__ import annotations

from picofair_portable.meter.costs import NEW_STRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.meter.type_inference import Flow
    from picofair_portable.source.tree import Node

_SHIFT, _COPY, _COUNT, _SCAN, _LIST, _SEEK, _SORT, _HASH, _LOOK_UP = range(1, 10)
_TUPLE, _ANY, _ALL, _FIND, _PIECES, _LETTER, _LETTERS, _DRAW, _REVERSE = range(10, 19)
_FIRST = 0  # the first of two operands, which is kept until the second comes
_PAIRED = (_SEEK, _FIND, _SHIFT)
# For each item, in tenths.
_EACH = {_SHIFT: 1, _REVERSE: 1, _COPY: 7, _COUNT: 7, _FIND: 7, _SORT: 16, _HASH: 300}
_EACH.update({_SCAN: 20, _SEEK: 20, _ANY: 20, _ALL: 20, _LIST: 37, _TUPLE: 37})
# The tenths of each cost that a Pico takes at best, where that is more than one. Only so much
# counts towards stopping a game. A loop may end early, and keys may not hash alike.
_AT_BEST = {_SHIFT: 10, _REVERSE: 10, _SEEK: 10, _FIND: 10, _COUNT: 5, _SCAN: 8, _ANY: 8, _ALL: 8}
_AT_BEST.update({_LIST: 6, _TUPLE: 6, _SORT: 7, _LETTERS: 0, _LOOK_UP: 0})
_BY_ARGUMENT = {"list": _LIST, "tuple": _TUPLE, "set": _HASH, "sorted": _SORT, "extend": _COPY}
_BY_ARGUMENT.update({name: _SCAN for name in ("join", "max", "min", "sum")}, any=_ANY, all=_ALL)
_BY_OWNER = {"copy": _COPY, "count": _COUNT, "sort": _SORT, "reverse": _REVERSE, "add": _LOOK_UP}
_BY_BOTH = {"index": _FIND, "remove": _FIND, "insert": _SHIFT, "pop": _SHIFT}
_BY_RESULT = {"bytearray": _COPY, "bytes": _COPY, "split": _PIECES}
_LOOPS = ("For", "comprehension")
_SIZED = (list, tuple, str, set, dict, bytes, bytearray, range)
_PLAIN = (int, float, str, bool, type(None))
_TO_BEGIN = 15  # at most, however few the items
_MOST_TESTED = 5_000_000  # items, which is more than a board gets through before it restarts
_ONE_LETTER = 75  # from 40 to 130, by where MicroPython finds it among its names
_GLYPH, _NEW_GLYPH, _NEW_TEXT, _MOST_GLYPHS = 50, 300, 900, 9


def uses(tree: Node, flow: Flow) -> dict[Node, list[int]]:
    """Return the expressions whose values decide a cost, each with what is done to it."""
    found: dict[Node, list[int]] = {}
    for node in tree.walk("AugAssign", "BinOp", "Call", "Compare", "Subscript", *_LOOPS):
        for operand, use in _uses(node, flow) if node.role != "decorator_list" else ():
            found.setdefault(operand, []).append(use)
    return found


def _uses(node: Node, flow: Flow) -> list[tuple[Node, int]]:
    kind, parts = node.kind, node.parts
    if kind == "Call":
        return _call(node, flow)
    if kind == "Compare" and node.text in ("in", "not in"):
        return [(parts[0], _FIRST), (parts[1], _SEEK)] if len(parts) == 2 else []
    if kind == "Subscript":
        if parts[-1].kind in ("Slice", "Other"):
            return [] if node.is_target() else [(node, _COPY)]
        if parts[-1].kind == "Tuple" or parts[2:]:
            return [(parts[0], _LOOK_UP)]
        return [(parts[0], _LETTER)] if parts[0] in flow.strings else []
    if kind in ("BinOp", "AugAssign") and node.text in ("+", "*", "%"):
        if node in flow.strings or any([part.kind == "List" for part in parts]):
            return [(node if kind == "BinOp" else parts[-1], _COPY)]
    elif kind in _LOOPS and node.one("iter") in flow.strings:
        return [(node.one("iter"), _LETTERS)]
    return []


def _call(node: Node, flow: Flow) -> list[tuple[Node, int]]:
    function, arguments = node.parts[0], [part for part in node.parts[1:] if part.kind != "keyword"]
    name = function.text
    if function.kind == "Attribute":
        if name in _BY_OWNER:
            return [(function.parts[0], _BY_OWNER[name])]
        if (
            name in _BY_BOTH
            and len(arguments) == 1 + (name == "insert")
            and arguments[0].kind != "Comp"
        ):
            return [(function.parts[0], _FIRST), (arguments[0], _BY_BOTH[name])]
    if name == "text" and arguments[2:]:
        return [(arguments[0], _DRAW)]
    if name in flow.functions:  # its own statements are counted
        return []
    if name in _BY_RESULT:
        return [(node, _BY_RESULT[name])]
    if name in _BY_ARGUMENT and len(arguments) == 1 and arguments[0].kind != "Comp":
        return [(arguments[0], _BY_ARGUMENT[name])]
    return []


class Bulk:
    """Prices values as a game uses them.

    `calls` has a hook for each use, and `us` is what they came to, by the `trail`'s last site.
    `charge` is given the part that a Pico is sure to take. The rest adds up in `unsure_us`.

    `charge` hears of the part that a Pico is sure to price. The rest adds up in `unsure_us`.
    """

    def __init__(self, trail: list[int], charge: Callable[[int], None]) -> None:
        self.us: dict[int, int] = {}
        self.unsure_us = 0
        self.functions: set[str] = set()  # the names of the project's
        self._trail, self._charge = trail, charge
        self._firsts: list[Any] = []
        self.calls = [self._keep_first] + [self._pricer(use) for use in range(1, _REVERSE + 1)]
        self._texts: list[int] = []  # hashed: the screen keeps those that it drew lately
        self._glyphs: set[str] = set()  # and each letter

    def clear(self) -> None:
        self.us.clear()
        self._firsts.clear()
        self.unsure_us = 0

    def _keep_first(self, value: Any) -> Any:
        self._firsts.append(value)
        return value

    def _pricer(self, use: int) -> Callable[[Any], Any]:
        trail, firsts, is_paired = self._trail, self._firsts, use in _PAIRED

        def price(value: Any) -> Any:
            items, other = value, None
            if is_paired:
                first = firsts.pop() if firsts else None  # a generator may pause between the two
                items, other = (value, first) if use == _SEEK else (first, value)
            if type(items) in _SIZED and trail:
                cost, tenths = self._cost(use, items, other)
                sure = max(cost - _TO_BEGIN, 0) * tenths // 10
                self.us[trail[-1]] = self.us.get(trail[-1], 0) + cost
                self.unsure_us += cost - sure
                if sure:
                    self._charge(sure)
            return value

        return price

    def _cost(self, use: int, items: Any, other: Any) -> tuple[int, int]:
        """Return the likely cost, and how many tenths of that it takes at best."""
        kind, at_best = type(items), _AT_BEST.get(use, 1)
        count = max((items.stop - items.start) // items.step, 0) if kind is range else len(items)
        if use == _DRAW:
            return self._drawing(items) if kind is str else 0, at_best
        if kind in (str, bytes, bytearray) and use in (_SEEK, _FIND, _COUNT):
            return (count if use == _COUNT else _letters_passed(items, other)) // 3, at_best
        if kind is str:
            if use in (_LETTER, _COPY):
                return _ONE_LETTER if use == _LETTER else int(NEW_STRING), at_best
            return count * _ONE_LETTER, 0 if use in (_ANY, _LETTERS) else 1
        if use == _PIECES:
            return (count - items.count("")) * int(NEW_STRING) if kind is list else 0, at_best
        if not count or use in (_LETTER, _LETTERS) or (use == _TUPLE and kind is tuple):
            return 0, 0
        has_tuples = kind is not range and type(next(iter(items))) is tuple
        if use == _LOOK_UP or (use in _PAIRED and kind in (set, dict)):
            return 2 * count * has_tuples, 0  # places on a grid hash alike, so most are compared
        each = _EACH[use]
        if use in (_SEEK, _FIND):
            each *= 2 if has_tuples and type(other) is tuple else 1
            count = self._items_passed(items, count, other)
        elif use == _SHIFT:
            count = (-other if other < 0 else count - other) if type(other) is int else 0
            count = min(max(count, 0), len(items))
        elif use in (_ANY, _ALL):
            count = self._items_tested(items, use == _ANY)
        elif use in (_SORT, _COUNT):
            each *= (2 if has_tuples else 1) * (len(bin(count)) - 2 if use == _SORT else 1)
        return _TO_BEGIN + count * each // 10, at_best

    def _items_passed(self, items: Any, count: int, sought: Any) -> int:
        """Count the items that a search passes, without running the student's `__eq__` twice."""
        if type(items) is range:
            steps = (sought - items.start) // items.step if type(sought) is int else count
            return steps if 0 <= steps < count else count
        if "__eq__" in self.functions and not (type(sought) in _PLAIN and type(items[0]) in _PLAIN):
            return 0
        return int(items.index(sought)) if sought in items else count

    def _items_tested(self, items: Any, ending: bool) -> int:
        """Count the items that `any` or `all` tests before one ends it."""
        has_own_truth = "__bool__" in self.functions or "__len__" in self.functions
        count = 0
        for item in items:
            if (has_own_truth and type(item) not in _PLAIN) or bool(item) is ending:
                break
            count += 1
            if count == _MOST_TESTED:
                break
        return count

    def _drawing(self, text: str) -> int:
        cost = _GLYPH * min(len(text), _MOST_GLYPHS)
        if hash(text) not in self._texts:
            self._texts = self._texts[-11:] + [hash(text)]
            known = len(self._glyphs)
            self._glyphs.update(text[:_MOST_GLYPHS])
            cost += _NEW_TEXT + _NEW_GLYPH * (len(self._glyphs) - known)
        return cost


def _letters_passed(text: Any, sought: Any) -> int:
    """Count the letters, or the bytes, that a search passes."""
    is_alike = type(sought) is (str if type(text) is str else bytes)
    place: int = text.find(sought) if is_alike else 0
    return len(text) if place < 0 else place
