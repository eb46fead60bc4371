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
from picofair_portable.messages import all_of, message, show, translated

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
        raise PicofairError(translated("give the game a name, as in: picofair new stars"))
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
    print(show(message("Wrote {files}.", files=all_of(list(map(str, files))))))
    _step(
        translated("Read the rules:"),
        translated("open {file} in a browser, or print it", file=quoted(handout)),
    )
    _step(
        translated("Write your code:"), translated("open {file} in your editor", file=quoted(file))
    )
    _step(translated("Check it:"), f"picofair check {arguments}{flag}")
    if not record["names"]:  # a script runs by itself
        _step(translated("Run it:"), f"picofair play {quoted(file)} --panel {_MARKED_ON}")
        _step(translated("Put it on a Pico:"), f"picofair flash --game {quoted(file)}")
    elif GAME in record["files"]:
        _step(translated("Play it:"), f"picofair play {arguments}{flag}")
        _step(translated("Put it on a Pico:"), f"picofair flash --game {quoted(file)}{flag}")


def _start_game(game: Path, example: str | None) -> None:
    test = game.with_name(f"test_{name_of(game)}.py")
    name = example or examples.NEW
    file_name = json.dumps(game.name, ensure_ascii=False)
    tests = examples.tests(name).replace(f'"{name}.py"', file_name)
    _write(game, {game: examples.source(name), test: tests})
    print(show(message("Wrote {files}.", files=all_of([str(game), str(test)]))))
    _step(translated("Play it:"), f"picofair play {quoted(game)}")
    _step(translated("Test it:"), f"python -m pytest {quoted(test)}")
    if not importlib.util.find_spec("pytest"):
        _step("(" + translated("first, once:"), "python -m pip install pytest)")
    _step(translated("Put it on a Pico:"), f"picofair flash --game {quoted(game)}")


def _step(label: str, how: str) -> None:
    print(f"  {label:<19} {how}")


def _write(game: Path, files: dict[Path, str]) -> None:
    """Write all of these files or none, and over nothing."""
    for path in files:
        if os.path.lexists(path):
            raise PicofairError(
                translated(
                    "{file} exists already, so nothing was written: choose another name",
                    file=str(path),
                )
            )
    if not game.parent.is_dir():
        raise PicofairError(
            translated("there is no folder {folder}: make it first", folder=str(game.parent))
        )
    if clash := _clash(game.stem):
        raise PicofairError(translated("{problem}: choose another name", problem=clash))
    with contextlib.ExitStack() as undo:
        for path, text in files.items():
            try:
                with path.open("x", encoding="utf-8") as file:
                    undo.callback(path.unlink)
                    file.write(text)
            except OSError as error:
                raise PicofairError(
                    translated(
                        "cannot write {file}: {reason}", file=str(path), reason=str(error.strerror)
                    )
                ) from None
        undo.pop_all()


def _clash(name: str) -> str | None:
    """Return why a game cannot have this name, or None."""
    lower = name.lower()  # as Windows and macOS see it
    if lower.startswith("test_") or lower.endswith("_test") or lower == "conftest":
        return translated("pytest would take {name}.py for a file of its own", name=name)
    if "." in name:
        return translated("'{name}' cannot name a game, as it has a dot in it", name=name)
    if lower in _WINDOWS_DEVICES:
        return translated("Windows allows no file called {name}.py", name=name)
    if name.startswith("-"):
        return translated("commands would take {name}.py for an option", name=name)
    installed = importlib.util.find_spec(lower)
    is_installed = installed and installed.origin  # a mere folder has none
    if is_installed or lower in {*sys.stdlib_module_names, "pytest"} or plain_name(lower):
        return translated("{name}.py would hide Python's module {module}", name=name, module=lower)
    return None
