"""As much of pytest and unittest as a student's first tests need. A Pico has neither."""

from __future__ import annotations

from picofair_portable.interpreter.stand_ins import Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def modules() -> dict[str, Any]:
    mark = Module({"parametrize": _parametrize})
    return {
        "pytest": Module({"approx": _Approx, "raises": _Raises, "mark": mark}),
        "unittest": Module({"TestCase": _TestCase, "main": lambda *_given, **_named: None}),
    }


class _Approx:
    def __init__(self, value: Any, rel: float = 1e-6, abs: float = 1e-12) -> None:
        self._value, self._rel, self._abs = value, rel, abs

    def __eq__(self, other: Any) -> bool:
        value = self._value
        if isinstance(value, (list, tuple)):
            pairs = zip(value, other)
            return len(other) == len(value) and all(
                _Approx(a, self._rel, self._abs) == b for a, b in pairs
            )
        return bool(abs(other - value) <= max(self._rel * abs(value), self._abs))


class _Raises:
    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __enter__(self) -> _Raises:
        return self

    def __exit__(self, kind: Any, error: Any, _traceback: Any) -> bool:
        if kind is None:
            raise AssertionError("nothing was raised")
        self.value = self.exception = error
        return isinstance(error, self._kind)


def _parametrize(names: Any, cases: Any) -> Callable[[Any], Any]:
    """Return a decorator that runs a test on every case. They count as one test."""
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    cases = [dict(zip(names, case if names[1:] else [case])) for case in cases]
    return lambda test: (
        lambda *given, **more: [test(*given, **dict(more, **case)) for case in cases]
    )


class _TestCase:
    def assertRaises(self, kind: Any, *call: Any) -> _Raises:
        if call:
            with _Raises(kind):
                call[0](*call[1:])
        return _Raises(kind)

    def assertAlmostEqual(
        self, one: float, other: float, places: int = 7, msg: str = "", delta: float = 0
    ) -> None:
        if not abs(one - other) <= (delta or 0.5 * 10**-places):
            raise AssertionError(msg or f"{one!r} is not near {other!r}.")


def _assertion(count: int, holds: Callable[..., Any]) -> Callable[..., None]:
    def method(_self: object, *given: Any, msg: str = "") -> None:
        if not holds(*given[:count]):
            values = " and ".join([repr(value) for value in given[:count]])
            raise AssertionError(msg or f"This assert is not true of {values}.")

    return method


for _name, _count, _holds in (
    ("True", 1, bool),
    ("False", 1, lambda value: not value),
    ("IsNone", 1, lambda value: value is None),
    ("IsNotNone", 1, lambda value: value is not None),
    ("Equal", 2, lambda a, b: a == b),
    ("NotEqual", 2, lambda a, b: a != b),
    ("Less", 2, lambda a, b: a < b),
    ("LessEqual", 2, lambda a, b: a <= b),
    ("Greater", 2, lambda a, b: a > b),
    ("GreaterEqual", 2, lambda a, b: a >= b),
    ("Is", 2, lambda a, b: a is b),
    ("In", 2, lambda a, b: a in b),
    ("NotIn", 2, lambda a, b: a not in b),
    ("IsInstance", 2, isinstance),
):
    setattr(_TestCase, f"assert{_name}", _assertion(_count, _holds))
