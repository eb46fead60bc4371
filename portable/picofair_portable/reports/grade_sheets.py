"""Fills in the grade sheet that Moodle or Canvas exports. Students are matched by the site's IDs.

Moodle's is an assignment's grading worksheet, as mod/assign/feedback/offline/importgradeslib.php
reads it. Canvas's is its whole gradebook, as lib/gradebook_importer.rb reads it.
"""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.reports import class_table, marks, spreadsheet
from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.reports.spreadsheet import Sheet
    from picofair_portable.reports.types import Filled
    from picofair_portable.submissions.types import Row


class _Slot:
    """Where one student's grade goes. `most` is the cell that says what it is out of."""

    def __init__(self, student: str, id: str, cells: list[str], column: int, most: str) -> None:
        self.student, self.id, self.cells, self.column, self.most = student, id, cells, column, most


def fill(rows: list[Row], text: str, assignment: str | None = None) -> Filled:
    """Return a copy with each student's total, scaled to what the site's assignment is out of."""
    sheet = _read(text)
    site = "moodle" if sheet.column("Identifier") is not None else "canvas"
    slots = _moodle_slots(sheet) if site == "moodle" else _canvas_slots(sheet, assignment)
    students = marks.by_student(rows)
    out_of = sum(marks.out_of(rows).values()) if marks.is_course(rows) else 0
    ids = [slot.id for slot in slots]
    notes, count, matched = [], 0, set()
    for own in students:
        who, id = class_table.who(own[0]), own[0]["id"] or ""
        if own[0]["site"] != site or ids.count(id) != 1:
            notes.append(f"{who} was not matched: no one row of the sheet has their ID.")
            continue
        matched.add(id)
        slot = slots[ids.index(id)]
        most = out_of or own[0]["out_of"]
        is_undecided = any(row["passed"] is None and marks.of(row) is None for row in own)
        if is_undecided or not most or all(marks.of(row) is None for row in own):
            notes.append(f"{who} was left as they were: their work is missing or has no mark.")
            continue
        grade = marks.total(own) * (spreadsheet.number(slot.most) or 0) / most
        before = slot.cells[slot.column].strip()
        slot.cells[slot.column] = after = spreadsheet.figure(
            grade, "," if "," in slot.most else "."
        )
        count += 1
        if before and spreadsheet.number(before) != spreadsheet.number(after):
            notes.append(f"{who} had {before} in the sheet, and now has {after}.")
    for slot in slots:
        if slot.id not in matched:
            notes.append(f"{slot.student} is in the sheet, but no work has their ID.")
    sheet.above = []  # both sites need the headings first
    sheet.separator = "," if site == "moodle" or sheet.separator == "\t" else sheet.separator
    # With no byte order mark, which a strict CSV reader refuses before a quote.
    return {
        "text": sheet.text()[1:],
        "notes": [f"Grades filled in: {count} of {len(slots)}."] + notes,
    }


def assignments(text: str) -> list[str]:
    """Return the columns that could be filled, if this is a gradebook of Canvas's."""
    sheet = _read(text)
    if sheet.column("Identifier") is not None:
        return []
    return [sheet.headings[column].strip() for column in _canvas_columns(sheet)]


def _read(text: str) -> Sheet:
    sheet = spreadsheet.read(text, _are_headings)
    if not sheet:
        raise PicofairError(
            "it is not Moodle's grading worksheet, with Identifier and Grade columns, or Canvas's "
            "gradebook, with ID and Section. Export it as CSV, with the site's language as English"
        )
    return sheet


def _are_headings(headings: list[str]) -> bool:
    is_moodles = "identifier" in headings and "grade" in headings
    return is_moodles or ("id" in headings[1:3] and "section" in headings)


def _moodle_slots(sheet: Sheet) -> list[_Slot]:
    slots = []
    for cells in sheet.rows:
        if identifier := sheet.get(cells, "Identifier"):
            most = sheet.get(cells, "Maximum grade")
            if not spreadsheet.number(most):
                raise PicofairError(f"{identifier} has no maximum grade: grade it in points")
            student = sheet.get(cells, "Full name") or identifier
            column = sheet.column("Grade") or 0
            slots.append(_Slot(student, identifier.split()[-1], cells, column, most))
    return slots


def _canvas_slots(sheet: Sheet, assignment: str | None) -> list[_Slot]:
    columns = _canvas_columns(sheet)
    titles = [sheet.headings[column].strip() for column in columns]
    chosen = [
        column
        for column, title in zip(columns, titles)
        if assignment in (None, title, title.rpartition(" (")[0])
    ]
    if len(chosen) != 1:
        listed = ", ".join(titles) or "it has none with points"
        raise PicofairError(f"say which assignment to fill in, with --assignment: {listed}")
    most, id_column = _points_possible(sheet)[chosen[0]], sheet.column("ID") or 0
    return [
        _Slot(", ".join(cells[:id_column]), cells[id_column].strip(), cells, chosen[0], most)
        for cells in sheet.rows
        if cells[id_column].strip()
    ]


def _canvas_columns(sheet: Sheet) -> list[int]:
    """An assignment's heading ends with its number in brackets, and it has points."""
    points = _points_possible(sheet)
    return [
        column
        for column, heading in enumerate(sheet.headings)
        if paths.is_number(heading.strip().rpartition(" (")[2][:-1])
        and spreadsheet.number(points[column])
    ]


def _points_possible(sheet: Sheet) -> list[str]:
    for cells in sheet.rows:
        if "Points Possible" in cells[0]:
            return cells
    raise PicofairError("it has no Points Possible row: export it from Canvas again")
