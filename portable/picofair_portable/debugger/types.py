"""What the page asks the debugger, and its answers.

Import this only under TYPE_CHECKING.
"""

from typing import Literal, NotRequired, TypedDict

Stops = list[tuple[str, int]] | Literal["all"]  # breakpoints, by file and line
Snapshot = list[object]  # a flat copy of a value


class StepRange(TypedDict):
    """Steps are numbered from 0. Each is a line that is about to run."""

    first: int
    last: int


class Field(TypedDict):
    """A value to watch. Its `path` starts at a group; or else inside one object or call, `owner`.

    The owner is named as things stood when the work began, and is followed wherever it moves.
    """

    path: str
    owner: NotRequired[str]


class Led(TypedDict):
    index: int  # along the rows
    colour: int  # as the panel shows it


class Question(TypedDict, total=False):
    """Ask one of: `listed`; `locate`; `field` or `led`; or with none of those, for the rows."""

    listed: bool  # list the steps
    stops: Stops  # and say which of their sites are at these breakpoints
    at: int  # look just before this step, and not at the end
    since: int  # mark the rows that have changed since this step, and not since the start
    toggled: list[str]  # the paths of the rows that the user has opened or shut
    locate: Field  # name this, as it is `at` a step, so that it can be watched from the start
    field: Field  # find the step that last changed this
    led: Led  # or that last gave this pixel its colour
    within: StepRange  # among these


class SourceLine(TypedDict):
    file: str
    line: int
    text: str


class Steps(TypedDict):
    sites: list[int]  # of each step
    depths: list[int]  # how many of the student's calls are under way at each
    lines: dict[str, SourceLine]  # by site
    stops: list[int]  # sites
    isCut: bool  # there were too many to list


class WaitingLine(SourceLine):
    """A script's line that is suspended. Its step may be in an earlier frame."""

    site: int
    depth: int


class UnderWay(TypedDict):
    """A script's calls, for stepping over a line that waits."""

    depth: int
    lines: list[tuple[str, int]]  # all that those calls can run themselves


class Row(TypedDict):
    path: str  # its group's key, then each name on the way down to it, on lines of their own
    level: int
    name: str
    text: str
    open: bool | None  # None if it has no parts
    changed: bool


class Answer(TypedDict, total=False):
    steps: Steps
    start: int | None  # the step that is most worth seeing
    failed: WaitingLine | None  # in its place: a line that went wrong once its wait was over
    rows: list[Row]
    field: Field  # as located
    changedAt: int | None  # None if no line of the student's made the last change
    changedBy: WaitingLine  # in place of a step, as it began before this frame
    waiting: WaitingLine  # at the end of a script's frame
    shows: Literal["drawing", "text"]  # a script's panel has what it drew, or that line's text
    underWay: UnderWay
    changedWithin: StepRange  # the value is too large to compare at each step: ask again of these
    printed: str  # of a game: in this frame so far
    context: str  # of a rule's story: the calls that led here


class Wanted(TypedDict, total=False):
    """What to look for in a run of frames: a breakpoint reached, or a change."""

    stops: Stops
    led: Led  # of a script, which keeps its picture from frame to frame
    field: Field
