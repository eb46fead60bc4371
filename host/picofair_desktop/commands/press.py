"""Tap one of a board's buttons."""

import argparse

from picofair.game import BUTTONS
from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.commands import flags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "button", metavar="BUTTON", type=str.lower, choices=BUTTONS, help=", ".join(BUTTONS)
    )
    flags.add_port(parser)


def run(args: argparse.Namespace) -> None:
    with SerialBoard(args.port) as board:
        board.tap(args.button)
        board.ask("ping")  # fails if the board has gone meanwhile
