"""Writes down each call that a story makes on some work, and what came of it.

An entry is [owner, name, arguments, result, printed, error]. The owner is an object's number, a
class's name, or "". Reading a field has None for its arguments. The error is the names of its
class and of those that it builds on.
"""

from __future__ import annotations

from picofair_portable.projects.project import WORK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.sandbox.sandbox import Sandbox

MISSING = {"missing": True}
LARGE = 1_000_000_000  # from here on a number goes as text, as JavaScript would round it
_SIMPLE = (int, str, bool, type(None))
_MOST_CALLS, _MOST_ITEMS, _DEEPEST = 20_000, 10_000, 12
_COMMON_ERRORS = (KeyError, IndexError, ValueError, TypeError, ZeroDivisionError, RuntimeError)
# What Python's own syntax can do with an object.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "str": str,
    "repr": repr,
    "len": len,
    "iter": lambda it: [part for part, _ in zip(it, range(_MOST_ITEMS))],
    "contains": lambda it, part: part in it,
    "getitem": lambda it, key: it[key],
    "eq": lambda it, other: it == other,
    "lt": lambda it, other: it < other,
    "le": lambda it, other: it <= other,
    "gt": lambda it, other: it > other,
    "ge": lambda it, other: it >= other,
    "add": lambda it, other: it + other,
    "sub": lambda it, other: it - other,
    "mul": lambda it, other: it * other,
}


class Log:
    """Of the answer, it also notes which calls are `looks`, that change nothing, and the `places`
    where the story makes each.
    """

    def __init__(self, sandbox: Sandbox, methods: set[str], is_the_answer: bool) -> None:
        self.entries: list[list[Any]] = []
        self.errors: dict[int, BaseException] = {}  # by their entries' places
        self.looks: list[int] | None = [] if is_the_answer else None
        self.places: list[list[Any]] = []
        self.methods = methods
        self.work = sandbox.load(WORK)
        self._sandbox = sandbox
        self._objects: list[Any] = []

    def do(self, owner: Any, name: str, given: Any, named: Any, action: Callable[..., Any]) -> Any:
        """An error is written down, and the story goes on."""
        at, looks = len(self.entries), self.looks
        if at == _MOST_CALLS:
            raise RuntimeError(f"a story may make at most {_MOST_CALLS} calls")
        if looks is not None:
            self.places.append(self._place())
        before = looks is not None and isinstance(owner, int) and self._insides(owner)
        told: Any = None if given is None else []
        result = error = None
        if given or named:
            given, named = _bare(given), _bare(named)
            told = [self.plain(it) for it in given]
            told += [{"named": [key, self.plain(named[key])]} for key in sorted(named)]
        self._sandbox.printed.take()  # which the story itself printed
        try:
            result = action(*given or (), **named)
            if type(result).__name__ in ("generator", "range", "dict_view", "map", "filter", "zip"):
                result = OPERATIONS["iter"](result)
        except Exception as raised:
            self.errors[at] = raised
            error = [type(raised).__name__] + [
                it.__name__ for it in _COMMON_ERRORS if isinstance(raised, it)
            ]
        seen = self.plain(result)
        if (
            told
            and result is None
            and (after := [self.plain(it) for it in given]) != told[: len(given)]
        ):
            seen = {"changed": after}
        printed = self._sandbox.printed.take()
        self.entries.append([owner, name, told, seen, printed, error])
        shows = before and (result is not None or printed) and before == self._insides(owner)
        if looks is not None and (given is None or shows):
            looks.append(at)
        return result if isinstance(result, _SIMPLE) else self._dressed(result)

    def plain(self, value: Any, depth: int = 0) -> Any:
        """As JSON can carry it."""
        if type(value) in (int, float) and not abs(value) < LARGE:
            return {"number" if abs(value) < 1e300 or type(value) is int else "odd": repr(value)}
        if type(value) in _SIMPLE or value is MISSING or isinstance(value, float):
            return value
        if depth > _DEEPEST:
            return {"odd": "..."}
        if isinstance(value, dict):
            pairs = [[self.plain(it, depth + 1) for it in pair] for pair in value.items()]
            return {"dict": sorted(pairs, key=repr)}
        if self._is_theirs(value):
            return {"object": [type(value).__name__, self._number(value)]}
        if isinstance(value, (list, tuple, set, frozenset)):
            items = [self.plain(it, depth + 1) for it in list(value)[:_MOST_ITEMS]]
            if isinstance(value, (set, frozenset)):
                return {"set": sorted(items, key=repr)}
            return items if isinstance(value, list) else {"tuple": items}
        return {"odd": "a function" if callable(value) else repr(value)[:200]}

    def _place(self) -> list[Any]:
        """The latest line to run that is not the work's own."""
        monitor = self._sandbox.monitor
        for site in reversed(monitor.trail):
            source, node, _ = monitor.sites[site]
            if source not in self._sandbox.own:
                return [source.name, node.line]
        return [None, None]

    def _is_theirs(self, value: object) -> bool:
        return getattr(type(value), "__module__", None) in self._sandbox.loaded

    def _number(self, value: object) -> int:
        for number in range(len(self._objects) - 1, -1, -1):
            if self._objects[number] is value:
                return number
        self._objects.append(value)
        return len(self._objects) - 1

    def _dressed(self, value: Any) -> Any:
        if self._is_theirs(value):
            return Watched(self, value, self._number(value))
        if type(value) in (list, tuple):
            return type(value)([self._dressed(it) if self._is_theirs(it) else it for it in value])
        return None if value is MISSING else value

    def _insides(self, number: int) -> str:
        count = len(self._objects)
        own = self._objects[number].__dict__
        if all([type(it) in _SIMPLE for it in own.values()]):
            return repr(own)  # as most are, and far quicker
        fields = [self.plain(own)]
        for it in fields:  # and those of the objects that it holds
            if len(fields) < 50:
                text = repr(it)
                numbers = range(len(self._objects)) if "'object'" in text else ()
                held = [at for at in numbers if f", {at}]}}" in text]
                fields += [self.plain(self._objects[at].__dict__) for at in held if at != number]
        del self._objects[count:]
        return repr(fields)


class Watched:
    """Passes for one of the student's objects, for a class, or for all of the work."""

    def __init__(self, log: Log, it: Any, owner: int | str) -> None:
        object.__setattr__(self, "_of", (log, it, owner))

    def __getattr__(self, name: str) -> Any:
        log, it, owner = self._of
        if owner == "" and isinstance(getattr(it, name, None), type):
            return Watched(log, getattr(it, name), name)
        if name not in log.methods and not callable(
            getattr(it if owner == "" else type(it), name, 0)
        ):
            usual = getattr(log.work, name, MISSING) if name.isupper() else MISSING
            return log.do(owner, name, None, {}, lambda: getattr(it, name, usual))

        def action(*given: Any, **named: Any) -> Any:
            return getattr(it, name)(*given, **named)

        def call(*given: Any, **named: Any) -> Any:
            return log.do(owner, name, given, named, action)

        object.__setattr__(self, name, call)
        return call

    def __setattr__(self, name: str, value: Any) -> None:
        log, it, owner = self._of
        log.do(owner, f"{name} =", (value,), {}, lambda value: setattr(it, name, value))

    def __call__(self, *given: Any, **named: Any) -> Any:
        log, it, owner = self._of
        return log.do("", owner, given, named, it)

    def __bool__(self) -> bool:
        return True

    def __hash__(self) -> int:
        return id(self._of[1])


def _operation(name: str) -> Callable[..., Any]:
    def method(self: Watched, *given: Any) -> Any:
        log, it, owner = self._of
        result = log.do(
            owner, f"__{name}__", given, {}, lambda *given: OPERATIONS[name](it, *given)
        )
        if name == "iter":
            return iter(result or ())
        return result or {"str": "", "repr": "", "len": 0}.get(name, result)

    return method


for _name in OPERATIONS:
    setattr(Watched, f"__{_name}__", _operation(_name))


def _bare(value: Any) -> Any:
    """A list with nothing of ours in it is passed as it is, so that the work may change it."""
    if isinstance(value, Watched):
        return value._of[1]
    if isinstance(value, dict):
        inside = any(isinstance(it, (Watched, list)) for it in value.values())
        return {key: _bare(it) for key, it in value.items()} if inside else value
    if isinstance(value, tuple) or (
        isinstance(value, list) and any(isinstance(it, Watched) for it in value)
    ):
        return (tuple if isinstance(value, tuple) else list)([_bare(it) for it in value])
    return value
