"""Run the virtual board with no window, and print the address to give as --port."""

import argparse
import contextlib

from picofair_desktop.boards.server import Server
from picofair_desktop.boards.virtual import VirtualBoard, data_folder
from picofair_desktop.commands import flags
from picofair_portable.parsing import whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_panel_and_seed(parser)
    parser.add_argument(
        "--listen", metavar="N", default="0", help="the loopback port (default: any free one)"
    )


def run(args: argparse.Namespace) -> None:
    port = whole(args.listen, "--listen", 0, 65535)
    with (
        VirtualBoard(args.panel, flags.seed(args), folder=data_folder()) as board,
        contextlib.closing(Server(board, port)) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(server.url, flush=True)
        server.run()
