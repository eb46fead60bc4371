"""The records of this package. Import them only under TYPE_CHECKING."""

from typing import Literal, NotRequired, TypedDict

from picofair_portable.judging.types import Result
from picofair_portable.types import Message

Kind = Literal["program", "page", "zip", "metadata", "name"]
ExerciseNames = dict[str, list[str]]  # the classes and functions that each exercise asks for
Start = list[float]  # a chase's: the cat's radius, the cat's angle and the mouse's angle


class Entry(TypedDict):
    """A file or folder, as the command or the page lists it. A folder's path ends in /."""

    path: str
    size: int
    handle: int  # by which a request asks for it


class Request(TypedDict):
    """One thing that `reading.read_class` needs the command or the page to do."""

    do: Literal["list", "unzip", "read", "survey", "start"]
    handle: NotRequired[int]  # of the folder to list, the zip to list, or the file to read
    most: NotRequired[int]  # bytes to read, if not all
    text: NotRequired[str]  # of the program to survey, or the start file to parse


class Reply(TypedDict, total=False):
    """What came of a request."""

    entries: list[Entry]  # list, unzip
    text: str  # read
    fault: str  # list, unzip, read: one of the codes in unreadable.py
    exercise: str | None  # survey
    defines: list[str]  # survey
    imports: list[str]  # survey
    start: Start  # start
    refusal: str  # start: why it is no good


class FileInfo(TypedDict, total=False):
    """What is known of one file. It is empty for a folder, or a file that is not read."""

    text: str
    exercise: str | None  # the one that a program is an answer to
    defines: list[str]  # the exercises whose classes or functions it has
    meant_for: list[str]  # the exercises that it belongs to
    imports: list[str]  # a program's, as top-level module names
    is_start: bool
    fault: str  # why it could not be read: one of the codes in unreadable.py


Files = dict[str, FileInfo]  # by path. A zip is listed as a folder


class Submission(TypedDict):
    """One row of the class's table, before it is marked."""

    student: str
    id: str | None
    site: str  # which named the student, such as "moodle" or "student.txt", or ""
    exercise: str | None  # None if it may be for any
    missing: bool  # whether nothing was handed in for it
    prefix: str  # how the path of its feedback begins
    file: str  # the path to show, if no file is marked
    programs: dict[str, str]  # paths, by the name that each is run under
    files: dict[str, str]  # their texts, by the same names
    left_out: list[str]  # paths of its other Python files, which are never shown
    borrowed: dict[str, str]  # the texts of those that it is marked with, by name
    start_files: list[str]  # paths
    starts: list[Start]
    why: Message | None  # why there is nothing to mark
    notes: list[Message]  # for the student
    doubts: list[str]  # for the teacher alone


class Review(TypedDict):
    """What the teacher has added to a result."""

    mark: float | None  # in place of the checker's
    comment: str


class Marked(Result):
    """A result, with the files that its feedback may quote."""

    files: dict[str, str]
    review: NotRequired[Review]


class Row(Marked):
    """One student's row of the class's table. These fields are as in a `Submission`."""

    student: str
    id: str | None
    site: str
    missing: bool
    prefix: str
    file: str  # the path of the file that was marked
    doubts: list[str]
    old_review: NotRequired[Review]  # of work that has changed since


class Step(TypedDict, total=False):
    """How far the page's reading of a class has got. It has one of these."""

    request: Request
    submissions: list[Submission]
    refusal: str
