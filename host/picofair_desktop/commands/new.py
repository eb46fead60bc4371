"""Start a game of your own: write NAME.py, which works already, and test_NAME.py.

With --from, begin from one of the examples. With --exercise, write that exercise's starter as
NAME.py, and its handout.
"""

import argparse
import contextlib
import importlib.util
import json
import os
import sys
from pathlib import Path

from picofair_desktop import examples, exercises
from picofair_desktop.boards.game_file import name_of
from picofair_desktop.commands import flags
from picofair_desktop.commands.shell import quoted
from picofair_desktop.marking import materials
from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import GAME
from picofair_portable.interpreter.pico_modules import plain_name

_MARKED_ON = "ws2812-8x8"  # the panel that shows a script as its stories see it

# Refused everywhere, so that a game can be handed to a classmate.
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{number}" for port in ("com", "lpt") for number in range(1, 10)
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="such as stars")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument(
        "--from", dest="example", choices=examples.NAMES, help="begin from this example"
    )
    kinds.add_argument(
        "--exercise",
        metavar="FOLDER",
        type=exercises.typed,
        help=f"start an exercise rather than a game: {', '.join(exercises.NAMES)}, or a teacher's",
    )
    flags.add_language(parser)


def run(args: argparse.Namespace) -> None:
    with flags.language(args):
        _run(args)


def _run(args: argparse.Namespace) -> None:
    game = Path(args.name if args.name.lower().endswith(".py") else f"{args.name}.py")
    if not game.suffix:
        raise PicofairError("give the game a name, as in: picofair new stars")
    game = game.with_suffix(".py")
    if args.exercise:
        _start_exercise(game, args.exercise)
    else:
        _start_game(game, args.example)


def _start_exercise(file: Path, exercise: str) -> None:
    handout = file.with_name(f"{file.stem}-handout.htm")  # so that *.html is only start files
    record = exercises.read(exercise)[0]
    page = materials.paper(f"Picofair: {materials.title(exercise)}", materials.handout(exercise))
    files = {file: materials.starter(exercise), handout: page}
    flag = "" if exercise in exercises.NAMES else f" --exercise {quoted(Path(exercise))}"
    arguments = quoted(file)
    if text := record["start"]:
        start = file.with_name(f"{file.stem}-start.html")
        files[start] = text
        arguments += f" {quoted(start)}"
    _write(file, files)
    *others, last = map(str, files)
    print(f"Wrote {', '.join(others)} and {last}.")
    print(f"  Read the rules:     open {quoted(handout)} in a browser, or print it")
    print(f"  Write your code:    open {quoted(file)} in your editor")
    print(f"  Check it:           picofair check {arguments}{flag}")
    if not record["names"]:  # a script runs by itself
        print(f"  Run it:             picofair play {quoted(file)} --panel {_MARKED_ON}")
        print(f"  Put it on a Pico:   picofair flash --game {quoted(file)}")
    elif GAME in record["files"]:
        print(f"  Play it:            picofair play {arguments}{flag}")
        print(f"  Put it on a Pico:   picofair flash --game {quoted(file)}{flag}")


def _start_game(game: Path, example: str | None) -> None:
    test = game.with_name(f"test_{name_of(game)}.py")
    name = example or examples.NEW
    file_name = json.dumps(game.name, ensure_ascii=False)
    tests = examples.tests(name).replace(f'"{name}.py"', file_name)
    _write(game, {game: examples.source(name), test: tests})
    print(f"Wrote {game} and {test}.")
    print(f"  Play it:            picofair play {quoted(game)}")
    print(f"  Test it:            python -m pytest {quoted(test)}")
    if not importlib.util.find_spec("pytest"):
        print("  (first, once:       python -m pip install pytest)")
    print(f"  Put it on a Pico:   picofair flash --game {quoted(game)}")


def _write(game: Path, files: dict[Path, str]) -> None:
    """Write all of these files or none, and over nothing."""
    for path in files:
        if os.path.lexists(path):
            raise PicofairError(
                f"{path} exists already, so nothing was written: choose another name"
            )
    if not game.parent.is_dir():
        raise PicofairError(f"there is no folder {game.parent}: make it first")
    if clash := _clash(game.stem):
        raise PicofairError(f"{clash}: choose another name")
    with contextlib.ExitStack() as undo:
        for path, text in files.items():
            try:
                with path.open("x", encoding="utf-8") as file:
                    undo.callback(path.unlink)
                    file.write(text)
            except OSError as error:
                raise PicofairError(f"cannot write {path}: {error.strerror}") from None
        undo.pop_all()


def _clash(name: str) -> str | None:
    """Return why a game cannot have this name, or None."""
    lower = name.lower()  # as Windows and macOS see it
    if lower.startswith("test_") or lower.endswith("_test") or lower == "conftest":
        return f"pytest would take {name}.py for a file of its own"
    if "." in name:
        return f"'{name}' cannot name a game, as it has a dot in it"
    if lower in _WINDOWS_DEVICES:
        return f"Windows allows no file called {name}.py"
    if name.startswith("-"):
        return f"commands would take {name}.py for an option"
    installed = importlib.util.find_spec(lower)
    is_installed = installed and installed.origin  # a mere folder has none
    if is_installed or lower in {*sys.stdlib_module_names, "pytest"} or plain_name(lower):
        return f"{name}.py would hide Python's module {lower}"
    return None
