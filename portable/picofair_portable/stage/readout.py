"""A game's state in words. State comes off a wire, so any value may be missing or odd."""

from __future__ import annotations

from picofair.console import MENU
from picofair_portable.messages import message, show, translated, verbatim
from picofair_portable.stage.game_info import (
    KNOB_KEY,
    GameInfo,
    broken_rule_text,
    info_for,
    is_script,
    own_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair.types import State

_WIDEST = 76  # characters in a line
_MOST_LINES = 12  # between the title and the result
_TITLES = {
    MENU: message("Menu"),
    "pattern": message("Test pattern"),
    "fault": message("Something went wrong"),
}
# MicroPython has no table of characters, and writes to no terminal.
is_printable: Callable[[str], bool] = getattr(str, "isprintable", lambda letter: letter >= " ")


def lines(state: State, infos: Sequence[GameInfo]) -> list[str]:
    """Return a title, a few lines about the game, and its result if any, as plain text."""
    if not isinstance(state, dict) or state.get("game") is None:
        return []
    name, info = as_text(state["game"]), info_for(state, infos)
    title = show(info.title if info and info.name == name else _TITLES.get(name) or verbatim(name))
    rows = [translated("{title} (demo)", title=title) if state.get("demo") is True else title]
    rows += _menu(state) if name == MENU else _game(state, info)
    if state.get("result") is not None:
        rows.append(as_text(state["result"]))
    rows = [_shorten(plain(line)) for line in rows]
    if details := broken_rule_text(state):  # whole, for the view to wrap
        rows.insert(1, translated("Your class breaks a rule. {details}", details=plain(details)))
    return rows


def prompt(state: State) -> str | None:
    """Return the last line of what a script is asking, or None if it is not in input()."""
    text = state.get("prompt") if is_script(state) else None
    return plain(text.rstrip().split("\n")[-1][-_WIDEST:]) if isinstance(text, str) else None


def knob(state: State) -> int | None:
    """Return the knob's position as the program last read it, or None if it never has."""
    position = state.get(KNOB_KEY)
    return position if type(position) is int and 0 <= position <= 100 else None


def plain(text: str) -> str:
    """Spell out control characters, so that a terminal shows them rather than obeys them."""
    return "".join(letter if is_printable(letter) else repr(letter)[1:-1] for letter in text)


def as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, (list, tuple)) else []


def as_number(value: object, decimals: int = 0) -> str:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not abs(value) < 1e300:
        return "?"
    if abs(value) >= 1e9 or (isinstance(value, float) and not decimals):
        return f"{value:g}"
    return "%.*f" % (decimals, value)  # noqa: UP031  (MicroPython has no nested formats)


def as_text(value: object) -> str:
    return "?" if value is None else _value(value)


def _menu(state: State) -> list[str]:
    item, label = state.get("item"), state.get("label")
    items = as_list(state.get("items")) or [item]
    first = max(items.index(item) - 5, 0) if item in items else 0
    row = " ".join(
        f"[{as_text(name)}]" if name == item else as_text(name) for name in items[first:]
    )
    return [row] if label in (item, None) else [row, f"{as_text(item)}: {as_text(label)}"]


def _game(state: State, info: GameInfo | None) -> list[str]:
    rows = info.readout(state) if info else []
    keys, room = own_keys(state, info), _MOST_LINES - len(rows)
    rows += [f"{as_text(key)}: {_value(state[key])}" for key in keys[:room]]
    return rows + [translated("and {count} more", count=len(keys) - room)] * (len(keys) > room)


def _value(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return (value if isinstance(value, str) else repr(value))[: _WIDEST + 1]


def _shorten(line: str) -> str:
    return line if len(line) <= _WIDEST else line[: _WIDEST - 3] + "..."
