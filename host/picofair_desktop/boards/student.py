"""A virtual board that runs one student's game, and starts it again whenever it is saved."""

import sys
from functools import cache
from os import PathLike
from typing import Any

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.interpreters.fetching import UnavailableError
from picofair_desktop.interpreters.sealed import package

FIRST_PICTURE_S = 0.012  # less than a frame, but long enough for a WS2812 panel to take a picture


@cache
def has_micropython() -> bool:
    """Fetches it if need be. If it cannot be had, says so, once."""
    try:
        package()
    except UnavailableError as error:
        print(f"{error}, so this runs on Python, which lets more through", file=sys.stderr)
        return False
    return True


class StudentBoard(VirtualBoard):
    """Whatever is wrong with the game shows on the panel and in `error`, and the board lives on.

    Only a file that is missing is raised. `cpython` passes MicroPython over.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        panel: str | None = None,
        seed: int | None = None,
        folder: str | PathLike[str] | None = None,
        cpython: bool = False,
        begin: bool = True,
    ) -> None:
        game = GameFile(path)
        self.name = game.name
        self._start: list[Any] = ["start", self.name, seed, {}, False]
        micropython = not cpython and has_micropython()
        super().__init__(panel, seed, folder=folder, games=[game], micropython=micropython)
        if begin:
            self.begin()

    def begin(self, options: dict[str, Any] | None = None) -> None:
        """Start the game, as each save will from now on."""
        self._start[3] = options or {}
        self.ask(*self._start)
        self.wait(FIRST_PICTURE_S)

    @property
    def needs_a_board(self) -> bool:
        """Is the error only that the emulator lacks something, such as a spare pin?"""
        return bool((self._emulator.look("fault") or {}).get("needs_a_board"))

    def _after_a_save(self) -> list[list[Any]]:
        self._printed = [""]
        return [["ask", self._start]]
