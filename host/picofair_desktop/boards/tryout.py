"""Tries students' games on a virtual board, before they go to a real one."""

from pathlib import Path

from picofair import LEFT, RIGHT, THRUST
from picofair_desktop.boards.game_file import read_text
from picofair_desktop.boards.student import StudentBoard
from picofair_portable.student.driver import for_a_board
from picofair_portable.student.script import GameError

_ROUNDS = 3


def check_game(path: Path, cpython: bool = False) -> str:
    """The game's name in the menu. A PicofairError says what is wrong, and on which line."""
    with StudentBoard(path, seed=0, cpython=cpython, begin=False) as board:
        board.echoes = False
        board.begin()
        for button in (LEFT, RIGHT, THRUST) * _ROUNDS:  # a game need not expect any other
            if board.state["result"] is None:
                board.tap(button)
                board.wait(0.25)
        if board.error and not board.needs_a_board:
            raise GameError(board.error)
        return board.name


def board_files(paths: list[Path], cpython: bool = False) -> dict[str, bytes]:
    """Each game, checked, by its path on a board."""
    games: dict[str, bytes] = {}
    for path in paths:
        name, source = check_game(path, cpython), for_a_board(path.name, read_text(path)).encode()
        if games.setdefault(f"/picofair_games/{name}.py", source) != source:
            raise GameError(f"two different games are called {name}; rename one")
    return games
