"""Play in the emulator: in a window, or with no display, in the terminal.

With no terminal either, it prints a demo of the game, or of each game.
"""

import argparse
import os
import sys

from picofair.games import GAMES
from picofair.types import Options
from picofair_desktop.boards import engines
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.boards.virtual import VirtualBoard, data_folder
from picofair_desktop.commands import by_game, flags, on_chip
from picofair_desktop.views import plain
from picofair_desktop.views.choose import View, choose_view
from picofair_portable.emulator.wiring_advice import rewired
from picofair_portable.errors import PicofairError
from picofair_portable.meter.meter import BOARDS
from picofair_portable.projects.project import board_files
from picofair_portable.projects.types import Project

_NAMES = [name for name, _ in GAMES]
_TRIAL_SECONDS = 5
_TRIAL_STEPS = 20  # a second. A script may be given a line at each


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help=", ".join(_NAMES) + ", or your own NAME.py or folder",
    )
    flags.add_panel_and_seed(parser)
    flags.add_speed(parser)
    flags.add_terminal(parser)
    flags.add_record(parser)
    parser.add_argument(
        "--cpython", action="store_true", help="run your file on this Python, for a debugger"
    )
    on_chip.add_arguments(parser, "play on an emulated RP2040, which is exact but slower")
    parser.add_argument(
        "--board", choices=BOARDS, help="the Pico whose memory your game may use (default: pico)"
    )
    parser.add_argument(
        "--wire",
        metavar="KEY=PIN",
        nargs="+",
        default=[],
        help="move parts to the pins that your script gives to `machine`, as in din_pin=0",
    )
    flags.add_exercise(parser)
    by_game.add_options(parser)


def run(args: argparse.Namespace) -> int:
    seed, speed = flags.seed(args), flags.speed(args)
    if on_chip.is_wanted(args) and args.cpython:
        raise PicofairError("the chip runs MicroPython: use --chip or --cpython, not both")
    game = args.game and args.game.lower()
    if args.wire and (args.chip or not game or game in _NAMES):
        raise PicofairError("--wire goes with a script of your own, and not with --chip")
    if game and game not in _NAMES and (game.endswith(".py") or os.path.isdir(args.game)):
        return _play_own(args, seed, speed)
    if args.exercise:
        raise PicofairError("--exercise plays a file that answers it: give your NAME.py too")
    options = by_game.options(args, game)
    if game and game not in _NAMES:
        raise PicofairError(
            f"there is no game {args.game!r}: there are {', '.join(_NAMES)}, or your own NAME.py"
        )
    view = choose_view(args.terminal)
    if args.chip:
        board = _chip(args, {}, view)
    else:
        board = VirtualBoard(args.panel, seed, folder=data_folder())
    with board, flags.recording(board, args.record, demos=not view):
        if board.error:  # a file that had to be set aside
            plain.print_error(board.error)
        if view:
            if game:
                board.start(game, seed, options)
            view(board, speed)
            return 0
        for name in [game] if game else _NAMES:
            board.start(name, seed, options, demo=True)
            plain.run_demo(board)
            if board.state["game"] != name:
                raise PicofairError(f"{name} went wrong:\n{board.error}")
    return 0


def _play_own(args: argparse.Namespace, seed: int | None, speed: float) -> int:
    game = GameFile(args.game, args.exercise, args.board)
    if args.chip:
        options = by_game.options(args, game.read()["exercise"])
        return _play_own_on_chip(args, game.read(), options, speed)
    if not args.cpython:
        engines.warm_up()  # the window takes a while to load too
    options = by_game.options(args, game.read()["exercise"])
    view = choose_view(args.terminal)
    folder = data_folder() if view else None  # a trial run leaves no scores
    with (
        StudentBoard(game, args.panel, seed, folder, args.cpython, begin=False) as board,
        flags.recording(board, args.record),
    ):
        if args.wire:
            try:
                rewired(board.settings, args.wire)
            except ValueError as error:
                raise PicofairError(f"--wire: {error}") from None
            options["wiring"] = args.wire
        board.begin(options)
        return _watch(board, view, speed)


def _play_own_on_chip(
    args: argparse.Namespace, game: Project, options: Options, speed: float
) -> int:
    """Play a game on the chip, untried. Only an exercise is emulated first, to get its code."""
    if "refusal" in game:
        raise PicofairError(game["refusal"])
    if game["exercise"]:
        with StudentBoard(GameFile(args.game, args.exercise), begin=False) as virtual:
            game = game | {"files": virtual.read("code") or game["files"]}
    files, view = board_files(game), choose_view(args.terminal)
    with _chip(args, files, view) as board, flags.recording(board, args.record):
        board.start(game["name"], flags.seed(args), options)
        return _watch(board, view, speed)


def _watch(board: Board, view: View | None, speed: float) -> int:
    """Show a game of your own, or with no view, try it for a few seconds."""
    if view:
        view(board, speed)
        return 0
    board.echoes = True
    for _ in range(_TRIAL_SECONDS * _TRIAL_STEPS):
        if not plain.answer(board):
            print(flush=True)  # ends the prompt's line
            print("The script is waiting in input(), and stdin has no more lines.", file=sys.stderr)
            break
        board.wait(1 / _TRIAL_STEPS)
    if board.notice:
        plain.print_error(board.notice)
    if board.error:
        plain.print_error(board.error)
        return 1
    plain.print_board(board)
    return 0


def _chip(args: argparse.Namespace, games: dict[str, bytes], view: View | None) -> Board:
    """Return a new chip, with the emulator's settings."""
    from picofair_desktop.chip import board, pico

    with VirtualBoard(args.panel, folder=data_folder()) as virtual:
        wiring = virtual.settings
    image = pico.micropython(args.firmware)
    chip = board.booted(image, games, wiring, on_chip.noise(flags.seed(args)))
    if view:
        chip.longest_wait = on_chip.LONGEST_WAIT
    return chip
