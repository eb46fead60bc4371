"""Play a game as text, to compare line by line with a student's program.

In place of a game's name, give FILE.py to play it on a student's own class.
"""

import argparse
from pathlib import Path

from picofair_desktop.boards.game_file import read_text
from picofair_desktop.commands import by_game
from picofair_portable.errors import PicofairError
from picofair_portable.student.driver import exercise_in
from picofair_portable.student.script import Script


def spell_out(arguments: list[str]) -> list[str]:
    """A file's flags are those of the exercise that it holds."""
    if not (arguments and arguments[0].lower().endswith(".py")):
        return arguments
    path = Path(arguments[0])
    if exercise := exercise_in(Script(path.name, read_text(path))):
        return [exercise, f"--file={path}", *arguments[1:]]
    raise PicofairError(f"{path} has no exercise's class: LunarLander, DogTrack or Cat")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, game in by_game.add_subcommands(parser, "text").items():
        game.set_defaults(exercise=name, model=None)
        game.add_argument("--file", help=argparse.SUPPRESS)
        game.add_argument("--cpython", action="store_true", help="run FILE.py on this Python")


def run(args: argparse.Namespace) -> None:
    if args.file is None:
        by_game.run_subcommand(args)
        return
    from picofair_desktop.commands.own_model import own_model  # slow, and seldom needed

    with own_model(args.file, args.exercise, args.cpython) as args.model:
        by_game.run_subcommand(args)
