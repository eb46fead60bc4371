"""One student's feedback in words, for the terminal, the page and paper to lay out."""

from __future__ import annotations

from picofair_portable.reports import class_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.submissions.rows import Result

    Point = dict[str, Any]

_LABELS = {
    "met": "met",
    "broken": "NOT MET",
    "style": "style",
    "test": "test",
    "untested": "untested",
    "unreached": "unreached",
    "skipped": "skipped",
}
_NEVER_RUN = "No start runs this line."


def feedback(result: Result) -> dict[str, Any]:
    """The `verdict`; a point for each of the `rules` that was tried, and for each of the `remarks`;
    the `reach` of the starts, with its `unreached` points; and other `notes`.

    A point has a `kind`, a `label`, `words`, a `story`, and perhaps a `file`, `line` and `quote`.
    """
    lines = {name: text.split("\n") for name, text in result["files"].items()}

    def point(kind: str, it: dict[str, Any]) -> Point:
        file, line, quote = it["file"], it.get("line"), None
        if line and 0 < line <= len(lines.get(file, ())):
            place = f"{file}, line {line}" if len(lines) > 1 else f"line {line}"
            quote = f"{place}: {lines[file][line - 1].strip()[:100]}"
        said = {"kind": kind, "label": _LABELS.get(kind, kind), "words": it["words"]}
        return dict(said, story=it.get("story", ""), file=file, line=quote and line, quote=quote)

    remarks = [point(it["kind"], it) for it in result["remarks"]]
    unreached = [it for it in remarks if it["kind"] == "unreached" and it["quote"]] or [
        point("unreached", {"file": result["main"], "line": it, "words": _NEVER_RUN})
        for it in result["unreached"]
    ]
    return {
        "verdict": _verdict(result),
        "rules": [point(it["state"], it) for it in result["rules"] if it["state"] != "untried"],
        "remarks": [it for it in remarks if not (result["starts"] and it in unreached)],
        "reach": _reach(result["starts"], bool(unreached)),
        "unreached": unreached if result["starts"] else [],
        "notes": _tests(result["tests"]) + result["notes"],
    }


def _verdict(result: Result) -> str:
    if result["passed"] is None:
        return "No verdict."
    if result["passed"]:
        return f"Passed: all {len(result['rules'])} rules are met."
    untried = class_table.count(result, "untried")
    waiting = "1 more rule waits" if untried == 1 else f"{untried} more rules wait"
    return f"Not passed yet. {waiting} on what is not met." if untried else "Not passed yet."


def _reach(count: int, has_gaps: bool) -> str | None:
    starts = "The start" if count == 1 else f"The {count} starts"
    if not count:
        return None
    return f"{starts} never ran these lines:" if has_gaps else f"{starts} ran every statement."


def _tests(tests: dict[str, int]) -> list[str]:
    passed, failed = tests["passed"], tests["failed"]
    return [f"Your own tests: {passed} passed, {failed} failed."] if passed or failed else []
