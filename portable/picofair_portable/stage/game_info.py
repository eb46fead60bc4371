"""What the views need to know about a built-in game."""

from __future__ import annotations

from picofair_portable.messages import show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair.types import State
    from picofair_portable.stage.pen import Pen
    from picofair_portable.stage.scene import Scene
    from picofair_portable.types import Message

_CONSOLE_KEYS = ("game", "demo", "result")  # the console adds these to every game's state
KNOB_KEY = "knob_position"  # and this, once the game has read the knob
_SCRIPT_KEYS = ("is_script", "prompt")
_LONGEST_TEXT = 300


class GameInfo:
    """How to show one built-in game: in the menu, as a scene, and in words."""

    def __init__(
        self,
        name: str,
        *,
        title: Message,
        about: Message,
        emblem: Callable[[Pen], None],
        scene: type[Scene],
        readout: Callable[[State], list[str]],
        keys: tuple[str, ...],
        later_keys: tuple[str, ...] = (),
        best: Message | None = None,
        options: dict[str, Callable[[list[str]], list[Any]]] | None = None,
    ) -> None:
        self.name = name  # as on the board, and as its folder is called
        self.title = title
        self.about = about  # how to play it, for the menu
        self.emblem = emblem  # draws about the pen's origin, 210 wide and 274 high at most
        self.scene = scene
        self.readout = readout
        self.keys = keys  # always in its state. A game with all of them is taken to be built on it
        self.later_keys = later_keys  # the others that it may come to have
        self.best = best  # what its best score means, if it keeps one
        self.options = options or {}  # for each, what reads and checks its words in a recording


def info_for(state: State, infos: Sequence[GameInfo]) -> GameInfo | None:
    """Return the game that this state is from, or that a student's game is built on."""
    named = [info for info in infos if info.name == state.get("game")]
    for info in named + list(infos):
        if all(key in state for key in info.keys):
            return info
    return named[0] if named else None


def broken_rule_text(state: State) -> str:
    """Return what an exercise says of the first rule that a student's class broke, or ""."""
    text = state.get("parted")
    if isinstance(text, dict):  # a message, if it is from one of our exercises
        from picofair_portable import untrusted

        try:
            text = show(untrusted.message(text))
        except untrusted.MALFORMED:
            return ""
    return " ".join(text[:_LONGEST_TEXT].split()) if isinstance(text, str) else ""


def is_script(state: State) -> bool:
    return state.get("is_script") is True


def own_keys(state: State, info: GameInfo | None) -> list[str]:
    """Return the keys that neither the console nor this game of ours put there."""
    known = _CONSOLE_KEYS + (info.keys + info.later_keys if info else ())
    known += ("parted",) if broken_rule_text(state) else ()
    known += (KNOB_KEY,) + (_SCRIPT_KEYS if is_script(state) else ())
    return sorted((key for key in state if key not in known), key=str)
