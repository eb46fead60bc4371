"""Gives a running project the folder that it would have on a board, with its data files in it."""

from __future__ import annotations

from picofair_portable.projects.project import board_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project


class ProjectFolder:
    def __init__(self, python: Python) -> None:
        self.paths: list[str] = []  # of the data files, which are on the board only while it runs
        self._python, self._os = python, python.contents("os")

    def enter(self, project: Project) -> None:
        """Write a project's data files in place of the last one's, and change to its folder."""
        is_one_file = not project["data"] and len(project["files"]) == 1
        folder = "/" if is_one_file else board_path(project["name"], "")
        self.clear()
        self._make_folders(folder)
        for path, data in project["data"].items():
            self._make_folders(folder + path)
            self.paths.append(folder + path)
            with self._python.open(folder + path, "wb") as file:
                file.write(bytes.fromhex(data))
        self._os["chdir"](folder)

    def clear(self) -> None:
        while self.paths:
            try:
                self._os["remove"](self.paths.pop())
            except OSError:  # the game has done that itself
                pass

    def _make_folders(self, path: str) -> None:
        outer = ""
        for name in path.split("/")[1:-1]:
            if name not in self._os["listdir"](outer or "/"):
                self._os["mkdir"](f"{outer}/{name}")
            outer += f"/{name}"
