"""All that the desktop knows of one game."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.stage.pen import Pen
    from picofair_portable.stage.scene import Scene

    State = dict[str, Any]
else:
    State = dict

_CONSOLES_KEYS = ("game", "demo", "result")  # the console adds these to every game's state
_LONGEST_STORY = 300


class GameInfo:
    def __init__(
        self,
        name: str,
        *,
        title: str,
        about: str,
        emblem: Callable[[Pen], None],
        scene: type[Scene],
        readout: Callable[[State], list[str]],
        keys: tuple[str, ...],
        later_keys: tuple[str, ...] = (),
        best: str = "",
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
    """The game that this state is from, or that a student's game is built on."""
    named = [info for info in infos if info.name == state.get("game")]
    for info in named + list(infos):
        if all(key in state for key in info.keys):
            return info
    return named[0] if named else None


def broken_rule_text(state: State) -> str:
    """The words in which an exercise says where a student's class first went wrong, if it has."""
    story = state.get("parted")
    return " ".join(story[:_LONGEST_STORY].split()) if isinstance(story, str) else ""


def own_keys(state: State, info: GameInfo | None) -> list[str]:
    """The keys that neither the console nor this game of ours put there."""
    known = _CONSOLES_KEYS + (info.keys + info.later_keys if info else ())
    known += ("parted",) if broken_rule_text(state) else ()
    return sorted((key for key in state if key not in known), key=str)
