"""Run the virtual board with no window, and print the address to give as --port.

With --chip it is a blank Pico, with only MicroPython on it until you run `picofair flash`.
"""

import argparse
import contextlib
from pathlib import Path

from picofair import settings
from picofair_desktop.boards.server import Server
from picofair_desktop.boards.virtual import VirtualBoard, data_folder
from picofair_desktop.commands import flags, on_chip
from picofair_desktop.views.choose import choose_view
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_panel_and_seed(parser)
    parser.add_argument(
        "--listen", metavar="N", default="0", help="the loopback port (default: any free one)"
    )
    on_chip.add_arguments(parser, "serve an emulated RP2040, which keeps its flash")
    parser.add_argument(
        "--show", action="store_true", help="show the chip's panel, and work its buttons"
    )


def run(args: argparse.Namespace) -> None:
    port = whole(args.listen, "--listen", 0, 65535)
    if on_chip.is_wanted(args, "show"):
        _serve_chip(args, port)
        return
    with (
        VirtualBoard(args.panel, flags.seed(args), folder=data_folder()) as board,
        contextlib.closing(Server(board, port)) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(server.url, flush=True)
        server.run()


def _serve_chip(args: argparse.Namespace, port: int) -> None:
    from picofair_desktop.chip import desk, pico

    seed = on_chip.noise(flags.seed(args))
    wiring = settings.read({"panel": args.panel} if args.panel else {})
    view = choose_view(terminal=False) if args.show else None
    if args.show and not view:
        raise PicofairError("--show needs a display or a terminal")
    folder = Path(f"{data_folder().absolute()}-chip")  # all that is inside is the virtual board's
    with (
        desk.served(pico.micropython(args.firmware), folder, wiring, seed, port) as board,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(board.port.url, flush=True)
        if view:
            board.longest_wait = on_chip.LONGEST_WAIT
            view(board, 1.0)
        else:
            board.run()
