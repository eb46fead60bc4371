"""The steps by which one student's work is marked. The command and the page both take these.

Each step runs in an interpreter that has run nothing else, so a verdict is reached where the
student's code never ran. This file only orders the steps, and so runs on either Python.
"""

from __future__ import annotations

from picofair_portable.errors import PicofairError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    from picofair_portable.judging.types import Attempt, Lines, Step
    from picofair_portable.stories.stories import Work

    T = TypeVar("T")
    Steps = Generator[Step, Any, T]
    Result = dict[str, Any]

NO_VERDICT = (
    "The computer ran out of time, so this work has no verdict. Check it again when the computer "
    "is less busy. If that does not help, look for one huge calculation."
)
_MOST_GUESSES = 4  # at where a file went wrong, before the search for its line begins


class _OutOfTime(Exception):
    """A clock stopped a step. That says as much about the computer as about the work."""


def mark(work: Work, names: dict[str, list[str]]) -> Steps[Result]:
    """Yield each step, take its reply, and return the result. Each exercise asks for `names`.

    If a step that runs the student's code is cut off, its reply is {"halted": was it by a clock?}.
    """
    attempts: list[Attempt] = yield _step("plan", None, work, names)
    if not attempts:
        result: Result = yield _step("no_exercise", None, work, names)
        return result
    results = []
    for attempt in attempts:
        try:
            results.append((yield from _mark_attempt(work, attempt)))
        except _OutOfTime:
            undecided: Result = yield _step("no_verdict", None, attempt, NO_VERDICT)
            return undecided
    return _choose(results)


def _mark_attempt(work: Work, attempt: Attempt) -> Steps[Result]:
    tests = None
    if attempt["has_tests"]:
        tests = yield _student_step("run_tests", work, attempt)
    result = yield from _judge(work, attempt, tests)
    if not result["passed"] and attempt["later"]:
        try:
            if spoiler := (yield from _find_spoiler(work, attempt, _count_met(result))):
                result = yield _step("blame", None, result, spoiler)
        except _OutOfTime:
            pass  # the verdict stands, and only that advice is lost
    return result


def _judge(work: Work, attempt: Attempt, tests: Any) -> Steps[Result]:
    report = yield _student_step("play", work, attempt)
    if isinstance(report, dict) and report.get("halted") is True:
        raise _OutOfTime
    result: Result = yield _step("judge", attempt["exercise"], work, attempt["file"], report, tests)
    if "refusal" in result:
        raise PicofairError(f"the exercise is at fault, so nothing was marked: {result['refusal']}")
    return result


def _find_spoiler(work: Work, attempt: Attempt, met: int) -> Steps[Lines | None]:
    """Return the later statement before which the work met more rules, if there is one."""
    later = attempt["later"]

    def is_better_before(index: int) -> Steps[bool]:
        files = {path: text.split("\n") for path, text in work["files"].items()}
        for lines in later[index:]:
            for number in range(lines["first"], lines["last"] + 1):
                files[lines["file"]][number - 1] = ""
        shorter = dict(work, files={path: "\n".join(lines) for path, lines in files.items()})
        return _count_met((yield from _judge(shorter, attempt, None))) > met

    guesses = [0] + [index for index, lines in enumerate(later) if index and lines["sets_a_name"]]
    for good in guesses[:1] + guesses[1:][-_MOST_GUESSES:]:
        if (yield from is_better_before(good)):
            bad = len(later)
            while bad - good > 1:
                middle = (good + bad) // 2
                good, bad = (
                    (middle, bad) if (yield from is_better_before(middle)) else (good, middle)
                )
            return later[good]
    return None


def _choose(results: list[Result]) -> Result:
    """Of two answers to one exercise the better counts, and of two exercises the worse."""
    results.sort(key=lambda result: (-_count_met(result), result["main"]))
    best: dict[str, Result] = {}
    for result in results:
        best.setdefault(result["exercise"], result)
    chosen = min(best.values(), key=lambda result: (result["passed"], result["exercise"]))
    for other in [result for result in results if result is not chosen]:
        how = "passes" if other["passed"] else "does not pass"
        where = "The file" if other["main"] == chosen["main"] else other["main"]
        words = f"{where} also holds {other['exercise']}, which {how}."
        if other["exercise"] == chosen["exercise"]:
            words = f"{chosen['main']} was marked, and not {where}, which {how}."
        chosen["notes"].append(words)
    return chosen


def _count_met(result: Result) -> int:
    return sum([rule["state"] == "met" for rule in result["rules"]])


def _step(function: str, exercise: str | None, *arguments: object) -> Step:
    return {
        "function": function,
        "exercise": exercise,
        "arguments": list(arguments),
        "runs_student_code": False,
    }


def _student_step(function: str, work: Work, attempt: Attempt) -> Step:
    step = _step(function, attempt["exercise"], work, attempt["file"])
    step["runs_student_code"] = True
    return step
