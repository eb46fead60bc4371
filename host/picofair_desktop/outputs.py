"""Files that a command writes: whole or not at all, and never over a file of another kind."""

import contextlib
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from picofair_portable.errors import PicofairError

_HEAD = 4096  # bytes that a file is judged by


class Kind(NamedTuple):
    """A kind of file, known by its content: a name says nothing of what would be lost."""

    name: str  # as in "mine.py is not a GIF"
    begins: bytes  # a regular expression


GIF = Kind("a GIF", rb"GIF8[79]a")
PNG = Kind("a PNG", rb"\x89PNG\r\n")


def check(path: Path, kind: Kind) -> None:
    """Refuse a path that `writing` would. Call it before slow work, so as to fail early."""
    with _naming_in_errors(path):
        folder = Path(os.path.realpath(path)).parent
        if path.exists():
            _check_replaceable(path, kind)
        if not folder.is_dir():
            raise PicofairError(f"cannot write {path}: there is no such folder")
        if not os.access(folder, os.W_OK):
            raise PicofairError(f"cannot write {path}: its folder is read-only")


@contextlib.contextmanager
def writing(path: Path, kind: Kind) -> Iterator[BinaryIO]:
    """Give a draft to write in, which takes the path's place if all goes well."""
    check(path, kind)
    target = Path(os.path.realpath(path))  # a link stays a link
    # Not in a temporary folder: on Windows it would keep that folder's owner-only rights.
    draft = target.with_name(f".picofair-{secrets.token_hex(4)}")
    with _naming_in_errors(path):
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                _check_replaceable(path, kind)  # it may have been saved in the meantime
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write(path: Path, kind: Kind, data: bytes) -> None:
    with writing(path, kind) as file:
        file.write(data)


def _check_replaceable(path: Path, kind: Kind) -> None:
    if not path.is_file():
        raise PicofairError(f"cannot write {path}: it is not a file; give a file's name")
    with path.open("rb") as file:
        head = file.read(_HEAD)
    if head and not re.match(kind.begins, head):
        raise PicofairError(f"{path} is not {kind.name}, and would be lost: take another name")
    if not os.access(path, os.W_OK):
        raise PicofairError(f"cannot write {path}: it is read-only")


@contextlib.contextmanager
def _naming_in_errors(path: Path) -> Iterator[None]:
    """Name the user's file in an error, rather than the draft."""
    try:
        yield
    except OSError as error:
        raise PicofairError(f"cannot write {path}: {error.strerror or error}") from error
