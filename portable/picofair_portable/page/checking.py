"""A class's files and marks, as the page asks about them. None of this runs a student's code."""

from __future__ import annotations

from picofair_portable.checker import likeness, marks, report, wording
from picofair_portable.checker.survey import survey
from picofair_portable.errors import PicofairError
from picofair_portable.submissions import paths, reading, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.submissions.rows import Result
    from picofair_portable.submissions.types import Entry, ExerciseNames, Reply, Step, Submission

entry, completed, feedback_paths = rows.entry, rows.completed, rows.feedback_paths
feedback, pairs, likes = wording.feedback, report.pairs, likeness.find
csv, html, own_page = marks.csv, report.html, report.own_page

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


def table(results: list[Result]) -> dict[str, Any]:
    return {
        "rows": marks.table(results),
        "summary": marks.summary(results),
        "mistakes": marks.mistakes(results),
        "doubts": [f"{marks.who(it)}: {words}" for it in results for words in it["doubts"]],
        "alike": {"heading": marks.ALIKE, "caution": marks.CAUTION, "lines": marks.alike(results)},
    }


def titles() -> list[str]:
    return [report.TITLE, report.FEEDBACK_TITLE]
