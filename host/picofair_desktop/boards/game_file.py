"""A student's file on the computer: reading it, and noticing when it is saved."""

import importlib.util
import unicodedata
from os import PathLike
from pathlib import Path
from typing import Any

from picofair_portable.student.naming import menu_name
from picofair_portable.student.script import MAX_BYTES as MAX_BYTES
from picofair_portable.student.script import NOT_UTF8, GameError, check_size


def name_of(path: Path) -> str:
    """What the menu calls the game in this file."""
    if path.suffix.lower() != ".py":
        raise GameError(f"{path}: a game is a Python file, whose name ends in .py")
    return menu_name(unicodedata.normalize("NFKD", path.stem))


def decode(name: str, data: bytes) -> str:
    """The text, without a byte order mark, and with plain line endings."""
    check_size(name, len(data))
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise GameError(f"{name} {NOT_UTF8}") from None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(path.name, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise GameError(f"{path} cannot be read: {error.strerror}") from None


class GameFile:
    """Its faults are told in `plain_words`, or else as a board's traceback."""

    def __init__(self, path: str | PathLike[str], plain_words: bool = True) -> None:
        if not Path(path).is_file():
            raise GameError(f"{path}: there is no such file; `picofair new NAME` starts a game")
        self.name = name_of(Path(path))
        self.path = Path(path).absolute()
        self._plain_words = plain_words
        self._version: tuple[int, ...] | None = None

    def has_changed(self) -> bool:
        """Since it was last read. Some editors take a file away as they save it."""
        return self._version_on_disk() not in (None, self._version)

    def read(self) -> dict[str, Any]:
        """The game as the emulator takes it."""
        self._version = self._version_on_disk()
        game = {"name": self.name, "file": self.path.name, "text": ""}
        # A debugger knows the file by its own path.
        game |= {"path": str(self.path)} if self._plain_words else {"traceback": "yes"}
        try:
            return game | {"text": read_text(self.path)}
        except GameError as error:
            return game | {"refusal": str(error)}

    def _version_on_disk(self) -> tuple[int, ...] | None:
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
