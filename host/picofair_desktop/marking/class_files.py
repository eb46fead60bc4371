"""Lists and reads files, folders and zips for `reading.read_class`. Nothing is unpacked to disk."""

import io
import os
import unicodedata
import zipfile
from pathlib import Path

from picofair_desktop import text_files
from picofair_portable.submissions.types import Entry, Reply, Request

_LOCKED, _UTF8 = 0x1, 0x800  # among a zip entry's flags
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # all that the page can unpack

_Place = Path | tuple[zipfile.ZipFile, zipfile.ZipInfo]


class _UnreadableError(Exception):
    """Holds one of the codes in submissions/unreadable.py."""


class ClassFiles:
    """The files that have been listed so far. It never lists the command's own `outputs`."""

    def __init__(self, outputs: list[Path]) -> None:
        self._outputs = {path.resolve() for path in outputs}
        self._places: list[_Place] = []  # by handle
        self._archives: list[zipfile.ZipFile] = []

    def entries(self, named: dict[str, Path]) -> list[Entry]:
        """Return entries for files and folders on disk, which will go by these names."""
        found = []
        for name, path in named.items():
            name = os.fsencode(name).decode(errors="replace")
            if os.path.isdir(path):
                found.append(self._entry(name + "/", 0, path))
            elif os.path.isfile(path) and path.resolve() not in self._outputs:
                found.append(self._entry(name, path.stat().st_size, path))
        return found

    def answer(self, request: Request) -> Reply:
        """Do a request to list, unzip or read."""
        place = self._places[request["handle"]]
        try:
            if request["do"] == "read":
                return {"text": text_files.decode(_read(place)[: request.get("most")])}
            if request["do"] == "list" and isinstance(place, Path):
                inside = [path for path in sorted(place.iterdir()) if not _is_linked_folder(path)]
                return {"entries": self.entries({path.name: path for path in inside})}
            return {"entries": self._unzip(place)}
        except _UnreadableError as error:
            return {"fault": str(error)}
        except OSError:
            return {"fault": "closed"}

    def close(self) -> None:
        while self._archives:
            self._archives.pop().close()

    def _unzip(self, place: _Place) -> list[Entry]:
        try:
            archive = zipfile.ZipFile(
                place if isinstance(place, Path) else io.BytesIO(_read(place))
            )
        except PermissionError:
            raise
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
            raise _UnreadableError("not zip") from None
        # Any zip that this one is not inside is finished with, and there may be thousands.
        outer = None if isinstance(place, Path) else place[0]
        while self._archives and self._archives[-1] is not outer:
            self._archives.pop().close()
        self._archives.append(archive)
        return [
            self._entry(_name_of(member), member.file_size, (archive, member))
            for member in archive.infolist()
        ]

    def _entry(self, name: str, size: int, place: _Place) -> Entry:
        self._places.append(place)
        path = unicodedata.normalize("NFC", name)
        return {"path": path, "size": size, "handle": len(self._places) - 1}


def _is_linked_folder(path: Path) -> bool:
    """Such a link may lead round in a circle."""
    return os.path.islink(path) and os.path.isdir(path)


def _name_of(member: zipfile.ZipInfo) -> str:
    raw = member.orig_filename.encode("utf-8" if member.flag_bits & _UTF8 else "cp437")
    try:  # a Mac writes names in UTF-8 without saying so
        return raw.decode().replace("\\", "/")
    except UnicodeError:  # Windows uses its own code page, in which a \ may be half of a letter
        return raw.decode("cp850").replace("\\", "_")


def _read(place: _Place) -> bytes:
    if isinstance(place, Path):
        return place.read_bytes()
    archive, member = place
    if member.flag_bits & _LOCKED:
        raise _UnreadableError("locked")
    if member.compress_type not in _PACKINGS:
        raise _UnreadableError("packing")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:  # zipfile and zlib have many errors between them
        raise _UnreadableError("damaged") from None
