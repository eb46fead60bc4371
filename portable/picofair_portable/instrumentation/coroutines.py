"""What a script calls once `resumable.py` has rewritten it.

A function that may wait is a generator function inside a plain wrapper. The script's own calls
reach the generator, and so can be suspended. Any other caller, such as `sorted` with its key or
`print` with a `__str__`, gets the wrapper, which runs the generator to its end in place.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable
    from typing import Any

    Steps = Generator[bool, bool | None, Any]
    Thunk = Callable[[], Steps]

# MicroPython's functions take no attributes, so each name has a wrapper compiled for it.
_WRAPPER = """def make(__steps__):
    def {name}(*args, **kwargs):
        return __run__(__steps__, args, kwargs)
    return {name}"""


class CannotWaitError(RuntimeError):
    """A wait for a press or a line came where the script cannot be suspended."""


class Frame:
    """A call or a file that may be suspended. The debugger reads here what it did not see."""

    site: int | None = None  # of the statement in which it last could have waited
    readers: tuple[Any, ...] = ()  # its report of READERS: a site, then the functions

    def __init__(self, number: int, name: str | None) -> None:
        self.number, self.name = number, name  # a file's has no name


class Coroutines:
    """One for each run of a script. `on_skip` hears of each wait that had to be cut short."""

    def __init__(self, on_skip: Callable[[], None]) -> None:
        self.depth = 0  # of the script's calls
        self.frames: list[Frame] = []  # outermost first
        self._frame_count = 0
        self._on_skip = on_skip
        self._wants_steps = False
        self._globals: dict[str, Any] = {"__run__": self._enter}  # by which a wrapper is known
        self._makers: dict[str, Any] = {}
        self._conditions: list[Thunk] = []
        self._returned: list[Any] = []  # in MicroPython, a lambda that yields returns nothing

    def hooks(self) -> dict[str, Any]:
        return {
            "__resumable__": self.resumable,
            "__resumable_lambda__": self._resumable_lambda,
            "__returns__": self._returned.append,
            "__invoke__": self._invoke,
            "__at__": self._note_site,
            "__keep__": self._keep_readers,
            "__only_if__": self._only_if,
            "__list_of__": lambda items: self._collect(items, list),
            "__set_of__": lambda items: self._collect(items, set),
            "__dict_of__": lambda items: self._collect(items, dict),
            "__until_true__": lambda items: self._collect(items, list, True),
            "__until_false__": lambda items: self._collect(items, list, False),
        }

    def resumable(self, steps: Callable[..., Steps]) -> Callable[..., Any]:
        """Wrap a generator function, so that it can be called as a plain one too."""
        name = steps.__name__
        if name not in self._makers:
            made: dict[str, Any] = {}
            exec(_WRAPPER.format(name=name), self._globals, made)
            self._makers[name] = made["make"]
        wrapper: Callable[..., Any] = self._makers[name](steps)
        return wrapper

    def framed(self, steps: Steps, name: str | None = None) -> Steps:
        """Run the function of this name, or else a file, with a frame for as long as it lasts."""
        self._frame_count += 1
        frame = Frame(self._frame_count, name)
        self.frames.append(frame)
        self.depth += bool(name)
        try:
            return (yield from steps)
        finally:
            self.depth -= bool(name)
            self.frames.remove(frame)

    def in_place(self, steps: Steps) -> Any:
        """Run a generator to its end. A sleep is put off until the script can be suspended."""
        try:
            may_skip = next(steps)
            while may_skip:
                self._on_skip()
                may_skip = steps.send(True)
            steps.throw(CannotWaitError())
        except StopIteration as finished:
            return finished.value
        raise CannotWaitError

    def _resumable_lambda(self, steps: Callable[..., Steps]) -> Callable[..., Any]:
        def function(*args: Any, **kwargs: Any) -> Steps:
            return self._value_of(steps(*args, **kwargs))

        return self.resumable(function)

    def _value_of(self, steps_of_a_lambda: Steps) -> Steps:
        yield from steps_of_a_lambda
        return self._returned.pop()

    def _enter(self, function: Callable[..., Steps], args: Any, kwargs: Any) -> Any:
        wants_steps, self._wants_steps = self._wants_steps, False
        steps = self.framed(function(*args, **kwargs), function.__name__)
        return steps if wants_steps else self.in_place(steps)

    def _note_site(self, site: int) -> None:
        self.frames[-1].site = site

    def _keep_readers(self, *report: Any) -> None:
        self.frames[-1].readers = report

    def _invoke(self, function: Any, site: int | None = None) -> Callable[..., Steps]:
        """Return something that takes this one's arguments, and gives a generator."""
        if site is not None:
            self.frames[-1].site = site

        def call(*args: Any, **kwargs: Any) -> Steps:
            if self._is_wrapper(function):
                self._wants_steps = True
                steps: Steps = function(*args, **kwargs)
                return steps
            if isinstance(function, type) and self._can_construct(function):
                return self._construct(function, args, kwargs)
            return _finished(function(*args, **kwargs))

        return call

    def _is_wrapper(self, function: Any) -> bool:
        is_a_function = type(function).__name__ in ("bound_method", "closure", "function", "method")
        return is_a_function and getattr(function, "__globals__", None) is self._globals

    def _can_construct(self, kind: type) -> bool:
        """Only a class that is built on none of Python's own can be made in two steps."""
        classes = [kind]
        for current in classes:
            if "__module__" not in current.__dict__ or "__new__" in current.__dict__:
                return False
            classes += [base for base in current.__bases__ if base is not object]
        return self._is_wrapper(getattr(kind, "__init__", None))

    def _construct(self, kind: Any, args: Any, kwargs: Any) -> Steps:
        instance = object.__new__(kind)
        yield from self._invoke(kind.__init__)(instance, *args, **kwargs)
        return instance

    def _only_if(self, condition: list[Thunk]) -> bool:
        """Put a comprehension's test by, for `_collect` to run."""
        self._conditions += condition
        return True

    def _collect(self, items: Iterable[list[Thunk]], kind: Any, until: bool | None = None) -> Steps:
        """Run a comprehension. Each item is a thunk for its value, or one for a key and a value."""
        collected = []
        for thunks in items:
            conditions, self._conditions = self._conditions, []
            for condition in conditions:
                if not (yield from self._value_of(condition())):
                    break
            else:
                values = []
                for thunk in thunks:
                    values.append((yield from self._value_of(thunk())))
                collected.append(values if kind is dict else values[0])
                if until is not None and bool(values[0]) == until:
                    break
        return kind(collected)


def _finished(value: Any) -> Steps:
    return value
    yield
