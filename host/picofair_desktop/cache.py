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
from typing import NamedTuple

from platformdirs import user_cache_path

from picofair_portable.errors import PicofairError

SYSTEM = f"{sys.platform}-{platform.machine().lower()}"  # programs suit only one
WITH_NO_NETWORK = "bring it from another computer, as `picofair fetch --help` explains"
_MANIFEST = "whole.json"
_MOST_READ = 40 << 20  # bytes. A larger entry is judged by its files' sizes, so as to start quickly


class UnavailableError(PicofairError):
    """Something is not in the cache, and cannot be fetched."""


class _FileCheck(NamedTuple):
    size: int
    is_program: bool
    checksum: int | None


def cache_folder() -> Path:
    # Only Windows uses the author. There, the default is inside the emulated board's own folder.
    usual = user_cache_path("picofair", appauthor="picofair-cache")
    return Path(os.environ.get("PICOFAIR_CACHE") or usual).absolute()


def find(name: str) -> Path | None:
    """Return an entry's folder, if every file in it is as it was fetched."""
    entry = _entry_folder(name)
    try:
        manifest = json.loads((entry / _MANIFEST).read_bytes())
        folder: Path = entry / manifest["folder"]
        for path, (size, is_program, checksum) in manifest["files"].items():
            file = os.path.join(folder, path)  # thousands of Paths are slow to make
            if os.path.getsize(file) != size or (is_program and not os.access(file, os.X_OK)):
                return None
            if checksum is not None and _checksum(file) != checksum:
                return None
    except (OSError, ValueError):
        return None
    return folder


def kept(name: str, title: str, install: Callable[[Path], None]) -> Path:
    """Return an entry's folder, which `install` fills if it is missing or damaged."""
    if folder := find(name):
        return folder
    from filelock import FileLock  # slow to import, and a warm cache has no use for it

    entry = _entry_folder(name)
    damaged = (entry / _MANIFEST).exists()
    try:
        entry.mkdir(parents=True, exist_ok=True)
        with FileLock(entry / "lock"):
            if folder := find(name):  # another run fetched it while we waited
                return folder
            why = "again, as the kept copy is damaged" if damaged else "just this once"
            print(f"Fetching {title}, {why} ...", end=" ", file=sys.stderr, flush=True)
            folder = _fill(entry, install)
            print("done", file=sys.stderr)
            return folder
    except OSError as error:
        cause = error.strerror or str(error).strip().partition("\n")[0][:100]
        hint = f"check the network, or {WITH_NO_NETWORK}"
        if error.filename:
            hint = f"it is kept in {cache_folder()}; set PICOFAIR_CACHE to use another folder"
        raise UnavailableError(f"{title} could not be fetched ({cause}); {hint}") from None


def parts(folder: Path) -> list[Path]:
    """Return all that makes up the entry in `folder`, in the order in which to copy it."""
    return [folder, folder.parent / _MANIFEST]


def _entry_folder(name: str) -> Path:
    return cache_folder() / f"{name}-{SYSTEM}"


def _fill(entry: Path, install: Callable[[Path], None]) -> Path:
    """Install into a new folder, which the manifest names only once it is whole."""
    folder = entry / secrets.token_hex(4)
    folder.mkdir()  # not mkdtemp, whose folders no other user may read
    with contextlib.ExitStack() as undo:
        undo.callback(shutil.rmtree, folder, ignore_errors=True)
        install(folder)
        manifest = {"folder": folder.name, "files": _describe(folder)}
        (entry / _MANIFEST).write_text(json.dumps(manifest), "utf-8")
        undo.pop_all()
    for other in set(entry.glob("*/")) - {folder}:
        shutil.rmtree(other, ignore_errors=True)
    return folder


def _describe(folder: Path) -> dict[str, _FileCheck]:
    """Describe all but the hidden files: those are npm's notes, and copying often drops them."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    files = {
        name: path for name, path in paths.items() if path.is_file() and "/." not in f"/{name}"
    }
    is_small = sum(path.stat().st_size for path in files.values()) < _MOST_READ
    return {
        name: _FileCheck(
            path.stat().st_size, os.access(path, os.X_OK), _checksum(path) if is_small else None
        )
        for name, path in files.items()
    }


def _checksum(path: str | Path) -> int:
    with open(path, "rb") as file:
        return zlib.crc32(file.read())
