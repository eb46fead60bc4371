"""Reads submissions, and their start files, from files, folders and zips. Nothing is unpacked."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import IO, cast

from picofair_desktop.boards import game_file
from picofair_desktop.games.chase import start_files
from picofair_portable.checker import sorting
from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import Start

Warn = Callable[[str], object]
_ENTRY = b"PK\x01\x02"  # how each begins, in a zip's list


@dataclass
class Submission:
    file: str
    text: str = ""
    unreadable: str | None = None  # why there is no text
    is_absent: bool = False  # then `file` is the folder of a student who sent no Python
    starts: list[Start] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _File:
    path: str  # which goes on into a zip as if that were a folder
    open: Callable[..., IO[bytes]]

    def __str__(self) -> str:
        return self.path.rpartition("/")[2]

    def read(self, most: int) -> bytes:
        """One byte more, if it is too long."""
        try:
            with self.open("rb") as file:
                return file.read(most + 1)
        except Exception as error:  # each way of packing a zip has errors of its own
            cause = "it has a password" if "password" in str(error) else "it is damaged"
            cause = getattr(error, "strerror", None) or cause
            raise PicofairError(f"{self} cannot be read: {cause}") from None


def gather(paths: list[Path], warn: Warn) -> list[Submission]:
    """A start file that is named goes with every chase; one that is found, with the nearest."""
    found: dict[str, Submission] = {}
    starts: list[Start] = []
    for path in paths:
        kind = "folder" if path.is_dir() else sorting.kind_of(path.name)
        if not path.exists():
            raise PicofairError(f"{path}: there is no such file or folder")
        if not kind or not (path.is_dir() or path.is_file()):
            raise PicofairError(f"{path}: give Python files, folders, zips or HTML start files")
        if kind == "page":
            if sorting.OUR_PAGE.encode() not in _File(path.name, path.open).read(200):
                starts.append(start_files.read_file(path))
            continue
        for it in _submissions(list(_files(path, warn)), warn):
            found.setdefault(os.path.abspath(it.file), it)
        if len(found) > sorting.MOST_SUBMISSIONS:
            raise _too_many()
    if not found:
        raise PicofairError("there is no Python file to check there")
    for it in found.values():
        it.starts += starts
    return list(found.values())


def _files(path: Path, warn: Warn) -> Iterator[_File]:
    if path.is_file():
        file = _File(path.as_posix(), path.open)
        yield from _Zip().files(file, warn) if sorting.kind_of(path.name) == "zip" else [file]
        return
    for folder, folders, names in os.walk(path, onerror=lambda error: warn(str(error))):
        folders[:] = [it for it in folders if not sorting.is_litter(it)]
        for inside in (Path(folder, it) for it in names if not sorting.is_litter(it)):
            try:
                yield from _files(inside, warn) if inside.is_file() else ()
            except PicofairError as error:  # one student's zip does not stop the class
                warn(str(error))
                yield _File(inside.as_posix(), inside.open)  # so that its folder is known


class _TooMuchError(PicofairError):
    pass


class _Zip:
    """One zip and those directly inside it, which share its limits."""

    def __init__(self) -> None:
        self._bytes = self._entries = 0

    def files(self, file: _File, warn: Warn, is_outermost: bool = True) -> Iterator[_File]:
        archive = self._open(file)
        for entry in archive.infolist():
            parts = [it for it in re.split(r"[/\\]", entry.filename) if it not in ("", ".", "..")]
            if not parts or entry.is_dir() or any(map(sorting.is_litter, parts)):
                continue
            inside = _File("/".join([file.path, *parts]), partial(_open_entry, archive, entry))
            try:
                is_zip = is_outermost and sorting.kind_of(parts[-1]) == "zip"
                yield from self.files(inside, warn, False) if is_zip else [inside]
            except _TooMuchError:
                raise
            except PicofairError as error:
                warn(str(error))
                yield inside

    def _open(self, file: _File) -> zipfile.ZipFile:
        data = file.read(sorting.MOST_ZIP_BYTES)
        limit = f"{file.path}: a zip may hold at most"
        too_big = _TooMuchError(f"{limit} {sorting.MOST_ZIP_BYTES // 10**6} MB")
        if len(data) > sorting.MOST_ZIP_BYTES:
            raise too_big
        self._entries += data.count(_ENTRY)  # reading a huge list would itself be slow
        if self._entries > sorting.MOST_ZIP_ENTRIES:
            raise _TooMuchError(f"{limit} {sorting.MOST_ZIP_ENTRIES:,} files")
        try:
            try:  # a Mac writes names in UTF-8 without saying so
                archive = zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
            except UnicodeError:
                archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise PicofairError(f"{file.path} is not a zip, or is damaged") from None
        self._bytes += sum(it.file_size for it in archive.infolist())
        if self._bytes > sorting.MOST_ZIP_BYTES:
            raise too_big
        return archive


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, _mode: str) -> IO[bytes]:
    return archive.open(entry)


def _submissions(found: list[_File], warn: Warn) -> Iterator[Submission]:
    by_path = {it.path: it for it in found}
    if sum(sorting.kind_of(it) == "program" for it in by_path) > sorting.MOST_SUBMISSIONS:
        raise _too_many()
    sorted_out = sorting.sort_out(list(by_path))
    start_in = cache(_start_in)
    for path, pages in sorted_out["programs"]:
        it, file = Submission(path), by_path[path]
        try:
            it.text = game_file.decode(str(file), file.read(game_file.MAX_BYTES))
        except PicofairError as error:
            it.unreadable = str(error)
        for start in (start_in(by_path[page]) for page in pages):
            if isinstance(start, str):
                it.notes.append(f"A start file was left out: {start}.")
            elif start:
                it.starts.append(start)
        yield it
    for folder in sorted_out["empty_handed"]:
        warn(f"{folder} has no Python file")
        yield Submission(folder, is_absent=True)


def _start_in(page: _File) -> Start | str | None:
    """Or what is wrong with it, or None if it was not meant as a start file."""
    try:
        if sorting.is_start(page.read(start_files.MOST_BYTES).decode("latin-1")):
            return start_files.read_file(cast(Path, page))  # it needs only `open` and a name
    except PicofairError as error:
        return str(error)
    return None


def _too_many() -> PicofairError:
    most = f"{sorting.MOST_SUBMISSIONS:,}"
    return PicofairError(f"there are more than {most} Python files: check fewer at once")
