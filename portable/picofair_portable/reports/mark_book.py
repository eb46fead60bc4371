"""The mark book: a CSV with a row for each student, to which each marking adds.

A book of one exercise has the `DETAILS` and a `Mark`. A course's has a column for each exercise,
and a total. A row's `Seal` holds a hash of each cell as we wrote it, so a cell that differs is the
teacher's, and is never written over.
"""

from __future__ import annotations

import hashlib

from picofair_portable.errors import PicofairError
from picofair_portable.judging.results import with_state
from picofair_portable.messages import show
from picofair_portable.reports import class_table, marks, spreadsheet, student_feedback
from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.reports.spreadsheet import Sheet
    from picofair_portable.reports.types import Filled
    from picofair_portable.submissions.types import Row

DETAILS = ["File", "Exercise", "Passed", "Rules met", "Rules", "Unreached lines", "Tests passed"]
DETAILS += ["Tests failed", "Rules broken", "Feedback"]
_OUT_OF, _TOTAL, _EARLIER = " (out of ", "Total", "Earlier marks"
_NO_MARKS = ("", marks.MISSING, marks.NO_MARK)


def read(text: str) -> Sheet | None:
    return spreadsheet.read(text, lambda headings: "student" in headings and "seal" in headings)


def add(rows: list[Row], text: str = "") -> Filled:
    """Return a book with these results in it. A mark that the teacher typed there is put in its
    row's `review`, so that it is the one handed back.
    """
    sheet = read(text) if text.strip() else spreadsheet.Sheet([["Student", "ID", "Seal"]])
    if not sheet:
        raise PicofairError("it has no Student and Seal columns, so it is not a Picofair mark book")
    book = _Book(sheet)
    book.add(rows)
    return {"text": sheet.text(), "notes": book.notes}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).digest()[:4].hex()


class _Line:
    """One row of the book. `seal` has the hash of what we wrote, by the hash of its heading."""

    def __init__(self, sheet: Sheet, cells: list[str]) -> None:
        self.cells, self.is_ours = cells, False
        words = sheet.get(cells, "Seal").split()
        self.seal = {word[1:7]: word[7:] for word in words if word[0] == "s"}
        # The first release had one hash for the whole row.
        released = ["Student", "ID"] + DETAILS
        columns = [sheet.column(heading) for heading in released]
        values = ["" if column is None else cells[column] for column in columns]
        if words == ["p" + digest("\n".join(values))]:
            for heading, value in zip(released, values):
                self.remember(heading, value)

    def remember(self, name: str, value: str) -> None:
        self.seal[_key(name)] = _short(value)

    def recalls(self, name: str, value: str) -> bool:
        return self.seal.get(_key(name)) == _short(value)


class _Book:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._lines = [_Line(sheet, cells) for cells in sheet.rows]
        self._point = "," if sheet.separator == ";" else "."
        self.notes: list[str] = []

    def add(self, rows: list[Row]) -> None:
        students = marks.by_student(rows)
        downloads = [_download(own[0]) for own in students]
        placed: list[tuple[_Line, list[Row]]] = []
        for download in sorted(set(downloads)):
            batch = [own for own, source in zip(students, downloads) if source == download]
            placed += list(zip(self._lines_for([own[0] for own in batch]), batch))
        if self._exercise_columns() or self._becomes_a_course(rows, placed):
            self._move_marks_to_columns()
            self._add_course(rows, placed)
        elif rows:
            for heading in DETAILS + ["Mark", "Out of"]:
                self.column(heading)
            for line, own in placed:
                self._add_single(line, own[0])
        seal = self.column("Seal")
        for line in self._lines:
            if line.is_ours:  # no spreadsheet takes these for a number
                line.cells[seal] = " ".join(
                    [f"s{key}{line.seal[key]}" for key in sorted(line.seal)]
                )

    def column(self, heading: str) -> int:
        """Return a column's place. A new one goes before the seal."""
        if self._sheet.column(heading) is None:
            self._sheet.insert(self._sheet.column("Seal") or 0, heading)
        return self._sheet.column(heading) or 0

    def _lines_for(self, students: list[Row]) -> list[_Line]:
        """Return each student's line: by name and ID, or by a name that only one has, or new."""
        found, earlier = [], list(self._lines)
        names = [paths.lower(student["student"]) for student in students]
        for student, name in zip(students, names):
            named = [line for line in earlier if self._has(line, "Student", student["student"])]
            same = [line for line in named if self._has(line, "ID", student["id"] or "")]
            if not same and len(named) == names.count(name) == 1:
                # Moodle numbers its students afresh for each assignment.
                has_ids = student["id"] and self._sheet.get(named[0].cells, "ID")
                same = named if student["site"] == "moodle" or not has_ids else []
            if len(same) != 1 or same[0] in found:
                if named:
                    self._note(student, "the mark book has another row with this name.")
                self._sheet.rows.append([""] * len(self._sheet.headings))
                same = [_Line(self._sheet, self._sheet.rows[-1])]
                self._lines += same
            found.append(same[0])
            self._put(same[0], "Student", student["student"])
            if student["id"] or not same[0].cells[self.column("ID")]:
                self._put(same[0], "ID", student["id"] or "")
        return found

    def _has(self, line: _Line, heading: str, value: str) -> bool:
        """The seal still knows a name that the teacher has respelt."""
        value = _as_text(value)
        typed = self._sheet.get(line.cells, heading)
        return line.recalls(heading, value) or paths.lower(typed) == paths.lower(value.strip())

    def _becomes_a_course(self, rows: list[Row], placed: list[tuple[_Line, list[Row]]]) -> bool:
        """Say whether these are for another exercise than a book of one exercise has."""
        before = {self._sheet.get(line.cells, "Exercise") for line in self._lines} - {""}
        clashes = [
            self._sheet.get(line.cells, "Exercise") not in ("", row["exercise"])
            for line, own in placed
            for row in own
            if row["exercise"]
        ]
        is_new = bool(before) and not before.issuperset(marks.exercises(rows))
        return is_new or any(clashes) or marks.is_course(rows)

    def _move_marks_to_columns(self) -> None:
        sheet = self._sheet
        if sheet.column("Mark") is None or sheet.column("Out of") is None:
            return
        for line in self._lines:
            name, out_of = sheet.get(line.cells, "Exercise"), sheet.get(line.cells, "Out of")
            if name and out_of:
                column = self._exercise_column(name, out_of)
                line.cells[column] = sheet.get(line.cells, "Mark")
                line.seal[_key(name)] = line.seal.pop(_key("Mark"), "")
                line.is_ours = True
                line.cells[self.column("Mark")] = ""
        if all(sheet.get(line.cells, "Mark") in _NO_MARKS for line in self._lines):
            sheet.remove(self.column("Mark"))
        sheet.remove(self.column("Out of"))

    def _add_single(self, line: _Line, row: Row) -> None:
        # Work that was marked before is not written over by none. Released books had no marks.
        was_marked = self._sheet.get(line.cells, "Rules") not in ("", "1")
        if row["mark"] is not None or not was_marked:
            self._put_details(line, row)
        self._put_mark(line, row, "Mark", self.column("Mark"))
        if row["out_of"]:
            self._put(line, "Out of", str(row["out_of"]))
        self._put_comment(line, row, "Comment")

    def _add_course(self, rows: list[Row], placed: list[tuple[_Line, list[Row]]]) -> None:
        out_of = marks.out_of(rows)
        for exercise in marks.exercises(rows):
            self._exercise_column(exercise, str(out_of[exercise]))
        for line, own in placed:
            for row in own:
                name = row["exercise"]
                if name and name == self._sheet.get(line.cells, "Exercise") and not row["missing"]:
                    self._put_details(line, row)
                if name:
                    self._put_mark(line, row, name, self._exercise_columns()[_title(name)])
                    self._put_comment(line, row, f"{name} comment")
        columns = self._exercise_columns()
        most = sum([_out_of(self._sheet.headings[column]) for column in columns.values()])
        total = self._exercise_column(_TOTAL, spreadsheet.figure(most))
        columns = self._exercise_columns()
        for line in [line for line in self._lines if line.seal]:
            for title, column in columns.items():
                is_released = title == _title(self._sheet.get(line.cells, "Exercise"))
                if not (line.cells[column] or is_released):  # whose rows had no mark
                    self._put(line, title, marks.MISSING, column)
            gained = sum([spreadsheet.number(line.cells[at]) or 0 for at in columns.values()])
            self._put(line, _TOTAL, spreadsheet.figure(gained, self._point), total)

    def _exercise_columns(self, with_total: bool = False) -> dict[str, int]:
        columns = {}
        for column, heading in enumerate(self._sheet.headings):
            title = _title(heading).rpartition(_OUT_OF)[0]
            if title and (with_total or title != _title(_TOTAL)):
                columns[title] = column
        return columns

    def _exercise_column(self, name: str, out_of: str) -> int:
        """Return a column's place. A new one goes after the last exercise's."""
        columns, heading = self._exercise_columns(True), f"{_as_text(name)}{_OUT_OF}{out_of})"
        if _title(name) not in columns:
            others = list(self._exercise_columns().values())
            self._sheet.insert(max(others) + 1 if others else self.column("ID") + 1, heading)
            return self._exercise_columns(True)[_title(name)]
        column = columns[_title(name)]
        before = spreadsheet.figure(_out_of(self._sheet.headings[column]))
        if out_of not in ("0", before):
            self._sheet.headings[column] = heading
            if name != _TOTAL and before != "0":
                self.notes.append(
                    f"{name} was out of {before}, and is now out of {out_of}. "
                    "Mark the earlier work again."
                )
        return column

    def _put_mark(self, line: _Line, row: Row, name: str, column: int) -> None:
        """Write a mark, and list the one that it replaces as earlier.

        A mark does not give way to missing work, nor to work that a resubmission has replaced.
        One that the teacher gave in the page gives way only to another such.
        """
        before, mark = line.cells[column].strip(), marks.cell(row, self._point)
        exercise, work = row["exercise"], _work(row)
        work_key, review_key = f"{exercise}'s work", f"{exercise}'s review"
        is_reviewed = "review" in row and row["review"]["mark"] is not None
        is_ours = line.recalls(name, before) and (
            is_reviewed or not line.recalls(review_key, before)
        )
        differs = bool(before) and _short(before) != _short(mark)
        is_other_work = bool(row["files"]) and not line.recalls(work_key, work)
        was_replaced = line.recalls(f"{work_key} {_short(work)}", "replaced")
        if before not in _NO_MARKS and (mark in _NO_MARKS or not (differs or row["files"])):
            pass  # there is nothing new
        elif differs and not is_ours:
            if is_other_work:
                self._note(
                    row,
                    f"your {before} for {exercise} was kept, but the work has changed, and "
                    f"now gets {mark}. Empty the cell to take that.",
                )
        elif differs and is_other_work and was_replaced:
            self._note(
                row,
                f"the {before} for {exercise} was kept, as this is older work, which gets {mark}. "
                "Empty the cell to take that.",
            )
        else:
            self._put(line, name, mark, column)
            if differs and before not in _NO_MARKS:
                earlier, entry = self.column(_EARLIER), f"{exercise}: {before}"
                line.cells[earlier] += "; " + entry if line.cells[earlier] else _as_text(entry)
                if is_other_work:
                    line.remember(f"{work_key} {line.seal.get(_key(work_key))}", "replaced")
            if row["files"]:
                line.remember(work_key, work)
            line.seal.pop(_key(review_key), None)
            if is_reviewed:
                line.remember(review_key, mark)
            return
        kept = spreadsheet.number(before)
        if kept is not None and kept != marks.of(row):
            row["review"] = {"mark": kept, "comment": marks.comment(row)}

    def _put_comment(self, line: _Line, row: Row, heading: str) -> None:
        """Write the row's comment. If it has none, give it the one written for this same work."""
        key = f"{row['exercise']}'s comment"
        if marks.comment(row) and self._put(line, heading, marks.comment(row)):
            line.remember(key, _work(row) + self._sheet.get(line.cells, heading))
        cell = self._sheet.get(line.cells, heading)
        if not marks.comment(row) and line.recalls(key, _work(row) + cell):
            comment = cell[1:] if _as_text(cell[1:]) == cell else cell
            mark = row["review"]["mark"] if "review" in row else None
            row["review"] = {"mark": mark, "comment": comment}

    def _put_details(self, line: _Line, row: Row) -> None:
        for heading, value in zip(DETAILS, _details(row)):
            self._put(line, heading, str(value))

    def _put(self, line: _Line, name: str, value: str, column: int | None = None) -> bool:
        """Write a cell, unless it is the teacher's. Return whether it was written."""
        column = self.column(name) if column is None else column
        before, value = line.cells[column], _as_text(value)
        line.is_ours = True
        if before.strip() and not line.recalls(name, before) and _short(before) != _short(value):
            if name in ("Student", "ID"):
                line.remember(name, value)
            return False
        line.cells[column] = value
        line.remember(name, value)
        return True

    def _note(self, row: Row, words: str) -> None:
        self.notes.append(f"{class_table.who(row)}: {words}")


def _download(row: Row) -> str:
    """In two of Moodle's downloads, one name is one student."""
    return paths.folder_of(row["prefix"].rstrip("/")) if row["site"] == "moodle" else ""


def _work(row: Row) -> str:
    return "\n".join([row["files"][file] for file in sorted(row["files"])])


def _short(text: str) -> str:
    """Return a hash that does not change as a spreadsheet pads a cell, or writes 2 as 2.00."""
    value = spreadsheet.number(text) if len(text.strip()) < 7 else None
    return digest(text.strip() if value is None else spreadsheet.figure(value))[:6]


def _key(heading: str) -> str:
    return digest(_title(heading))[:6]


def _title(name: str) -> str:
    """Return what an exercise's column is known by, in whatever case its heading is typed."""
    return paths.lower(_as_text(name.strip()))


def _out_of(heading: str) -> float:
    return spreadsheet.number(_title(heading).rpartition(_OUT_OF)[2].strip().rstrip(")")) or 0


def _details(row: Row) -> list[str | int]:
    feedback = [student_feedback.explanation(rule) for rule in with_state(row, "broken")]
    return [
        row["file"],
        row["exercise"] or "",
        {True: "yes", False: "no", None: "no verdict"}[row["passed"]],
        len(with_state(row, "met")) if row["rules"] else "",  # apart, or 9/12 would be a date
        len(row["rules"]) or "",
        len(row["unreached"]) if row["starts"] else "",
        row["tests"]["passed"],
        row["tests"]["failed"],
        class_table.to_put_right(row),
        " ".join(feedback + [show(note) for note in row["notes"]]),
    ]


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from working a cell out as a formula."""
    cell = class_table.plain(cell.replace("\n", " "))
    return "'" + cell if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell
