"""A game's `state` may hold anything, and the desktop is sent it as JSON."""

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
    fields = state if isinstance(state, dict) else {"state": state}
    fields.update(game=console.name, demo=console.demo, result=console.result)
    return fields


def plain(value: "Any", depth: int = 0) -> "Any":
    """Return what JSON can carry: a set becomes a list, and anything stranger becomes text."""
    if isinstance(value, _SIMPLE):
        return value
    if isinstance(value, float):
        return value if -_INFINITY < value < _INFINITY else str(value)
    _check(depth)
    if isinstance(value, dict):
        return {
            str(key): item if isinstance(item, _SIMPLE) else plain(item, depth + 1)
            for key, item in value.items()
        }
    if isinstance(value, (list, tuple)):
        items = [item if isinstance(item, _SIMPLE) else plain(item, depth + 1) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (set, frozenset)):
        return sorted([plain(item, depth + 1) for item in value], key=str)
    return repr(value)


def copy(value: "Any", depth: int = 0) -> "Any":
    """Return a deep copy, against which even a change in place shows."""
    _check(depth)
    if isinstance(value, dict):
        return {
            key: item if isinstance(item, _SIMPLE) else copy(item, depth + 1)
            for key, item in value.items()
        }
    if isinstance(value, (list, tuple)):
        items = [item if isinstance(item, _SIMPLE) else copy(item, depth + 1) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, (set, bytearray)):
        return type(value)(value)
    return value


def _check(depth: int) -> None:
    if depth > _DEEPEST:
        raise ValueError(f"self.state should hold lists and dicts at most {_DEEPEST} deep")
