"""A game's state in words. State comes off a wire, so any value may be missing or odd."""

import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from picofair.models import DogTrack

State = Mapping[str, Any]

_WIDEST = 76  # characters in a line
_MOST_KEYS = 12  # of a game of your own
_LONGEST_LANE = 32
_CONSOLES_KEYS = ("game", "demo", "result")


def lines(state: State) -> list[str]:
    """A title, a few lines about the game, and its result if it has one. All are plain text."""
    if not isinstance(state, Mapping) or state.get("game") is None:
        return []
    name = _text(state["game"])
    title, describe = _GAMES.get(name, (name, _own_game))
    told = [title + (" (demo)" if state.get("demo") is True else ""), *describe(state)]
    if state.get("result") is not None:
        told.append(_text(state["result"]))
    return [_shorten(plain(line)) for line in told]


def plain(text: str) -> str:
    """Spell out control characters, so that a terminal shows them rather than obeys them."""
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in text)


def _menu(state: State) -> list[str]:
    item, label = state.get("item"), state.get("label")
    items = _list(state, "items") or [item]
    first = max(items.index(item) - 5, 0) if item in items else 0
    row = " ".join(f"[{_text(it)}]" if it == item else _text(it) for it in items[first:])
    return [row] if label in (item, None) else [row, f"{_text(item)}: {_text(label)}"]


def _lander(state: State) -> list[str]:
    burning = state.get("burning")
    return [
        f"Time      {_number(state.get('second')):>4} s",
        f"Altitude  {_number(state.get('altitude')):>4} m",
        f"Velocity  {_number(state.get('velocity')):>4} m/s  (safe: {_number(state.get('safe'))})",
        f"Fuel      {_number(state.get('fuel')):>4}"
        + (f"      (burning {_number(burning)})" if burning else ""),
    ]


def _dogs(state: State) -> list[str]:
    size, backed = state.get("size"), _dog(state.get("backed"))
    if state.get("phase") == "size":
        return [f"Choose the track: {_number(size)} squares"]
    lanes = []
    for name, place in zip(DogTrack.NAMES, [*_list(state, "places"), *[None] * 3], strict=False):
        lane = _lane(size, place, _list(state, "traps"), name[0])
        lanes.append(f"{name:5} {lane}" + (" <" if name == backed else ""))
    if state.get("phase") == "back":
        return [*lanes, f"Back a dog: {backed}"]
    if state.get("phase") == "over":
        return [*lanes, f"You backed {backed}"]
    turn = f"Round {_number(state.get('round'))}: {_dog(state.get('dog'))} "
    if state.get("phase") == "trap":
        return [*lanes, turn + "hits a trap"]
    return [*lanes, turn + f"spins {_number(state.get('spin'))}"]


def _lane(size: object, place: object, traps: list[Any], initial: str) -> str:
    if not (isinstance(size, int) and 0 < size <= _LONGEST_LANE):
        return f"on square {_number(place)}"
    squares = (initial if at == place else "x" if at in traps else "." for at in range(size))
    return "|" + "".join(squares) + "|"


def _dog(number: object) -> str:
    return next((name for dog, name in enumerate(DogTrack.NAMES) if dog == number), "?")


def _chase(state: State) -> list[str]:
    radius, cat, mouse = (
        _number(state.get(key), 2) for key in ("cat_radius", "cat_angle", "mouse_angle")
    )
    sees = state.get("sees")
    return [
        f"Cat    radius {radius} m, angle {cat} rad",
        f"Mouse  radius 1.00 m, angle {mouse} rad",
        *([f"The cat {'sees' if sees else 'cannot see'} the mouse"] if sees is not None else []),
        "Choose a start" if state.get("phase") == "choose" else _text(state.get("status")),
    ]


def _own_game(state: State) -> list[str]:
    keys = sorted((key for key in state if key not in _CONSOLES_KEYS), key=str)
    told = [f"{_text(key)}: {_value(state[key])}" for key in keys[:_MOST_KEYS]]
    return told + [f"and {len(keys) - _MOST_KEYS} more"] * (len(keys) > _MOST_KEYS)


def _list(state: State, key: str) -> list[Any]:
    value = state.get(key)
    return list(value) if isinstance(value, list | tuple) else []


def _number(value: object, decimals: int = 0) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        return "?"
    if abs(value) >= 1e9 or (isinstance(value, float) and not decimals):
        return f"{value:g}"
    return f"{value:.{decimals}f}"


def _text(value: object) -> str:
    return "?" if value is None else _value(value)


def _value(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return value[: _WIDEST + 1] if isinstance(value, str) else reprlib.repr(value)


def _shorten(line: str) -> str:
    return line if len(line) <= _WIDEST else line[: _WIDEST - 3] + "..."


_GAMES: dict[str, tuple[str, Callable[[State], list[str]]]] = {
    "menu": ("Menu", _menu),
    "lander": ("Lunar lander", _lander),
    "dogs": ("Dog race", _dogs),
    "chase": ("Cat and mouse", _chase),
    "pattern": ("Test pattern", _own_game),
    "fault": ("Something went wrong", _own_game),
}
