"""The view for when there is neither a display nor a terminal: pictures, printed as text."""

import sys

from picofair_desktop.boards.board import Board
from picofair_desktop.views import readout
from picofair_portable.stage import meter
from picofair_portable.stage.readout import prompt

_PICTURE_SECONDS = 4
_LONGEST_SECONDS = 600


def print_board(board: Board) -> None:
    rows = readout.lines(board.state) + [readout.plain(gauge) for gauge in meter.lines(board.meter)]
    print(board.picture, *rows, sep="\n", end="\n\n", flush=True)


def run_demo(board: Board) -> None:
    """Run the game in hand at full speed, to its result."""
    for tenth in range(1, 10 * _LONGEST_SECONDS):
        board.wait(0.1)
        if board.state["result"] is not None:
            board.wait(1)
            break
        if tenth % (10 * _PICTURE_SECONDS) == 5:
            print_board(board)
    print_board(board)


def answer(board: Board) -> bool:
    """Give a script that is asking the next line of stdin. Return False if there is none."""
    if prompt(board.state) is None:
        return True
    sys.stdout.flush()
    line = sys.stdin.readline()
    if line:
        board.type(line)
    return bool(line)


def show(board: Board, _speed: float = 1.0) -> None:
    """Follow a real board until interrupted, with a picture whenever its state has changed."""
    state = error = None
    connected = board.echoes = True
    while True:
        if board.connected != connected:
            connected = not connected
            print("Connected" if connected else "Waiting for the board", file=sys.stderr)
        if board.error != error and (error := board.error):
            print_error(error)
        if board.state != state:
            state = board.state
            print_board(board)
        if connected:
            answer(board)
        board.wait(0.25)


def print_error(error: str) -> None:
    """Print a board's error, with its control codes replaced."""
    shown = "".join(
        letter if letter.isprintable() or letter == "\n" else "?" for letter in error.rstrip()
    )
    print(shown, file=sys.stderr)
