"""Dicts that keep their keys in other orders. A Pico keeps none, so right work is right in each."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Order = Callable[[Any], Any]  # is given each dict that the work makes


class _Rising(dict):  # type: ignore[type-arg]
    is_falling = False

    def keys(self) -> Any:
        return sorted(super().keys(), key=repr, reverse=self.is_falling)

    def values(self) -> Any:
        return [self[key] for key in self.keys()]

    def items(self) -> Any:
        return [(key, self[key]) for key in self.keys()]

    def copy(self) -> Any:
        return type(self)(self.items())

    def __iter__(self) -> Any:
        return iter(self.keys())

    def __repr__(self) -> str:
        return "{" + ", ".join([f"{key!r}: {value!r}" for key, value in self.items()]) + "}"

    __str__ = __repr__


class _Falling(_Rising):
    is_falling = True


ORDERS: tuple[Order, ...] = (
    lambda made: made,
    lambda made: _Rising(made.items()),
    lambda made: _Falling(made.items()),
)
