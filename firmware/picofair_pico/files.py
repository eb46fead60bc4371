"""Reads and writes for `Storage`, so that a power cut leaves the old file or the new."""

import os

from picofair import scores, settings, stored
from picofair_pico.storage import GAMES, SCORES, SETTINGS, Storage, exists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(storage: Storage) -> None:
    storage.settings = _read(storage, SETTINGS, settings.read)
    storage.scores = _read(storage, SCORES, scores.read)
    storage.on_flash = {SETTINGS: dict(storage.settings), SCORES: dict(storage.scores)}
    if storage.has_old_scores:
        del storage.on_flash[SCORES]  # so that they are saved again, as this version


def save(storage: Storage) -> None:
    for path, values in (SETTINGS, storage.settings), (SCORES, storage.scores):
        if values != storage.on_flash.get(path):
            pairs = settings.pairs(values) if path == SETTINGS else sorted(values.items())
            data = stored.dump(pairs)
            if path in storage.unreadable:
                _set_aside(path)
                storage.unreadable.remove(path)
            with open(path + ".new", "wb") as file:
                file.write(data)
            os.rename(path + ".new", path)  # littlefs does this whole or not at all
            storage.on_flash[path] = dict(values)


def _game_files() -> list[str]:
    try:
        return sorted(os.listdir(GAMES))
    except OSError:  # none has been sent yet
        return []


def game_names() -> list[str]:
    """Return the names of the stored games that the menu can offer."""
    from picofair.console import RESERVED  # not before the logo is up

    names = [file[:-3] for file in _game_files() if file.endswith(".py")]
    return [name for name in names if scores.is_word(name) and name not in RESERVED]


def upgrade_if_due(storage: Storage) -> None:
    """Upgrade the scores and the games' names, if an earlier release left any that need it."""
    from picofair.console import RESERVED

    files = _game_files()
    if storage.has_old_scores or any(file[:-3].lower() in RESERVED for file in files):
        from picofair_pico.upgrade import upgrade

        upgrade(storage, files)


def _read(storage: Storage, path: str, read: "Callable[[dict[str, str]], Any]") -> "Any":
    if not exists(path):
        return read({})
    try:
        with open(path, "rb") as file:
            values, version = stored.parse_with_version(file.read(stored.MAX_BYTES + 1))
        found = read(values)
        storage.has_old_scores = path == SCORES and version < stored.VERSION
        return found
    except (OSError, ValueError) as error:
        fault = f"{path[1:]}: {error}."
    try:
        fault += f" It is now {_set_aside(path)[1:]}"
    except OSError:  # try again before a save, which must not overwrite it
        storage.unreadable.append(path)
    storage.faults.append(fault)
    return read({})


def _set_aside(path: str) -> str:
    number = 1
    while exists(f"{path}.bad{number}"):
        number += 1
    os.rename(path, f"{path}.bad{number}")
    return f"{path}.bad{number}"
