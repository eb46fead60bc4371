"""The steps that change a board's files, such that nothing of anyone's is lost.

A file arrives under another name, is checked there, and is then renamed, which littlefs does all
at once. So a pulled cable leaves nothing that a second try cannot repair.
"""

from __future__ import annotations

import hashlib

MAIN = "/main.py"
GAMES = "/picofair_games"
PACKAGES = ("picofair", "picofair_pico")
PACKAGE_FOLDERS = [f"/lib/{package}" for package in PACKAGES]
PART = ".picofair-part"  # ends the name of a file until all of it has arrived
CHUNK = 8192  # bytes of a file in one script: few round trips, and it fits a Pico W's memory


class Contents:
    """What a board holds, in the folders that we write to."""

    def __init__(self, block_size: int, free_blocks: int, free_memory: int = 0) -> None:
        self.block_size, self.free_blocks = block_size, free_blocks
        self.free_memory = free_memory  # bytes of the heap, at the prompt and after any boot.py
        self.sizes: dict[str, int] = {}  # of each file, by path
        self.digests: dict[str, str] = {}  # of each file that may be ours
        self.folders: set[str] = set()

    def add(self, path: str, size: int | None, digest: str | None) -> None:
        """Record a file, or a folder if it has no size."""
        if size is None:
            self.folders.add(path)
        else:
            self.sizes[path] = size
        if digest:
            self.digests[path] = digest


class Step:
    """One change to a board's files."""

    def __init__(self, action: str, path: str, new_path: str = "", data: bytes = b"") -> None:
        self.action = action  # "write", or a function of `os`: "remove", "rename" or "mkdir"
        self.path = path
        self.new_path = new_path  # for "rename"
        self.data = data  # for "write"


class Plan:
    """A list of steps, with the `files` and `folders` that the board will hold after them."""

    def __init__(self, board: Contents) -> None:
        self.board = board
        self.files: dict[str, str | None] = {path: board.digests.get(path) for path in board.sizes}
        self.folders = set(board.folders)
        self.steps: list[Step] = []
        # For the report.
        self.sent: list[str] = []
        self.deleted: list[str] = []
        self.kept: list[tuple[str, str]] = []  # under a new name
        self.upgraded: list[str] = []  # games
        for path in sorted(self.files):
            if path.endswith(PART):
                self.delete(path)

    def holds(self, path: str, data: bytes) -> bool:
        return self.files.get(path) == digest(data)

    def put(self, path: str, data: bytes, keep_as: str | None = None) -> None:
        """Plan to write a file. The old one stays until the new is ready, in case we give up."""
        if self.holds(path, data):
            return
        if path + PART not in self.files:
            self.send(path, data)
        if keep_as or path in self.folders:
            self.set_aside(path, keep_as)
        self.rename(path + PART, path)

    def send(self, path: str, data: bytes) -> None:
        """Have a file ready for `put`. It waits in its own folder, as a cut in the middle of a move
        to another can leave it in both.
        """
        self._make_folders(path)
        self.steps.append(Step("write", path + PART, data=data))
        self.files[path + PART] = digest(data)
        self.sent.append(path)

    def delete(self, path: str) -> None:
        self.steps.append(Step("remove", path))
        self.files.pop(path, None)
        self.folders.discard(path)
        self.deleted.append(path)

    def delete_if_empty(self, folders: list[str]) -> None:
        for folder in sorted(folders, reverse=True):  # each before its parent
            if folder in self.folders and not self.inside(folder):
                self.delete(folder)

    def inside(self, folder: str) -> list[str]:
        paths = list(self.files) + list(self.folders)
        return sorted(path for path in paths if path.startswith(folder + "/"))

    def rename(self, old: str, new: str) -> None:
        self.steps.append(Step("rename", old, new))
        for path in [old] + (self.inside(old) if old in self.folders else []):
            if path in self.folders:
                self.folders.remove(path)
                self.folders.add(new + path[len(old) :])
            else:
                self.files[new + path[len(old) :]] = self.files.pop(path)

    def set_aside(self, path: str, new: str | None = None) -> None:
        new = new or self.spare_name(path)
        self.rename(path, new)
        self.kept.append((path, new))

    def spare_name(self, path: str) -> str:
        """Return an unused name such as main_old1.py, which an editor still opens."""
        dot = path.rfind(".")
        stem, ending = (path[:dot], path[dot:]) if dot > path.rfind("/") + 1 else (path, "")
        return self._unused(stem + "_old", ending)

    def copy_name(self, path: str) -> str:
        """Return an unused name such as pong.py.old1, which is out of the menu."""
        return self._unused(path + ".old", "")

    def _make_folders(self, path: str) -> None:
        for folder in parents(path):
            if folder in self.files:
                self.set_aside(folder)
            if folder not in self.folders:
                self.steps.append(Step("mkdir", folder))
                self.folders.add(folder)

    def _unused(self, start: str, end: str) -> str:
        taken = {path.lower() for path in list(self.files) + list(self.folders)}  # FAT ignores case
        number = 1
        while f"{start}{number}{end}".lower() in taken:
            number += 1
        return f"{start}{number}{end}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).digest()[:8].hex()


def parents(path: str) -> list[str]:
    """Return the folders that a file needs, outermost first."""
    return [path[:at] for at, letter in enumerate(path) if at and letter == "/"]
