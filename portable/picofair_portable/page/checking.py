"""A class's files and marks, as the page asks about them. None of this runs a student's code."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.judging import upgrades
from picofair_portable.judging.survey import survey
from picofair_portable.reports import class_table, html_report, student_feedback
from picofair_portable.similarity import near_copies
from picofair_portable.submissions import paths, reading, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.reports.types import Table
    from picofair_portable.submissions.types import (
        Entry,
        ExerciseNames,
        Reply,
        Row,
        Step,
        Submission,
    )

work_of, make_row, with_files = rows.work_of, rows.make_row, rows.with_files
feedback_paths, upgraded_row = rows.feedback_paths, upgrades.row
feedback, pairs, likes = student_feedback.feedback, html_report.pairs, near_copies.find
csv, html, own_page = class_table.csv, html_report.html, html_report.own_page

_reading: reading.Reading[list[Submission]]
_exercises: ExerciseNames


def begin_reading(given: list[Entry], exercises: ExerciseNames) -> None:
    global _reading, _exercises
    _reading = reading.read_class([file for file in given if not paths.is_ignored(file["path"])])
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
        "summary": class_table.summary(results),
        "mistakes": class_table.mistakes(results),
        "doubts": class_table.doubts(results),
        "alike": {
            "heading": class_table.ALIKE,
            "caution": class_table.CAUTION,
            "lines": class_table.alike(results),
        },
    }


def titles() -> list[str]:
    return [html_report.TITLE, html_report.FEEDBACK_TITLE]
