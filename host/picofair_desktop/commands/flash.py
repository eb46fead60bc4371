"""Install Picofair on a Pico, after MicroPython itself if the board is in BOOTSEL mode."""

import argparse
import sys
from pathlib import Path

from picofair_desktop import exercises
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.tryout import try_games
from picofair_desktop.commands import config, flags
from picofair_desktop.flashing import batch, bundle, picos, search
from picofair_desktop.flashing.images import Images
from picofair_desktop.interpreters import own_parser
from picofair_portable.errors import PicofairError
from picofair_portable.exercises import work
from picofair_portable.installer import games
from picofair_portable.installer.install import Order
from picofair_portable.meter.meter import ANY_BOARD
from picofair_portable.meter.types import Need


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--port", metavar="P", help="a serial port, a URL such as socket://, or a BOOTSEL drive"
    )
    which.add_argument("--all", action="store_true", help="flash every Pico that is plugged in")
    parser.add_argument(
        "--board",
        metavar="NAME",
        type=board_named,
        help=f"which MicroPython a board gets, if it needs one: {', '.join(picos.PICOS)}",
    )
    add_contents(parser)
    config.add_changes(parser)


def add_contents(parser: argparse.ArgumentParser) -> None:
    """Add the flags that say what goes onto a board."""
    parser.add_argument(
        "--firmware", metavar="FILE.uf2", type=Path, help="use this MicroPython, not a download"
    )
    parser.add_argument(
        "--game",
        metavar="NAME.py",
        type=Path,
        action="append",
        default=[],
        help="add your own game, a file or a folder, to the menu; may be repeated",
    )
    parser.add_argument(
        "--cpython", action="store_true", help="try your games on this Python, not on MicroPython"
    )
    flags.add_exercise(parser)


def run(args: argparse.Namespace) -> None:
    images = Images(args.board, args.firmware)
    changes = config.read_changes(args.changes)
    files, needs = contents(args)
    order = Order(files, changes, _upgrade, exercises.markers(), needs)
    jobs = batch.flash(search.choose_boards(args.port, args.all), order, images)
    if not args.all and jobs[0].failed:
        where, outcome = str(jobs[0].where), jobs[0].outcome
        raise PicofairError(outcome if where in outcome else f"{where}: {outcome}")
    if args.all:
        print()
    for job in jobs:
        job.say(f"FAILED: {job.outcome}" if job.failed else job.outcome)
    if failures := sum(job.failed for job in jobs):
        raise PicofairError(f"{failures} of {len(jobs)} boards failed; see above for each")


def contents(args: argparse.Namespace) -> tuple[dict[str, bytes], list[Need]]:
    """Return the files that a board is to hold, by path, and the memory that each game needs."""
    tried = try_games(args.game, args.cpython, args.exercise, ANY_BOARD)
    for path in args.game:
        print(GameFile(path, args.exercise).listing())
    for name in tried.untried:
        _try_on_the_chip(tried.files, name, args)
    files = tried.files | bundle.build()
    if not bundle.can_compile():
        print("This computer has no mpy-cross, so the board gets source, and starts more slowly.")
    return games.lists(files) | files, tried.needs


def _try_on_the_chip(files: dict[str, bytes], name: str, args: argparse.Namespace) -> None:
    from picofair_desktop.chip.trial import try_on_chip  # slow to import

    is_for_it = args.board is None or args.board.name == "pico"
    try:
        error = try_on_chip(files, name, args.firmware if is_for_it else None)
    except PicofairError as why:
        print(f"{name} needs a real chip, and was NOT tried: {why}", file=sys.stderr)
        return
    if error:
        raise PicofairError(f"{name} goes wrong on the emulated RP2040:\n{error}")


def _upgrade(name: str, text: str) -> dict[str, bytes] | None:
    return work.upgraded(name, text, exercises.possible(text), own_parser.parse)


def board_named(text: str) -> picos.Pico:
    if pico := picos.named(text):
        return pico
    raise argparse.ArgumentTypeError(f"'{text}' is not one of {', '.join(picos.PICOS)}")
