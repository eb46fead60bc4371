"""The records of marking: verdicts, results, and what passes between its steps."""

from typing import Literal, TypedDict, final

from picofair_portable.exercises.types import Exercise
from picofair_portable.similarity.types import Fingerprint, Like
from picofair_portable.stories.types import Note, Place
from picofair_portable.types import Message

State = Literal["met", "broken", "untried"]
RemarkKind = Literal["style", "skipped", "unreached", "test", "untested"]


class Output(TypedDict):
    """What one run of a script showed."""

    transcript: str
    scrolled: list[str]
    panel: list[str]  # as in a `Checkpoint`, or [] if the exercise lights nothing


class Verdict(Place):
    """Whether some work meets one rule, and if not, why and where."""

    rule: str  # its name
    words: Message  # what the rule asks
    state: State
    explanation: Message | None  # if it is broken
    code: str  # of the fault, as in `faults.TOPICS`, or ""
    marks: int  # that meeting it earns
    outputs: list[Output]  # if a script broke it: the answer's, and then the student's


class Remark(Note):
    """Advice that changes no verdict."""

    kind: RemarkKind


class TestCounts(TypedDict):
    passed: int
    failed: int


class Result(TypedDict):
    """All that marking finds in one student's work. `results.new_result` gives the defaults."""

    main: str | None  # the file that holds the exercise
    exercise: str | None
    passed: bool | None  # None if there is no verdict
    mark: int | None  # the same
    out_of: int
    rules: list[Verdict]
    starts: int  # how many were played
    unreached: list[int]  # the main file's lines that no start runs
    tests: TestCounts  # the student's own
    notes: list[Message]
    remarks: list[Remark]
    pieces: list[int]  # its fingerprint
    outlined: list[str]  # the files that the fingerprint is of
    like: list[Like]


@final
class Unprepared(TypedDict):
    """An exercise as it is read from its folder."""

    exercise: Exercise
    answer: dict[str, str]  # texts, by path


@final
class Prepared(TypedDict):
    """What comes of running an exercise's stories on the teacher's answer."""

    exercise: Exercise  # now with what is `expected`
    answer: Fingerprint  # kept apart, so that no page is given it
    cautions: list[str]  # about what may be unfair


@final
class Refusal(TypedDict):
    refusal: str  # what is wrong with the teacher's files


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
    result: Result
    refusal: str
