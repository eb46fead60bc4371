"""What is fetched at first use, and kept. Each entry is checked before it is trusted."""

import contextlib
import json
import os
import platform
import secrets
import shutil
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from picofair_portable.errors import PicofairError

SYSTEM = f"{sys.platform}-{platform.machine().lower()}"  # programs suit only one
WITH_NO_NETWORK = "bring it from another computer, as `picofair fetch --help` explains"
_NOTE = "whole.json"
_MOST_READ = 40 << 20  # bytes. A larger entry is judged by its files' sizes, so as to start quickly


class UnavailableError(PicofairError):
    """Something is not in the cache, and cannot be fetched."""


def cache_folder() -> Path:
    # Only Windows uses the author. There, the default is inside the emulated board's own folder.
    usual = user_cache_path("picofair", appauthor="picofair-cache")
    return Path(os.environ.get("PICOFAIR_CACHE") or usual).absolute()


def find(name: str) -> Path | None:
    """An entry's folder, if every file in it is as it was fetched."""
    home = _home(name)
    try:
        note = json.loads((home / _NOTE).read_bytes())
        folder: Path = home / note["folder"]
        for path, (size, runs, checksum) in note["files"].items():
            file = os.path.join(folder, path)  # thousands of Paths are slow to make
            if os.path.getsize(file) != size or (runs and not os.access(file, os.X_OK)):
                return None
            if checksum is not None and _checksum(file) != checksum:
                return None
    except (OSError, ValueError):
        return None
    return folder


def kept(name: str, title: str, install: Callable[[Path], None]) -> Path:
    """An entry's folder, which `install` fills if it is missing or damaged."""
    if folder := find(name):
        return folder
    from filelock import FileLock  # slow to import, and a warm cache has no use for it

    home = _home(name)
    damaged = (home / _NOTE).exists()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if folder := find(name):  # another run fetched it while we waited
                return folder
            why = "again, as the kept copy is damaged" if damaged else "just this once"
            print(f"Fetching {title}, {why} ...", end=" ", file=sys.stderr, flush=True)
            folder = _fill(home, install)
            print("done", file=sys.stderr)
            return folder
    except OSError as error:
        cause = error.strerror or str(error).strip().partition("\n")[0][:100]
        cure = f"check the network, or {WITH_NO_NETWORK}"
        if error.filename:
            cure = f"it is kept in {cache_folder()}; set PICOFAIR_CACHE to use another folder"
        raise UnavailableError(f"{title} could not be fetched ({cause}); {cure}") from None


def parts(folder: Path) -> list[Path]:
    """All that makes up the entry in `folder`, in the order in which to copy it."""
    return [folder, folder.parent / _NOTE]


def _home(name: str) -> Path:
    return cache_folder() / f"{name}-{SYSTEM}"


def _fill(home: Path, install: Callable[[Path], None]) -> Path:
    """Each attempt has a folder of its own, and the note names it only once it is whole."""
    folder = home / secrets.token_hex(4)
    folder.mkdir()  # not mkdtemp, whose folders no other user may read
    with contextlib.ExitStack() as undo:
        undo.callback(shutil.rmtree, folder, ignore_errors=True)
        install(folder)
        note = {"folder": folder.name, "files": _describe(folder)}
        (home / _NOTE).write_text(json.dumps(note), "utf-8")
        undo.pop_all()
    for other in set(home.glob("*/")) - {folder}:
        shutil.rmtree(other, ignore_errors=True)
    return folder


def _describe(folder: Path) -> dict[str, list[Any]]:
    """Hidden files are left out: they are npm's own notes, and copying often drops them."""
    paths = {it.relative_to(folder).as_posix(): it for it in folder.rglob("*") if it.is_file()}
    files = {name: it for name, it in paths.items() if "/." not in f"/{name}"}
    small = sum(it.stat().st_size for it in files.values()) < _MOST_READ
    return {
        name: [it.stat().st_size, os.access(it, os.X_OK), _checksum(it) if small else None]
        for name, it in files.items()
    }


def _checksum(path: str | Path) -> int:
    with open(path, "rb") as file:
        return zlib.crc32(file.read())
