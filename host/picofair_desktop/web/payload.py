"""What one page carries that others do not: a class's exercises, or a game to give away.

The page can make the same for itself, in page/payload.ts.
"""

import unicodedata
from pathlib import Path

from picofair import stored
from picofair_desktop import exercises, text_files
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.tryout import try_games
from picofair_desktop.marking import materials
from picofair_desktop.marking.runners import Checker
from picofair_desktop.web.types import GivenGame
from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import ANSWER, GAME, why_not_handed_out
from picofair_portable.exercises.types import Exercise


def course(named: list[str]) -> list[Exercise]:
    """Return exercises with their expected results, so that a page needs no answer."""
    records = [exercises.read(one)[0] for one in named]
    for record in records:
        if why := why_not_handed_out(record):
            raise PicofairError(f"{record['name']}: {why}")
    with Checker(named) as checker:
        prepared = [checker.prepared(record["name"]) for record in records]
    for one, record in zip(named, records, strict=True):
        if GAME in record["files"]:
            _try(exercises.folder_of(one) / ANSWER, one)
    return [
        {**exercise, "handout": materials.handout(one)}
        for one, exercise in zip(named, prepared, strict=True)
    ]


def game(path: Path, exercise: str | None, panel: str | None) -> GivenGame:
    """Return a game to give away, and print which files go along with it."""
    _try(path, exercise)
    game_file = GameFile(path, exercise)
    project = game_file.read()
    print(game_file.listing())
    texts = {
        name: text_files.decode((game_file.folder / name).read_bytes())
        for name in project["titles"].values()
    }
    data = {}
    for name, in_hex in project["data"].items():
        text = text_files.decode(bytes.fromhex(in_hex))
        if text.encode().hex() == in_hex and "\0" not in text:
            texts[name] = text
        else:
            data[name] = in_hex
    return {
        "file": game_file.main,
        "stem": unicodedata.normalize("NFKD", game_file.path.name if path.is_dir() else path.stem),
        "text": texts.pop(game_file.main),
        "beside": texts,
        "data": data,
        "settings": stored.dump([("panel", panel)]).hex() if panel else "",
    }


def _try(path: Path, exercise: str | None) -> None:
    if try_games([path], exercise=exercise).untried:
        raise PicofairError(f"{path} needs a real board, so a page cannot play it")
