"""Gives the judge, which takes one file, the one of a student's that holds the exercise."""

from __future__ import annotations

from picofair_portable.checker import file_names, judge, sorting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.judge import Result

MODULES = [__name__] + judge.MODULES


def check(work: dict[str, Any]) -> Result:
    """`work` has the `files`, as text by name, and the `starts`."""
    main = _main(work["files"])
    result = judge.check(main, work["files"][main], work["starts"])
    if not result["marked"]:
        rule, problem = result["rules"][0], result["problems"][0]
        rule["story"] = f"{main} has no class with the name that the exercise asks for."
        problem["message"] = f"{rule['story']} {rule['words']}"
    return dict(result, main=main)


def halted(work: dict[str, Any], late: bool) -> Result:
    main = _main(work["files"])
    return dict(judge.halted(main, work["files"][main], late), main=main)


def _main(files: dict[str, str]) -> str:
    def rank(name: str) -> tuple[bool, bool, bool, int, str]:
        holds = len(files) == 1 or sorting.survey("program", files[name])["exercise"]
        is_part = file_names.is_part(file_names.stem(name))
        return not holds, file_names.is_test(name), is_part, len(name), name

    return min(files, key=rank)
