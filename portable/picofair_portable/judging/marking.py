"""The steps by which one student's work is marked. The command and the page both take these.

Each step runs in an interpreter that has run nothing else, so a verdict is reached where the
student's code never ran. This file only orders the steps, and so runs on either Python.
"""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    from picofair_portable.judging.types import Attempt, Lines, Result, Step
    from picofair_portable.stories.types import TestReport, Work
    from picofair_portable.types import Message

    T = TypeVar("T")
    Steps = Generator[Step, Any, T]

NO_VERDICT = message(
    "The computer ran out of time, so this work has no result. Check it again when the computer"
    " is less busy. If that does not help, look for one very big calculation."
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
        if len(names) == 1:
            result = yield _step("with_no_marks", min(names), result)
        return result
    results = []
    for attempt in attempts:
        try:
            results.append((yield from _mark_attempt(work, attempt)))
        except _OutOfTime:
            undecided: Result = yield _step("no_verdict", attempt["exercise"], attempt, NO_VERDICT)
            return undecided
    return _choose(results)


def exercise_at_fault(refusal: str) -> PicofairError:
    return PicofairError(f"the exercise is at fault, so nothing was marked: {refusal}")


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


def _judge(work: Work, attempt: Attempt, tests: TestReport | None) -> Steps[Result]:
    report = yield _student_step("play", work, attempt)
    if isinstance(report, dict) and report.get("halted") is True:
        raise _OutOfTime
    reply = yield _step("judge", attempt["exercise"], work, attempt["file"], report, tests)
    if "refusal" in reply:
        raise exercise_at_fault(reply["refusal"])
    result: Result = reply
    return result


def _find_spoiler(work: Work, attempt: Attempt, met: int) -> Steps[Lines | None]:
    """Return the later statement before which the work met more rules, if there is one."""
    later = attempt["later"]

    def is_better_before(index: int) -> Steps[bool]:
        files = {path: text.split("\n") for path, text in work["files"].items()}
        for lines in later[index:]:
            for number in range(lines["first"], lines["last"] + 1):
                files[lines["file"]][number - 1] = ""
        shorter = work.copy()
        shorter["files"] = {path: "\n".join(lines) for path, lines in files.items()}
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
    """Return the result that counts: the better of two answers, the worse of two exercises."""
    results.sort(key=lambda result: (-(result["mark"] or 0), -_count_met(result), result["main"]))
    best: dict[str | None, Result] = {}
    for result in results:
        best.setdefault(result["exercise"], result)
    chosen = min(best.values(), key=lambda result: (result["passed"], result["exercise"]))
    chosen["notes"] += [_note_on(other, chosen) for other in results if other is not chosen]
    return chosen


def _note_on(other: Result, chosen: Result) -> Message:
    """Return a note about a result that did not count."""
    file, exercise, marked = other["main"] or "", other["exercise"] or "", chosen["main"] or ""
    if exercise == chosen["exercise"] and other["passed"]:
        return message(
            "{marked} was marked, and not {file}, which passes.", marked=marked, file=file
        )
    if exercise == chosen["exercise"]:
        return message(
            "{marked} was marked, and not {file}, which does not pass.", marked=marked, file=file
        )
    if other["passed"]:
        return message("{file} also holds {exercise}, which passes.", file=file, exercise=exercise)
    return message(
        "{file} also holds {exercise}, which does not pass.", file=file, exercise=exercise
    )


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
