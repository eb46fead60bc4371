"""Start a game of your own: write NAME.py, which works already, and test_NAME.py."""

import argparse
import importlib.util
import os
import sys
from importlib import resources
from pathlib import Path

from picofair_desktop.errors import PicofairError
from picofair_desktop.student import pico
from picofair_desktop.student.source import menu_name

_TEMPLATE_NAME = "my_game"
_FOR_OUR_LINTERS = ("# mypy:", "# ruff:")
# Refused everywhere, so that a game can be handed to a classmate.
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{number}" for port in ("com", "lpt") for number in range(1, 10)
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="one word, such as stars")


def run(args: argparse.Namespace) -> None:
    game = Path(args.name if args.name.lower().endswith(".py") else f"{args.name}.py")
    if not game.suffix:
        raise PicofairError("give the game a name, as in: picofair new stars")
    name = menu_name(game)
    game, test = game.with_suffix(".py"), game.with_name(f"test_{name}.py")
    for path in (game, test):
        if os.path.lexists(path):
            raise PicofairError(
                f"{path} exists already, so nothing was written: choose another name"
            )
    if not game.parent.is_dir():
        raise PicofairError(f"there is no folder {game.parent}: make it first")
    if clash := _clash(name):
        raise PicofairError(f"{clash}: choose another name")
    _write(game, f"{_TEMPLATE_NAME}.py", name)
    try:
        _write(test, f"test_{_TEMPLATE_NAME}.py", name)
    except OSError:
        game.unlink()
        raise
    print(f"Wrote {game} and {test}.")
    print(f"  Play it:            picofair play {game}")
    print(f"  Test it:            python -m pytest {test}")
    if not importlib.util.find_spec("pytest"):
        print("  (first, once:       python -m pip install pytest)")
    print(f"  Put it on a Pico:   picofair flash --game {game}")


def _clash(name: str) -> str | None:
    lower = name.lower()  # as Windows and macOS see it
    if lower.startswith("test_") or lower.endswith("_test") or lower == "conftest":
        return f"pytest would take {name}.py for a file of its own"
    if lower in _WINDOWS_DEVICES:
        return f"Windows allows no file called {name}.py"
    if name.startswith("-"):
        return f"commands would take {name}.py for an option"
    installed = importlib.util.find_spec(lower)
    if lower in {*sys.stdlib_module_names, *pico.MODULES, "pytest"} or (
        installed and installed.origin  # a mere folder has none
    ):
        return f"{name}.py would hide Python's module {lower}"
    return None


def _write(path: Path, template: str, name: str) -> None:
    text = (resources.files("picofair_desktop.student") / "template" / template).read_text("utf-8")
    lines = [line for line in text.splitlines(True) if not line.startswith(_FOR_OUR_LINTERS)]
    with path.open("x", encoding="utf-8") as file:
        file.write("".join(lines).replace(_TEMPLATE_NAME, name))
