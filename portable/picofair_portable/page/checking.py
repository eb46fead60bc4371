"""A class's files and marks, as the page asks about them. None of this runs a student's code."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.judging import upgrades
from picofair_portable.judging.survey import survey
from picofair_portable.messages import show
from picofair_portable.reports import (
    class_table,
    grade_sheets,
    html_report,
    mark_book,
    marks,
    student_feedback,
)
from picofair_portable.similarity import near_copies
from picofair_portable.submissions import paths, reading, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.judging.types import Refusal
    from picofair_portable.reports.types import Choice, Filled, Table
    from picofair_portable.submissions.types import (
        Entry,
        ExerciseNames,
        Reply,
        Row,
        Step,
        Submission,
    )

__all__ = [
    "begin_reading",
    "course_page",
    "csv",
    "feedback",
    "feedback_paths",
    "fill_sheet",
    "html",
    "likes",
    "make_row",
    "own_page",
    "pairs",
    "read_on",
    "set_course",
    "students",
    "table",
    "titles",
    "upgraded_row",
    "with_files",
    "work_of",
]

work_of, make_row, with_files = rows.work_of, rows.make_row, rows.with_files
feedback_paths, upgraded_row = rows.feedback_paths, upgrades.row
feedback, pairs, likes = student_feedback.feedback, html_report.pairs, near_copies.find
html = html_report.html

_reading: reading.Reading[list[Submission]]
_exercises: ExerciseNames
_course: list[str] = []


def set_course(course: list[str]) -> None:
    """Take the exercises that the next class was set, in order."""
    _course[:] = course


def begin_reading(given: list[Entry], exercises: ExerciseNames) -> None:
    global _reading, _exercises
    kept = [file for file in given if not paths.is_ignored(file["path"])]
    _reading = reading.read_class(kept, exercises, _course)
    _exercises = exercises


def read_on(reply: Reply | None) -> Step:
    """Answer the last request, if there was one, and go on to the next that the page must do."""
    try:
        request = next(_reading) if reply is None else _reading.send(reply)
        while request["do"] == "survey":
            request = _reading.send(survey(request["text"], _exercises))
    except StopIteration as end:
        return {"submissions": end.value}
    except PicofairError as error:
        return {"refusal": str(error)}
    return {"request": request}


def table(results: list[Row]) -> Table:
    return {
        "rows": class_table.table(results),
        "opens": class_table.sources(results),
        "summary": class_table.summary(results),
        "mistakes": class_table.mistakes(results),
        "doubts": class_table.doubts(results),
        "alike": {
            "heading": class_table.ALIKE,
            "caution": class_table.CAUTION,
            "lines": class_table.alike(results),
        },
    }


def csv(results: list[Row]) -> str:
    return mark_book.add(results)["text"]


def own_page(result: Row) -> str:
    return html_report.own_page([result])


def course_page(results: list[Row]) -> str:
    return html_report.own_page(results)


def students(results: list[Row]) -> list[list[int]]:
    """Return the indexes of each student's results."""
    indexes = {id(row): index for index, row in enumerate(results)}
    return [[indexes[id(row)] for row in own] for own in marks.by_student(results)]


def fill_sheet(results: list[Row], text: str, assignment: str | None) -> Filled | Choice | Refusal:
    """Add to a mark book, or fill in a site's grade sheet."""
    try:
        if mark_book.read(text):
            return mark_book.add(results, text)
        choices = grade_sheets.assignments(text)
        if choices[1:] and not assignment:
            return {"assignments": choices}
        return grade_sheets.fill(results, text, assignment)
    except PicofairError as error:
        return {"refusal": str(error)}


def titles() -> tuple[str, str]:
    return html_report.TITLE, show(html_report.FEEDBACK_TITLE)
