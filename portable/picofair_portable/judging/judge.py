"""Turns the reports on one student's work into their result."""

from __future__ import annotations

from picofair_portable import untrusted
from picofair_portable.exercises.work import work_sources
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging import style
from picofair_portable.judging.results import fault_at, new_result, with_state
from picofair_portable.judging.verdicts import Judge, TeachersError
from picofair_portable.messages import message, sentences
from picofair_portable.projects.project import Folder
from picofair_portable.similarity import fingerprints, near_copies
from picofair_portable.source.faults import GameError
from picofair_portable.stories.stories import stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.judging.types import Attempt, Lines, Refusal, RemarkKind, Result
    from picofair_portable.stories.types import Place, Report, TestReport, Work
    from picofair_portable.types import Message

_CRASHED = message("It made Python crash. A very big value can do that.")
_TAMPERED = message("It tried to change the checker.")


def judge(
    exercise: Exercise, work: Work, main: str, report: Report, tests: TestReport | None
) -> Result | Refusal:
    """Return the result that these reports earn, or else what is wrong with the teacher's files."""
    try:
        return _result(exercise, work, main, report, tests)
    except TeachersError as error:
        return {"refusal": f"{exercise['name']}: {error}"}


def blame(result: Result, spoiler: Lines) -> Result:
    """Point the first broken rule at the later statement that spoilt the work."""
    broken = with_state(result, "broken")[0]
    advice = message(
        "Line {line} changes the work above it. More rules are OK if the file stops before that"
        " line.",
        line=spoiler["first"],
    )
    broken["explanation"] = sentences(broken["explanation"] or broken["words"], advice)
    broken["file"], broken["line"], broken["code"] = spoiler["file"], spoiler["first"], "later-line"
    return result


def with_no_marks(exercise: Exercise, result: Result) -> Result:
    """Say what some work is out of, though none of this exercise is in it."""
    result["out_of"] = exercise.get("out_of", 0)
    return result


def no_verdict(exercise: Exercise, attempt: Attempt, why: Message) -> Result:
    """Return a result that neither passes nor fails."""
    result = new_result([], attempt["file"], attempt["exercise"])
    result["passed"], result["mark"], result["notes"] = None, None, [why]
    result["out_of"] = exercise.get("out_of", 0)
    return result


def _result(
    exercise: Exercise, work: Work, main: str, report: Report, tests: TestReport | None
) -> Result:
    folder = Folder(work["files"], parse)
    if isinstance(report, dict) and "halted" in report:
        report = {"stopped": stop("runs", fault_at(_CRASHED, main))}
    try:
        code = work_sources(folder, main, exercise)
    except GameError:  # which is in the report
        code = []
    rules = Judge(exercise, code)
    try:
        result = new_result(rules.verdicts(report), main, exercise["name"])
        _add_report(result, report, work, exercise)
        if tests:
            _add_tests(result, tests)
    except untrusted.MALFORMED:
        report = {"stopped": stop("runs", fault_at(_TAMPERED, main))}
        result = new_result(rules.verdicts(report), main, exercise["name"])
    own = [source for source in code if source.name not in work.get("borrowed", ())]
    result["outlined"] = [source.name for source in own]
    result["pieces"] = fingerprints.pieces(own, exercise["names"], exercise["supplied"])
    result["like"] = near_copies.by_digest(result["pieces"], exercise["digest"])
    result["remarks"] += style.remarks(
        [folder.source(source.name) for source in own], exercise["starter"]
    )
    places: list[Place] = list(result["rules"])
    places += result["remarks"]
    for place in places:
        _keep_within(place, work["files"])
    return result


def _keep_within(place: Place, files: dict[str, str]) -> None:
    """Forget a file that is not the student's, or a line that their file does not have."""
    text = files.get(place["file"] or "")
    if text is None:
        place["file"] = place["line"] = None
    elif not 0 < (place["line"] or 0) <= text.count("\n") + 1:
        place["line"] = None


def _add_report(result: Result, report: Report, work: Work, exercise: Exercise) -> None:
    for note in map(untrusted.note, report.get("skipped", ())):
        _add_remark(result, "skipped", note, note["message"])
    if "unreached" in report:
        result["starts"] = len(work["starts"])
        for place in map(untrusted.place, report["unreached"]):
            _add_remark(result, "unreached", place, message("No start runs this line."))
            if place["file"] == result["main"] and place["line"]:
                result["unreached"].append(place["line"])
    elif exercise["start"] and not work.get("starts"):
        result["notes"].append(message("No start files came with it."))


def _add_tests(result: Result, tests: TestReport) -> None:
    if "halted" in tests:
        result["notes"].append(
            message("Your own tests had to be stopped, so they were not counted.")
        )
        return
    result["tests"] = {"passed": int(tests["passed"]), "failed": len(tests["failures"])}
    for note in map(untrusted.note, tests["failures"]):
        _add_remark(result, "test", note, note["message"])
    for file in map(str, tests["empty"]):
        advice = message("{file} has no test: a function whose name begins with test_.", file=file)
        _add_remark(result, "test", {"file": file, "line": None}, advice)
    for place in map(untrusted.place, tests["untested"]):
        _add_remark(result, "untested", place, message("Your tests never reach this line."))


def _add_remark(result: Result, kind: RemarkKind, place: Place, words: Message) -> None:
    result["remarks"].append(
        {"kind": kind, "file": place["file"], "line": place["line"], "message": words}
    )
