"""Joins each submission to its result, as a row of the class's table, and places its feedback."""

from __future__ import annotations

from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.submissions.types import Submission

    Result = dict[str, Any]

_RULE = "The work is handed in as Python files, whose names end in .py."


def entry(submission: Submission, judged: Result | None) -> Result:
    """Return a student's row. `judged` is None if the submission says `why` it was not marked."""
    result = completed(judged or _nothing(submission["why"]), submission["files"])
    result["student"], result["id"] = submission["student"], submission["id"]
    result["home"], result["doubts"] = submission["home"], submission["doubts"]
    result["file"] = submission["programs"].get(result["main"], submission["file"])
    result["notes"] = result["notes"] + submission["notes"]
    return result


def completed(judged: Result, files: dict[str, str]) -> Result:
    """Return a result with the `files` to quote from, and every key that a judge may leave out."""
    result: Result = {"main": None, "tests": {"passed": 0, "failed": 0}, "remarks": [], "like": []}
    result.update(judged)
    result["files"] = files
    for key in ("rules", "problems", "remarks"):
        result[key] = [dict(item, file=item.get("file") or result["main"]) for item in result[key]]
    return result


def feedback_paths(homes: list[str]) -> list[str]:
    """Return where each student's page goes, in a zip that is laid out as the download was.

    Two folders never become one, as ann/ and Ann.zip/ would: a folder may be handed back whole.
    """
    download = homes[0].split("/")[0] + "/"
    if all(home.startswith(download) and home != download for home in homes):
        homes = [home[len(download) :] for home in homes]
    taken: set[str] = set()

    def unused(before: str, after: str) -> str:
        path, count = before + after, 1
        while paths.lower(path) in taken:
            count += 1
            path = f"{before}({count}){after}"
        taken.add(paths.lower(path))
        return path

    placed = {"": ""}  # where each folder of the download is in the zip
    pages = []
    for home in homes:
        folder = ""
        for part in home.split("/")[:-1]:
            parent, folder = placed[folder], folder + part + "/"
            if folder not in placed:
                placed[folder] = unused(parent + (paths.without_zip(part) or part), "/")
        pages.append(unused(placed[folder] + paths.name_of(home), paths.FEEDBACK))
    return pages


def _nothing(why: str | None) -> Result:
    rule = {"rule": "exercise", "words": _RULE, "state": "broken", "story": why, "line": None}
    return {
        "exercise": None,
        "passed": False,
        "problems": [{"rule": "exercise", "message": why, "line": None}],
        "rules": [rule],
        "unreached": [],
        "starts": 0,
        "notes": [],
    }
