"""The settings and the scores, kept in flash so that a power cut leaves the old or the new."""

import os

from picofair import scores, settings, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SETTINGS = "/picofair-settings.txt"
SCORES = "/picofair-scores.txt"
GAMES = "/picofair_games"


class Storage:
    """Reads both files. `faults` says what was wrong with any that had to be set aside."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self.has_old_scores = False  # `upgrade` sees to those
        self._unreadable: list[str] = []
        self.settings: dict[str, Any] = self._load(SETTINGS, settings.read)
        self.scores: dict[str, int] = self._load(SCORES, scores.read)
        self._on_flash = self._contents()
        if self.has_old_scores:
            self._on_flash[SCORES] = b""  # so that they are saved again, as this version

    def save(self) -> None:
        """Write whichever file has changed."""
        for path, data in self._contents().items():
            if data != self._on_flash[path]:
                if path in self._unreadable:
                    _set_aside(path)
                    self._unreadable.remove(path)
                with open(path + ".new", "wb") as file:
                    file.write(data)
                os.rename(path + ".new", path)  # littlefs does this whole or not at all
                self._on_flash[path] = data

    def _contents(self) -> dict[str, bytes]:
        return {
            SETTINGS: stored.dump(settings.pairs(self.settings)),
            SCORES: stored.dump([(key, self.scores[key]) for key in sorted(self.scores)]),
        }

    def _load(self, path: str, read: "Callable[[dict[str, str]], Any]") -> "Any":
        if not exists(path):
            return read({})
        try:
            with open(path, "rb") as file:
                values, version = stored.parse_with_version(file.read(stored.MAX_BYTES + 1))
            found = read(values)
            self.has_old_scores = path == SCORES and version < stored.VERSION
            return found
        except (OSError, ValueError) as error:
            fault = f"{path[1:]}: {error}."
        try:
            fault += f" It is now {_set_aside(path)[1:]}"
        except OSError:  # try again before a save, which must not overwrite it
            self._unreadable.append(path)
        self.faults.append(fault)
        return read({})


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _set_aside(path: str) -> str:
    number = 1
    while exists(f"{path}.bad{number}"):
        number += 1
    os.rename(path, f"{path}.bad{number}")
    return f"{path}.bad{number}"
