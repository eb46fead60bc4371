"""Show a board's settings and scores, or change settings. Saving ends a game in progress."""

import argparse
import re
import reprlib
import sys
from collections.abc import Mapping
from typing import Any

from picofair import settings, stored
from picofair.settings import value_of
from picofair.types import Settings
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.commands import flags
from picofair_portable.changes import checked as checked
from picofair_portable.errors import PicofairError
from picofair_portable.guide import wires
from picofair_portable.stage.readout import plain

_LONGEST_CHANGE = 100  # characters


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_changes(parser)
    flags.add_port(parser)


def add_changes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "changes",
        metavar="KEY=VALUE",
        nargs="*",
        help="the keys are " + ", ".join(settings.ALL_KEYS),
    )


def run(args: argparse.Namespace) -> None:
    changes = read_changes(args.changes)
    with SerialBoard(args.port) as board:
        if board.error:
            lines = ["The board reports a fault:", *board.error.splitlines()]
            print(*map(plain, lines), sep="\n  ", file=sys.stderr)
        if changes:
            _change(board, changes)
            return
        _print_settings(board.settings)
        if board.scores:
            print("\n# Scores")
            _print_values(dict(sorted(board.scores.items())))


def read_changes(arguments: list[str]) -> dict[str, str]:
    """Read KEY=VALUE arguments. Spaces round an = or after a comma are harmless."""
    changes: dict[str, str] = {}
    text = re.sub(r" ?([=,]) ?(?![\w-]+ ?=)", r"\1", " ".join(" ".join(arguments).split()))
    for change in text.split():
        key, _, value = (part.strip("\"',") for part in change.lower().partition("="))
        if not (key and value) or len(change) > _LONGEST_CHANGE:
            raise PicofairError(f"write KEY=VALUE, as in brightness=5, not {reprlib.repr(change)}")
        key = key.replace("-", "_")
        if changes.setdefault(key, value) != value:
            raise PicofairError(f"{plain(key)} is given twice; give it once")
    return changes


def _change(board: Board, changes: dict[str, str]) -> None:
    before = board.settings
    wanted = checked(before, changes)
    after = board.configure(**{key: value_of(wanted, key) for key in changes})
    _print_settings(after)
    if not changes.keys() & {"mapping", "kit"} and after.get("mapping") != before["mapping"]:
        print("# The mapping is now this panel's usual one. `picofair setup` finds the true one.")
    print("# Saved.")


def _print_settings(values: Settings) -> None:
    _print_values(dict(settings.pairs(values)))
    if need := wires.short_of_current(values):
        print(f"# Too little current: {need}.")


def _print_values(values: Mapping[str, Any]) -> None:
    for key, value in values.items():
        print(plain(f"{key} = {stored.to_text(value)}"))
