"""Students' own games. Each is read afresh when it starts, so none slows power-on."""

import os

from picofair import Game
from picofair.console import RESERVED
from picofair.scores import is_word
from picofair_pico.storage import exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console, Maker

FOLDER = "/picofair_games"


def find() -> "list[tuple[str, Maker]]":
    files = sorted(os.listdir(FOLDER)) if exists(FOLDER) else []
    names = [file[:-3] for file in files if file.endswith(".py")]
    return [(name, _maker(name)) for name in names if is_word(name) and name not in RESERVED]


def headline(error: BaseException, traceback: str) -> str:
    """What went wrong in a few words, with the student's own line if it was in their game."""
    kind = type(error).__name__
    frames = traceback.split(f'File "{FOLDER}/')
    if len(frames) == 1:
        return kind
    return kind + " in" + frames[-1].split("\n")[0].split(",")[1]


def _maker(name: str) -> "Maker":
    def make(console: "Console", options: "dict[str, Any]") -> Game:
        path = f"{FOLDER}/{name}.py"
        with open(path, "rb") as file:
            source = file.read().replace(b"\xef\xbb\xbf", b"")  # Notepad's byte order mark
        names: dict[str, Any] = {"__name__": name}
        exec(compile(source, path, "exec"), names)
        return _game_in(names)(console, options)

    return make


def _game_in(names: "dict[str, Any]") -> "type[Game]":
    """The one Game that a file defines, leaving out any that it only builds on."""
    classes = [value for value in names.values() if isinstance(value, type)]
    games = {it for it in classes if issubclass(it, Game) and it.__module__ == names["__name__"]}
    last = [it for it in games if not any(issubclass(other, it) for other in games - {it})]
    if len(last) != 1:
        raise TypeError(f"the file needs one class that is a Game, and has {len(last)}")
    return last[0]
