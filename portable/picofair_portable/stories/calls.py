"""Records each call that a story makes on some work, and what came of it."""

from __future__ import annotations

from picofair_portable.errors import error_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.stories.types import Call, Checkpoint, Place, Plain

MISSING = {"missing": True}
LARGE = 1_000_000_000  # from here on a number goes as text, as JavaScript would round it
_SIMPLE = (int, str, bool, type(None))
_MOST_CALLS, _MOST_ITEMS, _DEEPEST = 20_000, 10_000, 12
_LAZY = ("generator", "range", "dict_view", "map", "filter", "zip")
_COMMON_ERRORS = (KeyError, IndexError, ValueError, TypeError, ZeroDivisionError, RuntimeError)
# What Python's own syntax can do with an object.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "str": str,
    "repr": repr,
    "len": len,
    "iter": lambda value: [part for part, _ in zip(value, range(_MOST_ITEMS))],
    "contains": lambda value, part: part in value,
    "getitem": lambda value, key: value[key],
    "eq": lambda value, other: value == other,
    "lt": lambda value, other: value < other,
    "le": lambda value, other: value <= other,
    "gt": lambda value, other: value > other,
    "ge": lambda value, other: value >= other,
    "add": lambda value, other: value + other,
    "sub": lambda value, other: value - other,
    "mul": lambda value, other: value * other,
}


class CallLog:
    """One story's calls. Only for the answer does it fill in `queries` and `places`."""

    def __init__(self, sandbox: Sandbox, work: Any, methods: set[str], is_the_answer: bool) -> None:
        self.calls: list[Call] = []
        self.errors: dict[int, BaseException] = {}  # by the index of the call
        self.queries: list[int] = []
        self.places: list[Place] = []
        self.checkpoints: list[Checkpoint] = []  # of the scripts that it runs
        self.frames = 0  # that have passed for those
        self.typed: list[str] = []  # the lines that input() has given to the latest call
        self.before_call: Callable[[], None] | None = None  # or before a script starts
        self.after_call: Callable[[], None] | None = None  # or after a checkpoint
        self.work, self.methods = work, methods
        self._sandbox, self._is_the_answer = sandbox, is_the_answer
        self._objects: list[Any] = []

    def record(
        self, owner: int | str, name: str, args: Any, kwargs: Any, action: Callable[..., Any]
    ) -> Any:
        """Make a call, or read a field if `args` is None. After an error, the story goes on."""
        index = len(self.calls)
        if index == _MOST_CALLS:
            raise RuntimeError(f"a story may make at most {_MOST_CALLS} calls")
        if self.before_call:
            self.before_call()
        state = None
        if self._is_the_answer:
            self.places.append(self._place())
            state = self._state(owner)
        arguments: list[Plain] | None = None if args is None else []
        if args or kwargs:
            args, kwargs = _without_proxies(args), _without_proxies(kwargs)
            arguments = [self.plain(argument) for argument in args]
            arguments += [{"named": [key, self.plain(kwargs[key])]} for key in sorted(kwargs)]
        self._sandbox.printed.take()  # which the story itself printed
        result = error = None
        self.typed = []
        try:
            result = action(*args or (), **kwargs)
            if type(result).__name__ in _LAZY:
                result = OPERATIONS["iter"](result)
        except Exception as raised:
            self.errors[index] = raised
            bases = [kind.__name__ for kind in _COMMON_ERRORS if isinstance(raised, kind)]
            error = [error_name(raised)] + bases
        plain_result = self.plain(result)
        if arguments and result is None:
            after = [self.plain(argument) for argument in args]
            if after != arguments[: len(args)]:
                plain_result = {"changed": after}
        printed = self._sandbox.printed.take()
        self.calls.append(
            {
                "owner": owner,
                "name": name,
                "arguments": arguments,
                "result": plain_result,
                "printed": printed,
                "error": error,
            }
        )
        if self.typed:
            self.calls[-1]["typed"] = self.typed
        if self.after_call:
            self.after_call()
        is_query = state and (result is not None or printed) and state == self._state(owner)
        if self._is_the_answer and (args is None or is_query):
            self.queries.append(index)
        return result if isinstance(result, _SIMPLE) else self._with_proxies(result)

    def plain(self, value: Any, depth: int = 0) -> Plain:
        """Return a value as JSON can carry it. A dict in the result has one key, for its kind."""
        if type(value) in (int, float) and not abs(value) < LARGE:
            return {"number" if abs(value) < 1e300 or type(value) is int else "odd": repr(value)}
        if type(value) in _SIMPLE or value is MISSING or isinstance(value, float):
            return value
        if depth > _DEEPEST:
            return {"odd": "..."}
        if isinstance(value, dict):
            pairs = [[self.plain(item, depth + 1) for item in pair] for pair in value.items()]
            return {"dict": sorted(pairs, key=repr)}
        if self._is_students(value):
            return {"object": [type(value).__name__, self._number(value)]}
        if isinstance(value, (list, tuple, set, frozenset)):
            items = [self.plain(item, depth + 1) for item in list(value)[:_MOST_ITEMS]]
            if isinstance(value, (set, frozenset)):
                return {"set": sorted(items, key=repr)}
            return items if isinstance(value, list) else {"tuple": items}
        return {"odd": "a function" if callable(value) else repr(value)[:200]}

    def _place(self) -> Place:
        """Return the line of the teacher's story that is making this call."""
        monitor = self._sandbox.monitor
        for site in reversed(monitor.trail):
            source, node, _ = monitor.sites[site]
            if source not in self._sandbox.own:
                return {"file": source.name, "line": node.line}
        return {"file": None, "line": None}

    def _is_students(self, value: object) -> bool:
        return getattr(type(value), "__module__", None) in self._sandbox.loaded

    def _number(self, value: object) -> int:
        for number in range(len(self._objects) - 1, -1, -1):
            if self._objects[number] is value:
                return number
        self._objects.append(value)
        return len(self._objects) - 1

    def _with_proxies(self, value: Any) -> Any:
        if self._is_students(value):
            return Proxy(self, value, self._number(value))
        if type(value) in (list, tuple):
            return type(value)(
                [self._with_proxies(item) if self._is_students(item) else item for item in value]
            )
        return None if value is MISSING else value

    def _state(self, number: int | str) -> str | None:
        """Return text that changes whenever an object does. A class has none."""
        if not isinstance(number, int):
            return None
        count = len(self._objects)
        own = self._objects[number].__dict__
        if all([type(value) in _SIMPLE for value in own.values()]):
            return repr(own)  # as most are, and far quicker
        fields = [self.plain(own)]
        for value in fields:  # and those of the objects that it holds
            if len(fields) < 50:
                text = repr(value)
                numbers = range(len(self._objects)) if "'object'" in text else ()
                held = [at for at in numbers if f", {at}]}}" in text]
                fields += [self.plain(self._objects[at].__dict__) for at in held if at != number]
        del self._objects[count:]
        return repr(fields)


class Proxy:
    """Stands for one of the student's objects, for a class, or for all of the work."""

    def __init__(self, log: CallLog, target: Any, owner: int | str) -> None:
        object.__setattr__(self, "_proxied", (log, target, owner))

    def __getattr__(self, name: str) -> Any:
        log, target, owner = self._proxied
        if owner == "" and isinstance(getattr(target, name, None), type):
            return Proxy(log, getattr(target, name), name)
        if name not in log.methods and not callable(
            getattr(target if owner == "" else type(target), name, 0)
        ):
            usual = getattr(log.work, name, MISSING) if name.isupper() else MISSING
            return log.record(owner, name, None, {}, lambda: getattr(target, name, usual))

        def action(*args: Any, **kwargs: Any) -> Any:
            return getattr(target, name)(*args, **kwargs)

        def call(*args: Any, **kwargs: Any) -> Any:
            return log.record(owner, name, args, kwargs, action)

        object.__setattr__(self, name, call)
        return call

    def __setattr__(self, name: str, value: Any) -> None:
        log, target, owner = self._proxied
        log.record(owner, f"{name} =", (value,), {}, lambda value: setattr(target, name, value))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        log, target, owner = self._proxied
        return log.record("", owner, args, kwargs, target)

    def __bool__(self) -> bool:
        return True

    def __hash__(self) -> int:
        return id(_without_proxies(self))


def _operation(name: str) -> Callable[..., Any]:
    def method(self: Proxy, *args: Any) -> Any:
        log, target, owner = self._proxied
        result = log.record(
            owner, f"__{name}__", args, {}, lambda *args: OPERATIONS[name](target, *args)
        )
        if name == "iter":
            return iter(result or ())
        return result or {"str": "", "repr": "", "len": 0}.get(name, result)

    return method


for _name in OPERATIONS:
    setattr(Proxy, f"__{_name}__", _operation(_name))


def _without_proxies(value: Any) -> Any:
    """Return the real objects. A list with no proxy is not copied, so the work may change it."""
    if isinstance(value, Proxy):
        _, target, _ = value._proxied
        return target
    if isinstance(value, dict):
        inside = any(isinstance(item, (Proxy, list)) for item in value.values())
        return {key: _without_proxies(item) for key, item in value.items()} if inside else value
    if isinstance(value, tuple) or (
        isinstance(value, list) and any(isinstance(item, Proxy) for item in value)
    ):
        return (tuple if isinstance(value, tuple) else list)(
            [_without_proxies(item) for item in value]
        )
    return value
