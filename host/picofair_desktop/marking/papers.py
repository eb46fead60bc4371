"""The files that `check` writes, and what each of them may replace."""

import csv
import io
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from picofair_desktop import outputs, text_files
from picofair_desktop.marking import materials
from picofair_portable.errors import PicofairError
from picofair_portable.reports import class_table, html_report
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


def _mark_book(rows: list[Row]) -> bytes:
    return class_table.csv(rows).encode(errors="replace")


def _is_untouched(mark_book: Path) -> bool:
    """Compare by cells, as a spreadsheet saves the same ones with other quotes and commas."""
    text = text_files.decode(mark_book.read_bytes())
    comma = text.lstrip('"').removeprefix("Student").lstrip('"')[:1]
    try:
        headings, *rows = filter(any, csv.reader(io.StringIO(text), delimiter=comma))
    except csv.Error:
        return False
    return headings == class_table.CSV_HEADINGS and all(
        cells[-1] == class_table.seal(cells[:-1]) for cells in rows
    )


def _report(rows: list[Row]) -> bytes:
    return materials.paper(html_report.TITLE, html_report.html(rows)).encode(errors="replace")


def _feedback(rows: list[Row]) -> bytes:
    paths = feedback_paths([row["prefix"] for row in rows])
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, row in zip(paths, rows, strict=True):
            page = materials.paper(html_report.FEEDBACK_TITLE, html_report.own_page(row))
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
    return class_table.seal(
        [f"{member.filename} {member.CRC}" for member in archive.infolist()]
    ).encode()


MARK_BOOK = Paper(
    outputs.Kind("a Picofair mark book", rb'(\xef\xbb\xbf)?"?Student"?[,;\t]'),
    _mark_book,
    _is_untouched,
)
REPORT = Paper(
    outputs.Kind("a Picofair report", rb"(?s)<!doctype html>.*<title>Picofair report<"), _report
)
FEEDBACK = Paper(outputs.Kind("a zip of feedback", rb"PK\x03\x04"), _feedback, _is_feedback)
