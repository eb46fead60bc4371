"""A student's file, and how we point at a line of it."""

import importlib.util
from dataclasses import dataclass
from pathlib import Path

from picofair.console import RESERVED
from picofair.scores import is_word
from picofair_desktop.errors import PicofairError

MAX_BYTES = 32_000  # a Pico compiles the whole file in its RAM
_MOST_SHOWN = 200  # letters of a line, or of what is wrong with it


class GameError(PicofairError):
    """Something wrong with a game, at a `line` of its file if that is known."""

    line: int | None = None


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    def fault(self, line: int | None, cause: str) -> GameError:
        lines = self.text.split("\n")
        if not line:
            return GameError(f"{self.path.name}: {_short(cause)}")
        line = min(line, len(self.text.rstrip().split("\n")))  # parsers may run off the end
        quoted = _short(lines[line - 1].strip())
        error = GameError(f"{self.path.name}, line {line}: {_short(cause)}\n    {quoted}")
        error.line = line
        return error


def menu_name(path: Path) -> str:
    """What the menu calls the game in this file."""
    if path.suffix.lower() != ".py":
        raise GameError(f"{path}: a game is a Python file, whose name ends in .py")
    if not is_word(path.stem):
        raise GameError(
            f"'{path.stem}' cannot name a game: use up to 24 of the letters a to z, digits, _ and -"
        )
    if path.stem.lower() in RESERVED:  # scores are kept in lower case
        raise GameError(f"the console already uses the name '{path.stem}': choose another")
    return path.stem


def read(path: Path) -> Source:
    """The text, without a byte order mark, and with plain line endings."""
    if not path.is_file():
        raise GameError(f"{path}: there is no such file; `picofair new NAME` starts a game")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise GameError(f"{path.name} is too big for a Pico: the most is {MAX_BYTES:,} bytes")
        return Source(path, importlib.util.decode_source(data))
    except OSError as error:
        raise GameError(f"{path} cannot be read: {error.strerror}") from None
    except (SyntaxError, UnicodeError, LookupError):
        raise GameError(f"{path.name} is not UTF-8 text: save it again as UTF-8") from None


def _short(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."
