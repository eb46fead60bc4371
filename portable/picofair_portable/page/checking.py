"""The checker, as the page calls it. Only `check` runs a student's code."""

from __future__ import annotations

from picofair_portable.checker import judge, marks, report, sorting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.judge import Result

check, halted, unreadable, absent = judge.check, judge.halted, judge.unreadable, judge.absent
is_start, csv, html = sorting.is_start, marks.csv, report.html


def kinds(paths: list[str]) -> list[str | None]:
    """What each file is: "program", "page", "zip", "litter" or None."""
    return [
        "litter" if any(map(sorting.is_litter, it.split("/"))) else sorting.kind_of(it)
        for it in paths
    ]


def zip_refusal(entries: int, size: int) -> str | None:
    if size > sorting.MOST_ZIP_BYTES:
        return f"a zip may hold at most {sorting.MOST_ZIP_BYTES // 10**6} MB"
    if entries > sorting.MOST_ZIP_ENTRIES:
        return f"a zip may hold at most {sorting.MOST_ZIP_ENTRIES:,} files"
    return None


def sort_out(paths: list[str]) -> dict[str, Any]:
    """The `programs`, each with its pages, the `empty_handed` folders, and `warnings`."""
    if kinds(paths).count("program") > sorting.MOST_SUBMISSIONS:
        most = f"{sorting.MOST_SUBMISSIONS:,}"
        words = f"there are more than {most} Python files: check fewer at once"
        return {"programs": [], "empty_handed": [], "warnings": [words]}
    found = sorting.sort_out(paths)
    warnings = [f"{folder} has no Python file" for folder in found["empty_handed"]]
    none = [] if found["programs"] else ["there is no Python file to check there"]
    return dict(found, warnings=warnings + none)


def table(results: list[Result]) -> dict[str, Any]:
    return {
        "headings": marks.HEADINGS,
        "rows": marks.rows(results),
        "summary": marks.summary(results),
        "mistakes": marks.mistakes(results),
    }


def words(result: Result) -> dict[str, Any]:
    """The sentences that feedback needs besides those in the result."""
    return {
        "verdict": report.verdict(result),
        "states": report.STATES,
        "reach": report.reach(result) if result["starts"] else None,
        "lines": {line: report.quoted_line(result, int(line)) for line in result["code"]},
    }
