"""The parts of a command that come from the games' own folders, which are imported on demand."""

import argparse
import importlib
import importlib.util
import json
from collections.abc import Iterator
from types import ModuleType

from picofair.types import Options
from picofair_desktop.arguments import allow_negative_values
from picofair_portable import games
from picofair_portable.errors import PicofairError


def add_subcommands(
    parser: argparse.ArgumentParser, command: str
) -> dict[str, argparse.ArgumentParser]:
    """Add a subcommand for each game that has a module named after the command.

    That has a SUMMARY, `add_arguments`, and a `run` that gives text, and the same for --json.
    """
    subparsers = parser.add_subparsers(title="games", required=True)
    for name, module in _modules(command):
        subparser = subparsers.add_parser(name, help=module.SUMMARY)
        subparser.set_defaults(answer=module.run)
        module.add_arguments(subparser)
        allow_negative_values(subparser)
        subparser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    return dict(subparsers.choices)


def run_subcommand(args: argparse.Namespace) -> None:
    text, result = args.answer(args)
    print(json.dumps(result) + "\n" if args.json else text, end="")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of each game that has a `flags` module."""
    for _, module in _modules("flags"):
        module.add_arguments(parser)


def options(args: argparse.Namespace, game: str | None) -> Options:
    """Return what those arguments ask of this game, and refuse another game's."""
    asked: Options = {}
    for name, module in _modules("flags"):
        for key, value in module.options(args).items():
            if name != game:
                raise PicofairError(
                    f"only the {name} has a {key}: write `picofair play {name} ...`"
                )
            asked[key] = value
    return asked


def has(game: str, command: str) -> bool:
    return game in dict(_modules(command))


def _modules(part: str) -> Iterator[tuple[str, ModuleType]]:
    for info in games.GAME_INFOS:
        name = f"picofair_desktop.games.{info.name}.{part}"
        if importlib.util.find_spec(name.rpartition(".")[0]) and importlib.util.find_spec(name):
            yield info.name, importlib.import_module(name)
