"""Tries students' games on a virtual board, before they go to a real one."""

from pathlib import Path
from typing import NamedTuple

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_portable.emulator import trial_run
from picofair_portable.meter.types import Need
from picofair_portable.projects import project
from picofair_portable.source.faults import GameError


class Tried(NamedTuple):
    files: dict[str, bytes]  # by their paths on a board
    needs: list[Need]
    untried: list[str]  # the games that got as far as something that only a board has


def try_games(
    paths: list[Path], cpython: bool = False, exercise: str | None = None, kind: str = "pico"
) -> Tried:
    """Try some games with the memory of this `kind` of board, and raise what is wrong."""
    tried = Tried({}, [], [])
    projects: dict[str, dict[str, bytes]] = {}
    for path in paths:
        game = GameFile(path, exercise, kind)
        with StudentBoard(game, seed=0, cpython=cpython, begin=False) as board:
            board.echoes = False
            trial = trial_run.Trial(board.read)
            for ms, planned in trial_run.steps(game.name):
                if (inputs := trial.inputs(planned)) is not None:
                    board.step(ms, *inputs)
            outcome = trial.outcome()
        if outcome["error"]:
            raise GameError(outcome["error"])
        files = project.board_files(game.read() | {"files": outcome["code"] or {}})
        if projects.setdefault(game.name, files) != files:
            raise GameError(f"two different games are called {game.name}; rename one")
        tried.files.update(files)
        if outcome["need"]:
            tried.needs.append(outcome["need"])
        if outcome["needs_a_board"]:
            tried.untried.append(game.name)
    return tried


def board_files(paths: list[Path], cpython: bool = False) -> dict[str, bytes]:
    return try_games(paths, cpython).files
