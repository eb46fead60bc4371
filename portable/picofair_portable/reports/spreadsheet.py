"""Reads and writes CSV as spreadsheets do. MicroPython has no csv module."""

from __future__ import annotations

from picofair_portable.errors import PicofairError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Sheet:
    """A table with headings. `above` is whatever came before them, such as a title."""

    def __init__(self, lines: list[list[str]], heading_row: int = 0, separator: str = ",") -> None:
        self.above, self.separator = lines[:heading_row], separator
        width = max(map(len, lines[heading_row:]))
        self.headings, *self.rows = [
            cells + [""] * (width - len(cells)) for cells in lines[heading_row:]
        ]

    def column(self, heading: str) -> int | None:
        found = [plain_heading(each) for each in self.headings]
        return found.index(heading.lower()) if heading.lower() in found else None

    def get(self, cells: list[str], heading: str) -> str:
        column = self.column(heading)
        return "" if column is None else cells[column].strip()

    def insert(self, column: int, heading: str) -> None:
        self.headings.insert(column, heading)
        for cells in self.rows:
            cells.insert(column, "")

    def remove(self, column: int) -> None:
        for cells in [self.headings] + self.rows:
            cells.pop(column)

    def text(self) -> str:
        """Return it as CSV, which begins with the byte order mark by which Excel knows UTF-8."""
        lines = self.above + [self.headings] + self.rows
        quoted = [['"' + cell.replace('"', '""') + '"' for cell in cells] for cells in lines]
        return "\ufeff" + "".join([self.separator.join(cells) + "\r\n" for cells in quoted])


def read(text: str, are_headings: Callable[[list[str]], bool]) -> Sheet | None:
    """Return the sheet, if some separator gives a row that passes the test in lower case."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n")
    if text.startswith("sep="):  # a line for Excel alone
        text = text.partition("\n")[2]
    for separator in ",;\t":
        lines = _parse(text, separator)
        for number, cells in enumerate(lines):
            if are_headings([plain_heading(cell) for cell in cells]):
                return Sheet(lines, number, separator)
    return None


def plain_heading(heading: str) -> str:
    return heading.replace("\xa0", " ").strip().lower()


def number(cell: str) -> float | None:
    """Return the number in a cell, which may have a decimal comma."""
    text = cell.strip().replace(",", ".")
    digits = text.replace(".", "", 1)
    return float(text) if digits and not digits.strip("0123456789") else None


def figure(value: float, point: str = ".") -> str:
    """Return a number to two places at most."""
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", point)


def _parse(text: str, separator: str) -> list[list[str]]:
    lines = [[""]]
    pieces = text.split('"')
    is_quoted, at = False, 0
    while at < len(pieces):
        if is_quoted:
            lines[-1][-1] += pieces[at]
        else:
            for index, line in enumerate(pieces[at].split("\n")):
                if index:
                    lines.append([""])
                first, *more = line.split(separator)
                lines[-1][-1] += first
                lines[-1] += more
        at += 1
        if at == len(pieces):
            break
        # Now for the quote that followed that piece.
        if is_quoted and not pieces[at] and at + 1 < len(pieces):
            lines[-1][-1] += '"'
            at += 1
        elif is_quoted or not lines[-1][-1].strip():
            lines[-1][-1] = lines[-1][-1] if is_quoted else ""
            is_quoted = not is_quoted
        else:
            lines[-1][-1] += '"'
    if is_quoted and len(lines[0]) > 1:
        raise PicofairError(f"row {len(lines)} has a quote that is never closed")
    return lines[:-1] if lines[-1] == [""] else lines
