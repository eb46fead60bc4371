"""What the `board` fixture gives a test."""

from os import PathLike
from pathlib import Path
from typing import Any

import pytest

from picofair.games import GAMES
from picofair.types import Settings, State
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.student import FIRST_PICTURE_S, StudentBoard
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_portable.errors import PicofairError
from picofair_portable.meter.types import MeterReading


class BoardUnderTest(Board):
    """A virtual board on which a game that goes wrong fails the test there and then."""

    def __init__(self, folder: Path, cpython: bool = False) -> None:
        self._cpython = cpython
        self._folder = folder
        self._board = VirtualBoard(seed=0)

    def load(
        self, game: str | PathLike[str], panel: str | None = None, seed: int | None = 0
    ) -> None:
        """Start a built-in game, or a file or folder named from the test's own, on a new board."""
        try:
            if game in dict(GAMES):
                self._swap(VirtualBoard(panel, seed))
                self._board.start(str(game), seed)
                self._board.wait(FIRST_PICTURE_S)
            else:
                path = self._folder / game
                is_folder = path.is_dir() and not Path(f"{path}.py").is_file()
                file = path if path.suffix or is_folder else f"{path}.py"
                self._swap(StudentBoard(file, panel, seed, cpython=self._cpython))
        except PicofairError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        self._check()

    @property
    def picture(self) -> Picture:
        return self._board.picture

    @property
    def state(self) -> State:
        return self._board.state

    @property
    def settings(self) -> Settings:
        return self._board.settings

    @property
    def scores(self) -> dict[str, int]:
        return self._board.scores

    @property
    def error(self) -> str | None:
        return self._board.error

    @property
    def tone(self) -> int:
        return self._board.tone

    @property
    def frame(self) -> int:
        return self._board.frame

    @property
    def meter(self) -> MeterReading | None:
        return self._board.meter

    @property
    def printed(self) -> list[str]:
        return self._board.printed

    @property
    def listener(self) -> Any:
        return self._board.listener

    @listener.setter
    def listener(self, listener: Any) -> None:
        self._board.listener = listener

    def ask(self, verb: str, *arguments: object) -> Any:
        answer = self._board.ask(verb, *arguments)
        self._check()
        return answer

    def wait(self, seconds: float) -> None:
        self._board.wait(seconds)
        self._check()

    def close(self) -> None:
        self._board.close()

    def _set_button(self, button: str, down: bool) -> None:
        self._board._set_button(button, down)
        self._check()

    def _swap(self, board: VirtualBoard) -> None:
        self._board.close()
        self._board = board

    def _check(self) -> None:
        if self._board.error:
            pytest.fail(self._board.error, pytrace=False)
