"""The games, in the menu's order. They use only what `picofair` offers to any game.

Each has a folder, with its `flow` and its `pictures`. None is imported until it starts.
The folder `lander` offers the class `LanderGame`, and so on. Their icons are in `icons.py`.
"""

from picofair import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair import Game
    from picofair.console import Console, Maker
    from picofair.types import Options


def load_class(module: str, name: str) -> "type[Game]":
    """Import a module, and return the class whose name is `name` with a capital letter."""
    name = name[0].upper() + name[1:]
    kind: type[Game] = getattr(__import__(module, None, None, (name,)), name)
    return kind


def icon(name: str) -> Sprite:
    """Return the picture that the menu has for a game or a tool."""
    from picofair.games.icons import ROWS

    return Sprite(*ROWS[name].split())


def _make(console: "Console", options: "Options") -> "Game":
    return load_class("picofair.games." + console.name, console.name + "Game")(console, options)


GAMES: "list[tuple[str, Maker]]" = [
    (name, _make) for name in ("lander", "dogs", "chase", "voyage", "derby", "escape")
]
