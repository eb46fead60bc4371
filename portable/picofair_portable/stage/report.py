"""What a board says of its game. It may have come off a wire, so each value is checked on use."""

from __future__ import annotations

from picofair_portable.messages import show
from picofair_portable.stage.game_info import GameInfo, info_for, own_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair.types import State

_LARGEST = 10**30  # a student's class may be very wrong, and is still to be shown


class OddStateError(Exception):
    """The state is not what a scene needs, so it can only be shown as keys and values."""


class Report:
    def __init__(
        self, state: State, scores: State, settings: State, infos: Sequence[GameInfo], replay: bool
    ) -> None:
        # Copies, so that the next report can be compared with this one.
        self.state, self.scores, self.settings = dict(state), dict(scores), dict(settings)
        self.infos, self.replay = infos, replay
        self.game = str(state.get("game") or "")
        self.demo = state.get("demo") is True
        self.result = str(state.get("result") or "")
        self.info = info = info_for(state, infos)
        # A student's game may be built on one of ours, but has a name of its own.
        self.is_ours = info is not None and info.name == self.game
        self.title = show(info.title) if info and self.is_ours else self.game

    def values(self) -> list[tuple[str, str]]:
        """Return the game's keys and values, as text."""
        return [(key, repr(self.state[key])) for key in own_keys(self.state, None)]

    def extras(self) -> list[str]:
        """Return what a student has added to the state of a game of ours."""
        return [f"{key}  {self.state[key]!r}" for key in own_keys(self.state, self.info)]

    def scores_of(self, game: str) -> list[tuple[str, str]]:
        """Return a game's best score and its tallies, as text."""
        start = f"{game.lower()}."
        keys = sorted(key for key in self.scores if key.startswith(start))
        return [(key[len(start) :], str(self.scores[key])) for key in keys]

    def has(self, key: str) -> bool:
        return self.state.get(key) is not None

    def text(self, key: str) -> str:
        return _text(self.state.get(key))

    def texts(self, key: str) -> list[str]:
        return [_text(value) for value in self._list(key)]

    def number(self, key: str, least: float = -_LARGEST, most: float = _LARGEST) -> float:
        return _number(self.state.get(key), least, most)

    def numbers(self, key: str, count: int) -> list[float]:
        values = self._list(key)
        if len(values) != count:
            raise OddStateError
        return [_number(value, -_LARGEST, _LARGEST) for value in values]

    def whole(self, key: str, least: int = 0, most: int = _LARGEST) -> int:
        return _whole(self.state.get(key), least, most)

    def wholes(self, key: str, most: int, count: int | None = None) -> tuple[int, ...]:
        values = self._list(key)
        if count not in (None, len(values)):
            raise OddStateError
        return tuple(_whole(value, 0, most) for value in values)

    def _list(self, key: str) -> Sequence[object]:
        value = self.state.get(key)
        if not isinstance(value, (list, tuple)):
            raise OddStateError
        return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise OddStateError
    return value


def _number(value: object, least: float, most: float) -> float:
    if not (isinstance(value, (int, float)) and least <= value <= most):
        raise OddStateError
    return value


def _whole(value: object, least: int, most: int) -> int:
    if not (type(value) is int and least <= value <= most):
        raise OddStateError
    return value
