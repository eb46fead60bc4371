"""Students' own games. Each is read afresh when it starts, so none slows power-on."""

import io
import os
import random
import sys

from picofair import Game
from picofair_pico import files
from picofair_pico.storage import exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console, Maker
    from picofair.types import Options

FOLDER = "/picofair_games"
_IS_FOLDER = 0x4000


class OwnGames:
    """Finds the games in FOLDER. An emulator gives the Device its own kind of this."""

    def find(self) -> "list[tuple[str, Maker]]":
        return [(name, make) for name in files.game_names()]

    def describe(self, error: BaseException, console: "Console") -> tuple[str, str]:
        """Return what went wrong: a few words for the panel, and the details for the desktop."""
        traceback = io.StringIO()
        sys.print_exception(error, traceback)
        details, headline = traceback.getvalue(), type(error).__name__
        frames = details.split(f'File "{FOLDER}/')
        if len(frames) > 1:  # the student's own line
            headline += " in" + frames[-1].split("\n")[0].split(",")[1]
        return headline, details


def is_a_game(texts: "list[str]") -> bool:
    """Is a project with these Python files a game? Any other is a script.

    A game imports `Game` from picofair, or imports picofair and has a class that is built on one.
    """
    has_picofair = any("picofair" in text for text in texts)
    for text in texts if has_picofair else ():
        at = text.find("Game")
        while at >= 0:
            before = text[text.rfind("\n", 0, at) + 1 : at].strip()
            is_a_base = before.startswith("class ") and "(" in before
            if "#" not in before and (is_a_base or "picofair" in before):
                return True
            at = text.find("Game", at + 1)
    return False


def games_in(names: "dict[str, Any]") -> "list[Maker]":
    """Return the Games that a file defines, or else imports from its project, less their bases."""
    found = {kind for kind in names.values() if isinstance(kind, type) and issubclass(kind, Game)}
    games = {game for game in found if game.__module__ == names["__name__"]}
    if not games:
        games = {game for game in found if not game.__module__.startswith("picofair")}
    return [game for game in games if not any(issubclass(other, game) for other in games - {game})]


def make(console: "Console", options: "Options") -> Game:
    path = f"{FOLDER}/{console.name}.py"
    source = _read(path)
    _enter(path[:-3])
    random.seed(console.seed)  # so that a recording replays
    if not is_a_game([source]):  # most are, and then their other files need no reading
        texts = [source] + _python_in(path[:-3])
        if not is_a_game(texts):
            from picofair_pico.script_runner import BoardScript, modules_for_parts

            return BoardScript(console, compile(source, path, "exec"), modules_for_parts(texts))
        texts.clear()
    names: dict[str, Any] = {"__name__": console.name}
    code, source = compile(source, path, "exec"), ""
    exec(code, names)
    games = games_in(names)
    if len(games) != 1:
        raise TypeError(f"the file needs one class that is a Game, and has {len(games)}")
    return games[0](console, options)


def _read(path: str) -> str:
    with open(path, "rb") as file:
        data: bytes = file.read().replace(b"\xef\xbb\xbf", b"")  # Notepad's byte order mark
    try:
        return data.decode()
    except UnicodeError:  # an old editor's, with an accent in a comment
        return bytes(byte if byte < 128 else ord("?") for byte in data).decode()


def _python_in(folder: str) -> "list[str]":
    texts, folders = [], [folder] if exists(folder) else []
    for folder in folders:
        for entry in os.ilistdir(folder):
            path = f"{folder}/{entry[0]}"
            if entry[1] == _IS_FOLDER:
                folders.append(path)
            elif path.endswith(".py"):
                texts.append(_read(path))
    return texts


def _enter(folder: str) -> None:
    """Run a project in its own folder, so that two may each have an `art.py`."""
    forget_project()
    if exists(folder):
        sys.path.insert(0, folder)
        os.chdir(folder)


def forget_project() -> None:
    if sys.path and sys.path[0].startswith(FOLDER):
        folder, modules = sys.path.pop(0), sys.modules
        for name in list(modules):
            names = getattr(modules[name], "__dict__", {})
            if str(names.get("__file__") or names.get("__path__")).startswith(folder):
                del modules[name]
        os.chdir("/")
