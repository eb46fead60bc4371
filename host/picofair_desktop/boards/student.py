"""A virtual board that runs one student's game, and starts it again whenever it is saved."""

from os import PathLike
from typing import Any

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.virtual import VirtualBoard

FIRST_PICTURE_S = 0.012  # less than a frame, but long enough for a WS2812 panel to take a picture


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
        super().__init__(panel, seed, folder=folder, games=[game], micropython=not cpython)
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
