"""The flags that several commands share."""

import argparse
import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from picofair import panels
from picofair.dice import SEEDS
from picofair_desktop import exercises
from picofair_desktop.languages import catalogues
from picofair_portable import messages
from picofair_portable.errors import PicofairError
from picofair_portable.parsing import number, whole
from picofair_portable.stage.readout import plain

if TYPE_CHECKING:
    from picofair_desktop.boards.board import Board

_SLOWEST, _FASTEST = 0.01, 100


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="P", help="a serial port or a socket:// URL (default: the only Pico)"
    )


def add_panel(parser: argparse.ArgumentParser, use: str) -> None:
    kinds = ", ".join(panels.KINDS) + ", or another size of ws2812"
    parser.add_argument("--panel", metavar="KIND", type=_kind, help=f"{kinds}: {use}")


def add_panel_and_seed(parser: argparse.ArgumentParser) -> None:
    add_panel(parser, "the panel to emulate")
    parser.add_argument("--seed", metavar="N", help="makes the spins repeatable")


def _kind(text: str) -> str:
    kind = text.strip().lower()
    try:
        panels.chip(kind)
    except ValueError as error:
        raise argparse.ArgumentTypeError(plain(str(error))) from None
    return kind


def add_exercise(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--exercise", metavar="FOLDER", type=exercises.typed, help="an exercise of a teacher's own"
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    choices = ", ".join((catalogues.ENGLISH, *catalogues.SHIPPED))
    parser.add_argument(
        "--language", metavar="CODE", help=f"what students read it in: {choices}, or a .po file"
    )


@contextlib.contextmanager
def language(args: argparse.Namespace) -> Iterator[None]:
    """Show messages in the language that was asked for."""
    messages.use(catalogues.read(args.language or catalogues.ENGLISH))
    try:
        yield
    finally:
        messages.use(None)


def add_speed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--speed", metavar="X", default="1", help=f"times real time, {_SLOWEST} to {_FASTEST}"
    )


def add_terminal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--terminal", action="store_true", help="use the terminal, not a window")


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--record",
        metavar="FILE",
        type=Path,
        help="save the game for `picofair replay`; later ones go to FILE-2 and so on",
    )


def seed(args: argparse.Namespace) -> int | None:
    return None if args.seed is None else whole(args.seed, "--seed", 0, SEEDS - 1)


def speed(args: argparse.Namespace) -> float:
    value = number(args.speed, "--speed")
    if not _SLOWEST <= value <= _FASTEST:
        raise PicofairError(f"--speed must be from {_SLOWEST} to {_FASTEST}, not {args.speed}")
    return value


@contextlib.contextmanager
def recording(board: "Board", path: Path | None, demos: bool = False) -> Iterator[None]:
    """Record the board's games, if there is a path to record them to."""
    if path is None:
        yield
        return
    from picofair_desktop.boards.recorder import Recorder  # slow, and seldom needed

    recorder = Recorder(path, demos)
    board.listener = recorder.hear
    try:
        yield
    finally:
        board.listener = None
        recorder.close()
        saved = ", ".join(map(str, recorder.saved))
        print(f"Recorded {saved or 'nothing, as no game was played'}", file=sys.stderr)
