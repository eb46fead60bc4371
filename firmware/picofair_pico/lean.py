"""On a real board, a game has the heap to itself: each start lets go of what went before."""

import gc
import sys

from picofair.console import MENU, RESERVED, Console
from picofair.screen import forget_letters
from picofair_pico import files, own_games
from picofair_pico.loading import forget, loaded, unload_lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair import Game
    from picofair.console import Maker
    from picofair.types import Options

FOR_ONE_GAME = ("picofair.games.", "picofair.models.", "picofair.menu", "picofair.notices")
FOR_OWN_GAMES = ("picofair.script", "picofair_pico.script_", "picofair.tunes", "picofair.accents")
FOR_SETTINGS = ("picofair.kits",)
# Room in which to say what went wrong, if a game of your own fills the heap.
_spare: "list[bytearray | None]" = [None]


class LeanConsole(Console):
    def start(self, name: str, *what: "Any", **how: "Any") -> None:
        if hasattr(self, "game"):  # which may have filled the heap, so it goes first
            self.game = self.showing = self.script = None  # type: ignore[assignment]
            if self.name not in RESERVED:
                for modules in FOR_OWN_GAMES:
                    forget(modules)
            _spare[0] = None
            for modules in FOR_ONE_GAME + FOR_SETTINGS:
                forget(modules)
            if sys.path[0].startswith("/picofair_games"):  # else there is no need to load this
                own_games.forget_project()
        if name != MENU:
            forget_letters()
            unload_lazy()
        super().start(name, *what, **how)
        if name != MENU:
            forget("picofair.games.icons")


class LeanOwnGames:
    """Finds games as `OwnGames` does, but holds nothing of that module between calls."""

    def find(self) -> "list[tuple[str, Maker]]":
        return [(name, _make) for name in files.game_names()]

    def describe(self, error: BaseException, console: Console) -> tuple[str, str]:
        _spare[0] = console.game = console.showing = None  # type: ignore[assignment]
        return own_games.OwnGames().describe(error, console)


def _make(console: Console, options: "Options") -> "Game":
    gc.collect()  # or the new names are scattered among garbage, and leave no room for a file
    _spare[0] = bytearray(2000)
    game: Game = loaded(own_games).make(console, options)
    return game
