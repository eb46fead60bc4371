"""Make one UF2 file that holds MicroPython, Picofair, your games and your settings.

Dragged onto a Pico's BOOTSEL drive, it replaces every file on that board.
"""

import argparse
from pathlib import Path

from picofair import settings, stored
from picofair_desktop import outputs
from picofair_desktop.commands import config, flash
from picofair_desktop.flashing import one_file, picos, uf2
from picofair_desktop.flashing.images import Images
from picofair_portable.emulator.merging import SETTINGS
from picofair_portable.emulator.trial_run import check_memory
from picofair_portable.meter.meter import BOARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="NAME",
        type=flash.board_named,
        required=True,
        help=f"the board that it is for: {', '.join(picos.PICOS)}",
    )
    flash.add_contents(parser)
    config.add_changes(parser)
    parser.add_argument(
        "--out", metavar="FILE.uf2", type=Path, required=True, help="the file to write"
    )


def run(args: argparse.Namespace) -> None:
    outputs.check(args.out, uf2.OURS)
    chosen = config.checked(settings.read({}), config.read_changes(args.changes))
    images = Images(args.board, args.firmware)
    files, needs = flash.contents(args)
    check_memory(needs, *BOARDS[args.board.name])  # there is no board to ask
    if args.changes:
        files[SETTINGS] = stored.dump(settings.pairs(chosen))
    image = one_file.build(images.for_chip(args.board.chip, 1), files)
    outputs.write(args.out, uf2.OURS, image.data)
    print(
        f"Wrote {args.out}, for the {args.board.title} only.\n"
        "Plug a board in with BOOTSEL held, and drag this file onto its drive.\n"
        "That replaces ALL the files on the board: its programs, games, settings and scores."
    )
