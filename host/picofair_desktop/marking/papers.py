"""The files that `check` writes, and what each of them may replace."""

import io
import itertools
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from picofair_desktop import outputs, text_files
from picofair_desktop.marking import materials
from picofair_portable.errors import PicofairError
from picofair_portable.messages import show
from picofair_portable.reports import grade_sheets, html_report, mark_book, marks
from picofair_portable.reports.types import Filled
from picofair_portable.submissions.rows import feedback_paths
from picofair_portable.submissions.types import Row


class Paper(NamedTuple):
    kind: outputs.Kind
    make: Callable[[list[Row]], bytes]
    is_all_ours: Callable[[Path], bool] | None = None  # where its beginning cannot show that

    def check(self, path: Path) -> None:
        outputs.check(path, self.kind)
        is_there = path.exists() and path.stat().st_size
        if is_there and self.is_all_ours and not self.is_all_ours(path):
            why = "is not as Picofair wrote it, and would be lost"
            raise PicofairError(f"{path} {why}: take another name")

    def write(self, path: Path, rows: list[Row]) -> None:
        with outputs.writing(path, self.kind) as file:
            file.write(self.make(rows))
            self.check(path)  # it may have been saved while the class was being checked


def check_book(path: Path) -> None:
    """Refuse a mark book that could not be added to."""
    outputs.check(path, _BOOK)
    _added_to(path, [])


def write_book(path: Path, rows: list[Row]) -> list[str]:
    """Add to a mark book, and return notes for the teacher."""
    book = _added_to(path, rows)
    outputs.write(path, _BOOK, book["text"].encode(errors="replace"))
    return book["notes"]


def _added_to(path: Path, rows: list[Row]) -> Filled:
    try:
        return mark_book.add(rows, text_files.decode(path.read_bytes()) if path.exists() else "")
    except PicofairError as error:
        raise PicofairError(f"{path} would be lost, so take another name: {error}") from None


def fill_grade_sheet(path: Path, rows: list[Row], assignment: str | None) -> Filled:
    try:
        return grade_sheets.fill(rows, text_files.decode(path.read_bytes()), assignment)
    except OSError as error:
        raise PicofairError(f"{path}: {error.strerror}") from None
    except PicofairError as error:
        raise PicofairError(f"{path}: {error}") from None


def write_grade_sheet(path: Path, rows: list[Row], assignment: str | None) -> list[str]:
    """Write a filled copy beside a site's sheet, under a name that is free. Return notes on it."""
    filled = fill_grade_sheet(path, rows, assignment)
    data = filled["text"].encode(errors="replace")
    for count in itertools.count(1):
        copy = path.with_name(f"{path.stem}-marked{f'-{count}' if count > 1 else ''}.csv")
        if not copy.exists() or (copy.is_file() and copy.read_bytes() == data):
            break
    outputs.write(copy, _BOOK, data)
    return [f"Wrote {copy}, to upload.", *filled["notes"]]


def _report(rows: list[Row]) -> bytes:
    return materials.paper(html_report.TITLE, html_report.html(rows)).encode(errors="replace")


def _feedback(rows: list[Row]) -> bytes:
    students = marks.by_student(rows)
    paths = feedback_paths([own[-1]["prefix"] for own in students])
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, own in zip(paths, students, strict=True):
            page = materials.paper(show(html_report.FEEDBACK_TITLE), html_report.own_page(own))
            archive.writestr(path, page.encode(errors="replace"))
        archive.comment = _seal(archive)
    return data.getvalue()


def _is_feedback(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _seal(archive)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False


def _seal(archive: zipfile.ZipFile) -> bytes:
    members = [f"{member.filename} {member.CRC}" for member in archive.infolist()]
    return b"p" + mark_book.digest("\n".join(members)).encode()


_BOOK = outputs.Kind("a sheet of marks", rb"")  # it is read whole before it is replaced
REPORT = Paper(
    outputs.Kind("a Picofair report", rb"(?s)<!doctype html>.*<title>Picofair report<"), _report
)
FEEDBACK = Paper(outputs.Kind("a zip of feedback", rb"PK\x03\x04"), _feedback, _is_feedback)
