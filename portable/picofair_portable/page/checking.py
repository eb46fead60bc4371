"""A class's files and marks, as the page asks about them. None of this runs a student's code."""

from __future__ import annotations

from picofair_portable.checker import file_names, likeness, marks, report, roll, sorting, wording
from picofair_portable.errors import PicofairError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.by_hand import Found
    from picofair_portable.checker.roll import Result

survey, entry, completed = sorting.survey, roll.entry, roll.completed
feedback, pairs, likes = wording.feedback, report.pairs, likeness.find
csv, html, own_page, feedback_paths = marks.csv, report.html, report.own_page, roll.feedback_paths


def limits() -> dict[str, Any]:
    return {
        "bytes": sorting.MOST_BYTES,
        "zipFiles": sorting.MOST_ZIP_FILES,
        "depth": sorting.MOST_DEPTH,
        "files": sorting.MOST_FILES,
        "read": sorting.MOST_READ,
        "tooMuch": sorting.TOO_MUCH,
    }


def kinds(paths: list[str]) -> list[str | None]:
    """What each file is: "program", "page", "zip", "litter" or None."""
    return ["litter" if file_names.is_litter(it) else file_names.kind_of(it) for it in paths]


def sort_out(found: Found, exercises: dict[str, list[str]]) -> dict[str, Any]:
    """The `handIns`, or the `refusal` of them."""
    try:
        return {"handIns": sorting.sort_out(found, exercises)}
    except PicofairError as error:
        return {"refusal": str(error)}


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
