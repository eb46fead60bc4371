"""Prepares an exercise for marking, by running its stories on the teacher's answer."""

from __future__ import annotations

from picofair_portable.exercises.exercise import ANSWER
from picofair_portable.exercises.exercise import read as read_exercise
from picofair_portable.exercises.work import work_sources
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging.review import Review, teachers_fault
from picofair_portable.judging.verdicts import TeachersError
from picofair_portable.projects.project import Folder
from picofair_portable.similarity import fingerprints
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source
from picofair_portable.stories import stories

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.judging.types import Prepared, Refusal, Unprepared
    from picofair_portable.stories.types import Expected, Outcome


def read(name: str, texts: dict[str, str]) -> Unprepared | Refusal:
    """Return the `exercise` in a folder's texts and its `answer`, or else the `refusal` of them."""
    try:
        exercise, answer = read_exercise(name, texts, parse)
    except GameError as fault:
        return {"refusal": str(fault)}
    return {"exercise": exercise, "answer": answer}


def prepare(exercise: Exercise, answer: dict[str, str]) -> Prepared | Refusal:
    """Return the exercise with what it expects, or else the first mistake in its files."""
    try:
        return _prepare(exercise.copy(), answer)
    except TeachersError as error:
        return {"refusal": f"{exercise['name']}: {error}"}


def _prepare(exercise: Exercise, answer: dict[str, str]) -> Prepared:
    report = stories.play(exercise, {"files": answer, "starts": []}, ANSWER, True)
    if "stopped" in report:
        raise TeachersError(teachers_fault(report["stopped"], exercise, answer))
    outcomes = report["rounds"][0]
    called = {call["name"] for outcome in outcomes for call in outcome.get("calls", ())}
    exercise["expected"] = [_expected(outcome) for outcome in outcomes]
    exercise["called"] = {
        kind: [method for method in methods if method in called]
        for kind, methods in exercise["methods"].items()
    }
    code = work_sources(Folder(answer, parse), ANSWER, exercise)
    review = Review(exercise, answer, code, report)
    for mistake in review.mistakes():
        raise TeachersError(mistake)
    exercise["out_of"] = review.out_of
    starter = Source("", exercise["starter"], parse)
    exercise["supplied"] = fingerprints.pieces([starter], exercise["names"])
    pieces = fingerprints.pieces(code, exercise["names"], exercise["supplied"])
    exercise["digest"] = fingerprints.digest(pieces)
    text = fingerprints.joined_text(answer, [source.name for source in code])
    return {
        "exercise": exercise,
        "answer": {"pieces": pieces, "text": text},
        "cautions": list(review.cautions()),
    }


def _expected(outcome: Outcome) -> Expected:
    if "calls" in outcome:
        expected: Expected = {"calls": outcome["calls"], "queries": outcome["queries"]}
        if "checkpoints" in outcome:
            expected["checkpoints"] = outcome["checkpoints"]
        return expected
    return {"seen": outcome["seen"]} if "seen" in outcome else {}
