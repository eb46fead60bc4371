"""A game's `state` may hold anything, and the desktop has to be told it in JSON."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console
    from picofair.types import State

_DEEPEST = 8  # a Pico allows few nested calls
_INFINITY = float("inf")
# Most values are these, and a board is spared a call for each. On a Pico a bool is no int.
_SIMPLE = (int, str, bool, type(None))


def report(console: "Console") -> "State":
    state = plain(console.game.state)
    told = state if isinstance(state, dict) else {"state": state}
    told.update(game=console.name, demo=console.demo, result=console.result)
    return told


def plain(value: "Any", depth: int = 0) -> "Any":
    """Only what JSON can carry: a set becomes a list, and anything stranger becomes text."""
    if isinstance(value, _SIMPLE):
        return value
    if isinstance(value, float):
        return value if -_INFINITY < value < _INFINITY else str(value)
    _check(depth)
    if isinstance(value, dict):
        return {
            str(key): it if isinstance(it, _SIMPLE) else plain(it, depth + 1)
            for key, it in value.items()
        }
    if isinstance(value, (list, tuple)):
        items = [it if isinstance(it, _SIMPLE) else plain(it, depth + 1) for it in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (set, frozenset)):
        return sorted([plain(it, depth + 1) for it in value], key=str)
    return repr(value)


def copy(value: "Any", depth: int = 0) -> "Any":
    """Equal to the state for as long as nothing in it changes, even in place."""
    _check(depth)
    if isinstance(value, dict):
        return {
            key: it if isinstance(it, _SIMPLE) else copy(it, depth + 1) for key, it in value.items()
        }
    if isinstance(value, (list, tuple)):
        items = [it if isinstance(it, _SIMPLE) else copy(it, depth + 1) for it in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (set, bytearray)):
        return type(value)(value)
    return value


def _check(depth: int) -> None:
    if depth > _DEEPEST:
        raise ValueError(f"self.state should hold lists and dicts at most {_DEEPEST} deep")
