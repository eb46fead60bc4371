"""Work out how a board's panel, buttons and buzzer are wired, and save that on the board."""

import argparse

from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.commands import flags
from picofair_desktop.guide.terminal import set_up
from picofair_desktop.guide.user import User


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser)


def run(args: argparse.Namespace) -> None:
    with SerialBoard(args.port) as board:
        set_up(board, User())
