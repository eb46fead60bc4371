"""What a board says of its game. It may have come off a wire, so each value is checked on use."""

from dataclasses import dataclass
from typing import Any

_LARGEST = 10**9
_OWN_KEYS = ("game", "demo", "result")  # the console adds these to every game's state


class OddStateError(Exception):
    """The state is not what a scene needs, so it can only be shown as keys and values."""


@dataclass(frozen=True)
class Report:
    state: dict[str, Any]
    scores: dict[str, Any]
    settings: dict[str, Any]
    replay: bool = False

    @property
    def game(self) -> str:
        return str(self.state.get("game") or "")

    @property
    def demo(self) -> bool:
        return self.state.get("demo") is True

    @property
    def result(self) -> str:
        return str(self.state.get("result") or "")

    def others(self, *known: str) -> list[tuple[str, str]]:
        """The game's keys and values, as text."""
        hidden = _OWN_KEYS + known
        return [(key, repr(value)) for key, value in self.state.items() if key not in hidden]

    def has(self, key: str) -> bool:
        return self.state.get(key) is not None

    def text(self, key: str) -> str:
        return _text(self.state.get(key))

    def texts(self, key: str) -> list[str]:
        return [_text(it) for it in self._list(key)]

    def number(self, key: str, least: float = -_LARGEST, most: float = _LARGEST) -> float:
        value = self.state.get(key)
        if not (isinstance(value, int | float) and least <= value <= most):
            raise OddStateError
        return value

    def whole(self, key: str, least: int = 0, most: int = _LARGEST) -> int:
        return _whole(self.state.get(key), least, most)

    def wholes(self, key: str, most: int, count: int | None = None) -> tuple[int, ...]:
        values = self._list(key)
        if count not in (None, len(values)):
            raise OddStateError
        return tuple(_whole(it, 0, most) for it in values)

    def _list(self, key: str) -> list[object]:
        value = self.state.get(key)
        if not isinstance(value, list):
            raise OddStateError
        return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise OddStateError
    return value


def _whole(value: object, least: int, most: int) -> int:
    if not (type(value) is int and least <= value <= most):
        raise OddStateError
    return value
