"""A virtual board that runs one student's game, and starts it again whenever it is saved."""

from os import PathLike
from typing import Any

from picofair.types import Options
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.printed import PrintedLines
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_portable.emulator.trial_run import FIRST_PICTURE_MS
from picofair_portable.projects.types import Project

FIRST_PICTURE_S = FIRST_PICTURE_MS / 1000


class StudentBoard(VirtualBoard):
    """Runs one game. What is wrong with it shows on the panel and in `error`.

    Only a file that is missing is raised. `cpython` passes MicroPython over.
    """

    def __init__(
        self,
        path: str | PathLike[str] | GameFile,
        panel: str | None = None,
        seed: int | None = None,
        folder: str | PathLike[str] | None = None,
        cpython: bool = False,
        begin: bool = True,
    ) -> None:
        game = path if isinstance(path, GameFile) else GameFile(path)
        self.name = game.name
        self._start: list[Any] = ["start", self.name, seed, {}, False]
        super().__init__(panel, seed, folder=folder, games=[game], micropython=not cpython)
        if begin:
            self.begin()

    def begin(self, options: Options | None = None) -> None:
        """Start the game, as each save will from now on."""
        self._start[3] = options or {}
        self.ask(*self._start)
        self.wait(FIRST_PICTURE_S)

    def _reload(self, projects: list[Project]) -> None:
        """Start the saved game by way of the menu, where the empty heap is measured."""
        self._printed = PrintedLines()
        self._emulator.step(0, [["game", projects[0]], ["ask", ["start", "menu", 0, {}, False]]])
        self._emulator.step(0, [["ask", self._start]])
