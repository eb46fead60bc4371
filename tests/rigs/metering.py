"""Plays a game in the same way on the emulated chip and under the desktop's meter."""

import re
from pathlib import Path

from picofair import FPS, LEFT, RIGHT, THRUST
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_portable.projects import project
from rigs import raw_repl
from rigs.chip_board import ChipBoard, flashed_chip

_TESTS = Path(__file__).parents[1]
_BLANK = b"from picofair import Game\nclass Blank(Game):\n    pass\n"
_FRAMES = 45
_TAPS = {4: THRUST, 11: LEFT, 19: THRUST, 26: RIGHT, 34: THRUST, 41: RIGHT}


def games(kind):
    """The model-written games that the meter was "fitted" to, those "unseen", or "scripts"."""
    found = sorted((_TESTS / "chip" / "games" / kind).glob("[a-z]*"))
    return [it / f"{it.name}.py" if it.is_dir() else it for it in found]


def on_chip(path, measure="metered.py"):
    game = GameFile(path)
    files = project.board_files(game.read()) | {"/main.py": b"", "/picofair_games/blank.py": _BLANK}
    board = ChipBoard(flashed_chip(files))
    board.mirroring = False
    board.wait(0.1)
    script = _TESTS / "rigs" / "on_board" / measure
    try:
        found = raw_repl.run(board, script, NAME=game.name, FRAMES=_FRAMES, TAPS=_TAPS)
    finally:
        board.chip.close()
    # MicroPython's table of names grows in steps of 4 KB or more, whichever game fills it.
    sizes = re.findall(rb"n_str_data_bytes=(\d+), n_total_bytes=(\d+)", board.output)
    before, after = (int(total) - int(letters) for letters, total in sizes)
    return found | {"heap": found["heap"] - (after - before)}


def on_desktop(path):
    with StudentBoard(path, seed=0, begin=False) as board:
        board.echoes = False
        board.start(board.name, 0)
        for frame in range(1, _FRAMES + 1):
            while board.frame < frame and not board.error:
                board.wait(0.5 / FPS)
            if frame in _TAPS:
                board.step(0, ["ask", ["press", _TAPS[frame]]], ["ask", ["release", _TAPS[frame]]])
        board.ask("ping")  # the heap is weighed in the step after this
        board.step(0)
        return dict(board.meter["worst"] if board.meter else {}, error=board.error)
