"""An emulated board's file system, kept in a folder that other emulators may be using too."""

import contextlib
import errno
import os
import re
from pathlib import Path
from typing import IO, Any

from picofair import stored
from picofair_portable.emulator.merging import SCORES, SETTINGS, merged

MOST_BYTES = 1408 * 1024  # as on a Pico
_LOCK = ".picofair-lock"
_DRAFT = ".new"  # the firmware writes a file under this ending, and then renames it
_NOT_A_NAME = re.compile(r"[\\:\0]")  # these would mean something else to Windows


class BoardFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._current: list[str] = []  # folder
        self._draft_suffix = os.urandom(4).hex()
        # What this board last knew of each file, which tells its changes from other boards'.
        self._known = {path: self._read(path) for path in (SETTINGS, SCORES)}

    def functions(self) -> dict[str, Any]:
        """Return the functions of the board's `os`."""
        return {
            "chdir": self._enter,
            "getcwd": lambda: "/" + "/".join(self._current),
            "listdir": lambda path="": [
                name for name in os.listdir(self._real_in_folder(path)) if name != _LOCK
            ],
            "mkdir": lambda path: self._real_in_folder(path).mkdir(),
            "remove": lambda path: self.real(path).unlink(),
            "rename": lambda old, new: self.rename(old, new),
            "rmdir": lambda path: self.real(path).rmdir(),
            "sep": "/",
            "stat": lambda path: tuple(self.real(path).stat()),
        }

    def open(self, path: str, mode: str = "r", **_ignored: object) -> IO[Any]:
        file = self.real(path) if mode.startswith("r") else self._real_in_folder(path)
        return file.open(mode, encoding=None if "b" in mode else "utf-8")

    def rename(self, old: str, new: str) -> None:
        if new not in self._known:
            os.replace(self.real(old), self.real(new))
            return
        from filelock import FileLock  # slow to import, and seldom needed

        with FileLock(self._folder / _LOCK):
            mine = self.real(old).read_bytes()
            self.real(old).write_bytes(merged(new, self._known[new], mine, self._read(new)))
            os.replace(self.real(old), self.real(new))
        self._known[new] = mine

    def real(self, path: str) -> Path:
        """Return where a file is on the computer, which is never outside the folder."""
        parts = [] if path.startswith("/") else list(self._current)
        parts += [part for part in path.split("/") if part not in ("", ".")]
        if ".." in parts or _NOT_A_NAME.search(path):
            raise OSError(errno.EINVAL, "a board's file cannot have that name", path)
        if path.removesuffix(_DRAFT) in (SETTINGS, SCORES) and path.endswith(_DRAFT):
            parts[-1] += self._draft_suffix  # so that two boards never write one draft
        return self._folder.joinpath(*parts)

    def contents(self) -> dict[str, bytes | None]:
        """Return as many of the files as a Pico could hold, by path. A folder is None."""
        found: dict[str, bytes | None] = {path: data for path, data in self._known.items() if data}
        room = MOST_BYTES
        for file in self._folder.rglob("*"):
            path = "/" + file.relative_to(self._folder).as_posix()
            with contextlib.suppress(OSError):
                room -= 4096 if file.is_dir() else max(file.lstat().st_size, 4096)
                if room < 0:
                    break
                if not (file.is_symlink() or file.name == _LOCK):
                    found.setdefault(path, None if file.is_dir() else file.read_bytes())
        return found

    def update(self, before: dict[str, bytes | None], after: dict[str, bytes | None]) -> None:
        """Make the changes that a board in another process has made to its copy."""
        if sum(max(len(data or b""), 4096) for data in after.values()) > MOST_BYTES:
            raise OSError(errno.ENOSPC, "the board's flash is full")
        for path in sorted(before.keys() - after.keys(), reverse=True):
            with contextlib.suppress(OSError):  # another board got there first, or still uses it
                (os.rmdir if before[path] is None else os.remove)(self.real(path))
        for path, data in sorted(after.items()):
            if data is None:
                self._real_in_folder(path).mkdir(exist_ok=True)
            elif data != before.get(path):
                self._real_in_folder(path + _DRAFT).write_bytes(data)
                self.rename(path + _DRAFT, path)

    def _enter(self, path: str) -> None:
        self._current = list(self.real(path).relative_to(self._folder).parts)

    def _real_in_folder(self, path: str) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self.real(path)

    def _read(self, path: str) -> bytes:
        try:
            with self.real(path).open("rb") as file:
                return file.read(stored.MAX_BYTES + 1)
        except OSError:
            return b""
