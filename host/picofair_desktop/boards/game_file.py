"""A student's project on the computer: reading it, and noticing when any of it is saved."""

import os
import unicodedata
from os import PathLike
from pathlib import Path

from picofair_desktop import exercises, text_files
from picofair_desktop.interpreters import own_parser
from picofair_portable.exercises import work
from picofair_portable.exercises.types import Exercise
from picofair_portable.messages import message
from picofair_portable.projects import project
from picofair_portable.projects.naming import menu_name
from picofair_portable.projects.types import Project
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import MAX_BYTES, Source, check_size
from picofair_portable.stage.readout import plain

_Version = tuple[int, ...] | None


def name_of(path: Path) -> str:
    """Return what the menu calls the game in this file or folder."""
    if path.is_dir():
        return menu_name(unicodedata.normalize("NFKD", Path(os.path.abspath(path)).name))
    if path.suffix.lower() != ".py":
        raise GameError(
            message("A game is a folder, or a Python file whose name ends in .py."), file=str(path)
        )
    return menu_name(unicodedata.normalize("NFKD", path.stem))


class GameFile:
    """A file with those beside it that it needs, or a folder with all of its data files.

    `exercise` names the one that it answers, if that is not one of ours. `board` is the Pico whose
    memory it has. Its faults are shown in `plain_words`, or else as a board's traceback.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        exercise: str | None = None,
        board: str | None = None,
        plain_words: bool = True,
    ) -> None:
        if not (Path(path).is_file() or Path(path).is_dir()):
            raise GameError(
                message("There is no such file. `picofair new NAME` starts a game."), file=str(path)
            )
        self.name = name_of(Path(path))
        self.path = Path(os.path.abspath(path))
        self._is_folder = self.path.is_dir()
        self.folder = self.path if self._is_folder else self.path.parent
        self.main = self.path.name  # in a folder, it is found as that is read
        self._exercise = exercise and exercises.read(exercise)[0]
        self._board, self._plain_words = board, plain_words
        self._disk = _Disk(self.folder, self._is_folder)
        self._project: Project | None = None

    def read(self) -> Project:
        """Return the project, as the emulator takes it."""
        if not self._project:
            self._disk = disk = _Disk(self.folder, self._is_folder)
            try:
                if self._is_folder:
                    self.main = project.main_file(disk, self.path.name, self._holds_an_exercise)
                possible = self._possible_exercises(disk.text(self.main))
                found = work.to_play(disk, self.main, possible, bool(self._exercise))
            except GameError as error:
                found = project.unreadable(self.main, error)
            self._project = found | {"name": self.name, "board": self._board}
            if self._plain_words:
                self._project["folder"] = str(self.folder)
            else:
                self._project["traceback"] = True
        return self._project

    def listing(self) -> str:
        """Return a line that names each of the user's files that goes along."""
        return plain(f"{self.name} takes along: {', '.join(project.own_paths(self.read()))}")

    def has_changed(self) -> bool:
        """Has it been saved since the last call? Some editors take a file away as they save it."""
        now = {path: _version(path) for path in self._disk.versions}
        changed = [path for path, version in now.items() if version != self._disk.versions[path]]
        if not changed or not self.path.exists():
            return False
        before, self._project = self._project, None
        return self.read() != before or any(path.is_file() for path in changed)

    def _possible_exercises(self, text: str) -> list[Exercise]:
        return [self._exercise] if self._exercise else exercises.possible(text)

    def _holds_an_exercise(self, source: Source) -> bool:
        return bool(work.exercise_in(source, self._possible_exercises(source.text)))


class _Disk(project.Folder):
    """A folder on the computer. It notes the `versions` of all that it looks at."""

    def __init__(self, root: Path, is_project: bool) -> None:
        super().__init__({}, own_parser.parse)
        self.versions: dict[Path, _Version] = {}
        self.is_project = is_project
        self._root = root
        self._listings: dict[str, list[str]] = {}

    def entries(self, inside: str) -> list[str]:
        if inside not in self._listings:
            is_there = not inside or self.has(inside)  # and so is not above, or out through a link
            self._listings[inside] = sorted(self._list(inside)) if is_there else []
        return self._listings[inside]

    def text(self, path: str) -> str:
        data = self._read(path, MAX_BYTES)
        check_size(path, len(data))
        return text_files.decode(data)

    def data(self, path: str) -> bytes:
        return self._read(path, project.MOST_BYTES)

    def _list(self, inside: str) -> list[str]:
        folder = self._root / inside
        self.versions[folder] = _version(folder)
        try:
            found = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
        except OSError:
            return []
        return [
            inside + entry.name + "/" * entry.is_dir()
            for entry in found
            if entry.is_dir(follow_symlinks=False)
            or entry.is_file(follow_symlinks=False)
            or (entry.is_file() and entry.name.endswith(".py"))
        ]

    def _read(self, path: str, most: int) -> bytes:
        """Return a file's bytes. If it has more than `most`, just one more is read."""
        file = self._root / path
        self.versions[file] = _version(file)
        try:
            with file.open("rb") as opened:
                return opened.read(most + 1)
        except OSError as error:
            raise GameError(
                message("{file} cannot be read: {reason}", file=path, reason=str(error.strerror))
            ) from None


def _version(path: Path) -> _Version:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
