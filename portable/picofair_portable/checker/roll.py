"""Joins what a student handed in to what the judge made of it, as one result."""

from __future__ import annotations

from picofair_portable.checker import file_names as names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.sorting import HandIn

    Result = dict[str, Any]

_RULE = "The work is handed in as Python files, whose names end in .py."


def entry(hand_in: HandIn, files: dict[str, str], judged: Result | None) -> Result:
    """`judged` is None if the hand-in says `why` there was nothing to judge."""
    result = completed(judged or _nothing(hand_in["why"]), files)
    result.update({key: hand_in[key] for key in ("student", "id", "home", "doubts")})
    result["file"] = hand_in["programs"].get(result["main"], hand_in["file"])
    result["notes"] = result["notes"] + hand_in["notes"]
    return result


def completed(judged: Result, files: dict[str, str]) -> Result:
    """With the `files` to quote from, and with every key that a judge may leave out."""
    result: Result = {"main": None, "tests": {"passed": 0, "failed": 0}, "remarks": [], "like": []}
    result.update(judged)
    result["files"] = files
    for key in ("rules", "problems", "remarks"):
        result[key] = [dict(it, file=it.get("file") or result["main"]) for it in result[key]]
    return result


def feedback_paths(homes: list[str]) -> list[str]:
    """Where each student's page goes in a zip that is laid out as the download was."""
    download = homes[0].split("/")[0] + "/"
    if all(it.startswith(download) and it != download for it in homes):
        homes = [it[len(download) :] for it in homes]
    paths, taken = [], set()
    for home in homes:
        path = "/".join(map(names.unzipped, home.split("/")))
        while names.lower(path) in taken:
            path += "other-"
        taken.add(names.lower(path))
        paths.append(path + names.FEEDBACK)
    return paths


def _nothing(why: str) -> Result:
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
