"""The examples that a student can begin from, with their tests, and the chase's start files."""

from pathlib import Path

GAMES = ("snake", "pong", "cave", "dot", "mars")
SCRIPTS = ("script", "safe")
NAMES = SCRIPTS + GAMES
NEW = "my_game"  # what `picofair new` writes unless it is told otherwise
# A new visitor's first file, in the page.
FIRST_SCRIPT = """\
# Press Run. Then change a number, and press Run again.
from picofair import *

while True:
    screen.pixel(3, 2, RED)  # light the LED at x = 3, y = 2
    sleep(0.5)  # wait for half a second
    screen.fill(OFF)  # switch every LED off
    sleep(0.5)
"""

_PACKAGE = Path(__file__).parent
_PACKED = _PACKAGE / "example_files"  # where a wheel has the checkout's examples/
_FOLDER = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1] / "examples"
BLANK_EXERCISE = _FOLDER / "blank_exercise"  # what `picofair exercise start` copies


def source(name: str) -> str:
    return _read(f"{name}.py")


def starters() -> list[str]:
    """Return what a new script and a new game begin as."""
    return [FIRST_SCRIPT, source(NEW)]


def tests(name: str) -> str:
    """Return an example's tests. They name it only by its file, as in board.load("snake.py")."""
    return _read(f"test_{name}.py")


def starts() -> dict[str, str]:
    """Return each start file's text, by its name."""
    return {path.name: path.read_text("utf-8") for path in sorted(_FOLDER.glob("starts/*.html"))}


def _read(file: str) -> str:
    return (_FOLDER / file).read_text("utf-8")
