"""Joins each submission to its result, as a row of the class's table, and places its feedback."""

from __future__ import annotations

from picofair_portable.judging.results import fault_at, new_result, verdict
from picofair_portable.messages import message
from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.judging.types import Result, Verdict
    from picofair_portable.stories.types import Work
    from picofair_portable.submissions.types import Marked, Row, Submission

_RULE = message("The work is handed in as Python files, whose names end in .py.")


def work_of(submission: Submission) -> Work | None:
    """Return what is to be marked, or None if the submission says `why` there is nothing."""
    if submission["why"]:
        return None
    files = submission["borrowed"].copy()
    files.update(submission["files"])
    return {
        "files": files,
        "starts": submission["starts"],
        "borrowed": sorted(submission["borrowed"]),
    }


def make_row(submission: Submission, result: Result | None) -> Row:
    """Return a student's row, which holds nothing from the files that were only borrowed."""
    if result is None:
        result = new_result(
            [verdict("exercise", _RULE, "broken", fault_at(submission["why"] or _RULE))]
        )
        result["mark"] = None
    borrowed = submission["borrowed"]
    row: Row = with_files(result, submission["files"])  # type: ignore[assignment]
    row["student"], row["id"] = submission["student"], submission["id"]
    row["site"], row["missing"] = submission["site"], submission["missing"]
    row["exercise"] = row["exercise"] or submission["exercise"]
    row["prefix"], row["doubts"] = submission["prefix"], submission["doubts"]
    row["file"] = submission["programs"].get(row["main"] or "", submission["file"])
    row["notes"] = row["notes"] + submission["notes"]
    row["remarks"] = [remark for remark in row["remarks"] if remark["file"] not in borrowed]
    for rule in row["rules"]:
        if rule["file"] in borrowed and rule["explanation"]:
            _give_only_the_place(rule)
    return row


def with_files(result: Result, files: dict[str, str]) -> Marked:
    """Return a copy of a result with these files. What has no file is put with the main one."""
    marked: Any = dict(result, files=files)
    for key in ("rules", "remarks"):
        marked[key] = [dict(item, file=item["file"] or result["main"]) for item in marked[key]]
    return marked  # type: ignore[no-any-return]


def _give_only_the_place(rule: Verdict) -> None:
    """Replace an explanation, as a hint may quote the code that it is about."""
    file = rule["file"] or ""
    rule["explanation"] = message("The mistake is in {file}.", file=file)
    if rule["line"]:
        rule["explanation"] = message(
            "The mistake is in {file}, on line {line}.", file=file, line=rule["line"]
        )


def feedback_paths(prefixes: list[str]) -> list[str]:
    """Return where each student's page goes, in a zip that is laid out as the download was.

    Two folders never become one, as ann/ and Ann.zip/ would: a folder may be handed back whole.
    """
    download = prefixes[0].split("/")[0] + "/"
    if all(prefix.startswith(download) and prefix != download for prefix in prefixes):
        prefixes = [prefix[len(download) :] for prefix in prefixes]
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
    for prefix in prefixes:
        folder = ""
        for part in prefix.split("/")[:-1]:
            parent, folder = placed[folder], folder + part + "/"
            if folder not in placed:
                placed[folder] = unused(parent + (paths.without_zip(part) or part), "/")
        pages.append(unused(placed[folder] + paths.name_of(prefix), paths.FEEDBACK))
    return pages
