"""Play a game as text, to compare line by line with a student's program.

In place of a game's name, give FILE.py to play it on a student's own class.
A script is run as `python FILE.py` would run it.
"""

import argparse
import os
import sys
from pathlib import Path

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.commands import by_game
from picofair_portable.errors import PicofairError


def rewrite_arguments(arguments: list[str]) -> list[str]:
    """Turn FILE.py into its exercise's subcommand, or run it if it is a script."""
    name = arguments[0] if arguments else ""
    if by_game.has(name, "text") or not (name.lower().endswith(".py") or os.path.isdir(name)):
        return arguments
    from picofair_desktop.boards.piped import run_script  # slow, and seldom needed

    path = Path(arguments[0])
    game = GameFile(path)
    if exercise := game.read()["exercise"]:
        if not by_game.has(exercise, "text"):
            raise PicofairError(f"{exercise} has no text game: use `picofair play {path}`")
        return [exercise, f"--file={path}", *arguments[1:]]
    if extra := [argument for argument in arguments[1:] if argument != "--cpython"]:
        raise PicofairError(f"a script takes only --cpython, not {extra[0]}")
    sys.exit(run_script(game, cpython="--cpython" in arguments))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for game in by_game.add_subcommands(parser, "text").values():
        game.set_defaults(model=None)
        game.add_argument("--file", help=argparse.SUPPRESS)
        game.add_argument("--cpython", action="store_true", help="run FILE.py on this Python")


def run(args: argparse.Namespace) -> None:
    if args.file is None:
        by_game.run_subcommand(args)
        return
    from picofair_desktop.commands.own_model import own_model  # slow, and seldom needed

    with own_model(args.file, args.cpython) as args.model:
        by_game.run_subcommand(args)
