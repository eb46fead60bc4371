"""Show a real board in the emulator's window, and press its buttons from the keyboard."""

import argparse

from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.commands import flags
from picofair_desktop.views import plain
from picofair_desktop.views.choose import choose_view
from picofair_portable.errors import PicofairError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser)
    flags.add_terminal(parser)
    parser.add_argument("--once", action="store_true", help="print the panel as # and ., and exit")
    flags.add_record(parser)


def run(args: argparse.Namespace) -> None:
    if args.once and args.record:
        raise PicofairError("--once leaves no time to --record a game: use one or the other")
    view = None if args.once else choose_view(args.terminal) or plain.show
    with SerialBoard(args.port) as board, flags.recording(board, args.record):
        if view:
            view(board, 1.0)
            return
        print(board.picture)
        if board.error:
            plain.print_error(board.error)
