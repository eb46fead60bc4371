"""Install Picofair on a Pico, after MicroPython itself if the board is in BOOTSEL mode."""

import argparse
from pathlib import Path

from picofair_desktop.boards.tryout import board_files
from picofair_desktop.commands import config
from picofair_desktop.flashing import batch, bundle, picos, search
from picofair_desktop.flashing.images import Images
from picofair_portable.errors import PicofairError
from picofair_portable.installer import games
from picofair_portable.installer.install import Order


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
    """The flags that say what goes onto a board."""
    parser.add_argument(
        "--firmware", metavar="FILE.uf2", type=Path, help="use this MicroPython, not a download"
    )
    parser.add_argument(
        "--game",
        metavar="NAME.py",
        type=Path,
        action="append",
        default=[],
        help="add a game of your own to the menu; may be repeated",
    )
    parser.add_argument(
        "--cpython", action="store_true", help="try your games on this Python, not on MicroPython"
    )


def run(args: argparse.Namespace) -> None:
    images = Images(args.board, args.firmware)
    changes = config.read_changes(args.changes)
    order = Order(contents(args), changes)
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


def contents(args: argparse.Namespace) -> dict[str, bytes]:
    """The files that a board is to hold, by path."""
    files = board_files(args.game, args.cpython) | bundle.build()
    if not bundle.can_compile():
        print("This computer has no mpy-cross, so the board gets source, and starts more slowly.")
    return games.lists(files) | files


def board_named(text: str) -> picos.Pico:
    if pico := picos.named(text):
        return pico
    raise argparse.ArgumentTypeError(f"'{text}' is not one of {', '.join(picos.PICOS)}")
