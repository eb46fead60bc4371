"""What a student's interpreter is given, and what it reports."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from picofair_portable.source.types import Fault
from picofair_portable.types import Message

Plain: TypeAlias = Any  # one of a student's values, as `CallLog.plain` writes it


class Work(TypedDict):
    """What one student is marked on."""

    files: dict[str, str]  # texts, by name
    starts: list[list[float]]
    borrowed: NotRequired[list[str]]  # those of the files that may be someone else's


class Call(TypedDict):
    """One call that a story made on the work, or one reading of a field."""

    owner: int | str  # an object's number, a class's name, or "" for a top-level name
    name: str
    arguments: list[Plain] | None  # None if a field was read
    result: Plain
    printed: str
    error: list[str] | None  # the name of its class, and then those of common base classes
    typed: NotRequired[list[str]]  # the lines that it took from input()


class Checkpoint(TypedDict):
    """What a script has shown since a story last compared it, or since it started."""

    is_first: bool  # of its run
    only: str | None  # the one field that is to be compared, if not all
    steps: list[Message]  # what the story did to it
    transcript: str  # as a terminal would show it
    printed: str  # the same, without prompts and typed lines
    questions: NotRequired[list[str]]  # its lines that came just before an input() with no prompt
    scrolled: list[str]
    panel: list[str]  # its rows, with a digit for each LED's colour
    result: Plain  # of a function that the story called
    is_asking: bool  # it is waiting at input()
    error: Fault | None


class Suspect(TypedDict):
    """A line that does nothing, and that a story ran."""

    file: str
    line: int
    by: int  # the index of the call, or of the checkpoint, by which it had run


class Unwritten(TypedDict):
    """Definitions that are missing or empty."""

    fault: Fault
    definitions: list[list[str]]  # a name for each, or a class's and its method's. [] means all


class Place(TypedDict):
    file: str | None
    line: int | None


class Note(Place):
    message: Message


class Failure(Fault):
    """An error that ended a story."""

    context: str | Message  # what the story last gave to `tools.begin`


class Expected(TypedDict, total=False):
    """What a story did. It has `calls`, or else `seen` if its rule has a judge."""

    calls: list[Call]
    queries: list[int]  # the indexes of the calls that change nothing. Only the answer has any
    checkpoints: list[Checkpoint]
    seen: Any  # what the story returned


class Outcome(Expected, total=False):
    """What came of one story. It is empty if the story was not run."""

    places: list[Place]  # where the story makes each call. Only the answer has any
    errors: dict[str, Fault]  # by the index of the call that raised each
    failure: Failure
    unwritten: Unwritten  # what the story found to be missing
    suspects: list[Suspect]


class Stop(Fault):
    """A fault that kept the stories from running."""

    rule: Literal["python", "runs"]  # the common rule that it breaks


class Report(TypedDict, total=False):
    """What came of all the stories. A student's code can forge this."""

    stopped: Stop
    unwritten: list[Unwritten]
    skipped: list[Fault]  # top-level statements that could not finish
    rounds: list[list[Outcome]]  # for each order of a dict's keys, an outcome for each rule
    unreached: list[Place]  # by any of the starts. Absent if none was played
    halted: bool  # the interpreter was cut off: True if by a clock


class TestReport(TypedDict):
    """What came of the student's own tests."""

    passed: int
    failures: list[Note]
    untested: list[Place]
    empty: list[str]  # files that hold no test
