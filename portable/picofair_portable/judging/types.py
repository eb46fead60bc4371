"""The records that pass between the steps of marking. Only the type checker reads this file."""

from typing import TypedDict


class Lines(TypedDict):
    """One top-level statement in a student's file."""

    file: str
    first: int
    last: int
    sets_a_name: bool  # one that the work uses


class Attempt(TypedDict):
    """A file that holds an exercise."""

    file: str
    exercise: str
    has_tests: bool
    later: list[Lines]  # what runs once the work has been defined


class Step(TypedDict):
    """A call of one of the functions in `steps.py`."""

    function: str
    exercise: str | None  # its record goes before the arguments
    arguments: list[object]
    runs_student_code: bool  # then it has a time limit, and the record holds no right answer


class Progress(TypedDict, total=False):
    """One of these: the next step, the result, or why the exercise cannot be marked."""

    step: Step
    result: dict[str, object]
    refusal: str
