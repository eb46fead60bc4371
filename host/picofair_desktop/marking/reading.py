"""Lists and reads what is in files, folders and zips. Nothing is unpacked to disk."""

import io
import os
import unicodedata
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, Any

from picofair_desktop import text_files
from picofair_portable.checker import file_names, sorting
from picofair_portable.errors import PicofairError

_LOCKED, _UTF8 = 0x1, 0x800  # among a zip entry's flags
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # all that the page can unpack


class _UnreadableError(Exception):
    """Holds the name of one of sorting's faults."""


class Reader:
    """Gathers what `sorting.sort_out` takes, in `found`, and the `texts`. A zip is a folder."""

    def __init__(self, passed_over: set[Path], survey: Callable[[str, str], Any]) -> None:
        self.found: dict[str, dict[str, Any]] = {}
        self.texts: dict[str, str] = {}
        self._passed_over = passed_over
        self._survey = survey
        self._read = 0

    def add(self, path: Path, name: str) -> None:
        """A file or a folder, which will go by this name."""
        name = unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
        try:
            if path.is_dir():
                self._note(name + "/", {})
                for it in path.iterdir():
                    is_linked = it.is_symlink() and it.is_dir()  # which may lead round in a circle
                    if not (file_names.is_litter(it.name) or is_linked):
                        self.add(it, f"{name}/{it.name}")
            elif path.is_file() and path.resolve() not in self._passed_over:
                self._file(name, lambda: path.open("rb"), path.stat().st_size, 0)
        except OSError:
            self._note(name, {"fault": "closed"})

    def _file(self, name: str, opener: Callable[[], IO[bytes]], size: int, depth: int) -> None:
        kind = file_names.kind_of(name)
        try:
            if not kind:
                self._note(name, {})
            elif kind != "zip":
                self.texts[name] = text_files.decode(self._bytes(opener, size, kind))
                self._note(name, self._survey(kind, self.texts[name]))
            elif depth == sorting.MOST_DEPTH:
                raise _UnreadableError("deep")
            else:
                with io.BytesIO(self._bytes(opener, size, kind)) if depth else opener() as file:
                    self._zip(name, file, depth + 1)
        except _UnreadableError as error:
            self._note(name, {"fault": str(error)})

    def _bytes(self, opener: Callable[[], IO[bytes]], size: int, kind: str) -> bytes:
        if size > sorting.MOST_BYTES[kind]:
            raise _UnreadableError(f"big {kind}")
        self._read += size
        with opener() as file:
            return file.read(size)

    def _zip(self, name: str, file: IO[bytes], depth: int) -> None:
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
            raise _UnreadableError("not zip") from None
        entries = [(_path_of(it), it) for it in archive.infolist()]
        entries = [(path, it) for path, it in entries if path and not file_names.is_litter(path)]
        if len(entries) > sorting.MOST_ZIP_FILES:
            raise _UnreadableError("crowded")
        texts = [it for path, it in entries if file_names.kind_of(path) in ("program", "page")]
        most = sorting.MOST_BYTES
        if sum(it.file_size for it in texts if it.file_size <= most["page"]) > most["zip"]:
            raise _UnreadableError("big zip")
        self._note(name + "/", {})
        for path, it in entries:
            self._file(f"{name}/{path}", partial(_unpack, archive, it), it.file_size, depth)

    def _note(self, name: str, facts: dict[str, Any]) -> None:
        self.found[name] = facts
        if len(self.found) > sorting.MOST_FILES or self._read > sorting.MOST_READ:
            raise PicofairError(sorting.TOO_MUCH)


def _path_of(entry: zipfile.ZipInfo) -> str:
    raw = entry.orig_filename.encode("utf-8" if entry.flag_bits & _UTF8 else "cp437")
    try:  # a Mac writes names in UTF-8 without saying so
        name = raw.decode().replace("\\", "/")
    except UnicodeError:  # Windows uses its own code page, in which a \ may be half of a letter
        name = raw.decode("cp850").replace("\\", "_")
    *folders, file = unicodedata.normalize("NFC", name).split("/")
    return "/".join([it for it in folders if it not in ("", ".", "..")] + [file])


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & _LOCKED:
        raise _UnreadableError("locked")
    if entry.compress_type not in _PACKINGS:
        raise _UnreadableError("packing")
    try:
        with archive.open(entry) as file:
            return io.BytesIO(file.read(entry.file_size + 1))
    except Exception:  # zipfile and zlib have many errors between them
        raise _UnreadableError("damaged") from None
