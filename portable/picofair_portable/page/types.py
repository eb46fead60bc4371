"""The records that pass between the page and its Python. Import them only under TYPE_CHECKING."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from picofair.types import Scores, Settings
from picofair_portable.debugger.types import Answer
from picofair_portable.emulator.types import Flash, Hardware, Input
from picofair_portable.exercises.types import Exercise
from picofair_portable.meter.types import Need
from picofair_portable.submissions.types import Start


class ProjectFiles(TypedDict):
    """A student's project, as the page holds it."""

    file: str  # the main file's name
    stem: str  # that name without its ending, in letters that a menu can show
    text: str  # of the main file
    beside: dict[str, str]  # the other texts, by path
    data: NotRequired[dict[str, str]]  # the files that are not text, in hex
    exercises: NotRequired[list[Exercise]]  # teachers' own, which it may answer
    tied: NotRequired[str | None]  # the name of the exercise that it answered last


class StartFile(TypedDict, total=False):
    """What a chase's start file holds, or else why it is no good."""

    start: Start
    refusal: str


# The stage's picture is a list of strokes. Each has the name and arguments of a method of `Pen`.
# They are tuples, as a hundred are made and compared for each frame.

LetterWidths: TypeAlias = dict[str, float]  # in the page's font, at size 1
Colour: TypeAlias = tuple[int, int, int]
Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, width and height
Origin: TypeAlias = tuple[float, float, float]  # the pen's x, y and scale
ShapeStroke: TypeAlias = (
    tuple[Literal["box"], Origin, Colour, Box, float]  # and its corners' radius
    | tuple[Literal["circle"], Origin, Colour, Point, float, float]  # radius, line width
    | tuple[Literal["oval"], Origin, Colour, Box]
    | tuple[Literal["polygon"], Origin, Colour, Sequence[Point]]
    | tuple[Literal["line"], Origin, Colour, Sequence[Point], float]  # width
    | tuple[Literal["write"], Origin, Colour, str, Point, float, float]  # size, alignment
)
# A stamp's number, centre and size, and its own strokes if they have not been sent before.
StampStroke: TypeAlias = tuple[Literal["stamp"], Origin, int, Point, Point, "list[Stroke] | None"]
Stroke: TypeAlias = ShapeStroke | StampStroke


class PanelChoice(TypedDict):
    kind: str
    description: str


class PanelFace(TypedDict):
    """How to draw a panel. Lengths are in LEDs."""

    appearance: str  # "modules", "pixels" or "glass"
    columns: int
    rows: int
    left: int  # of the game's screen
    top: int
    zoom: int  # LEDs to the side of one of its pixels


class Gauge(TypedDict):
    label: str
    share: float  # of what a Pico has


class MeterView(TypedDict):
    gauges: list[Gauge]
    advice: list[str]


class Status(TypedDict):
    """The line at the foot of the stage."""

    text: str
    hint: str
    colour: Colour


class MenuTab(TypedDict):
    item: str
    box: Box


class Scrolled(TypedDict):
    text: str
    frame: int  # in which it began, which tells one scroll from the next


class PanelText(TypedDict):
    sentences: list[str]
    grid: list[str]  # a letter for each LED


class ViewChanges(TypedDict, total=False):
    """The parts of a board's view that differ from last time. The first has them all."""

    title: str
    demo: bool
    raw: bool  # the stage shows plain values, as the game has no scene of its own
    frame: int
    picture: tuple[int, int, str]  # width, height, and the pixels in hex
    panel: str
    panels: list[PanelChoice]
    face: PanelFace
    brightness: int
    tone: int  # hertz
    hardware: Hardware | None
    readout: list[str]  # the game's state in words
    choice: list[str]  # the menu's chosen item in words. Empty outside the menu
    result: str | None  # how the game ended
    scrolled: Scrolled | None  # what a script is rolling across the panel
    meter: MeterView | None
    strokes: list[Stroke | None]  # None for one that is as it was
    status: Status | None
    tabs: list[MenuTab]
    error: str | None
    line: int | None  # of the error
    file: str | None  # that the line is in; None for the main file
    main: str | None  # the main file of a student's game
    isScript: bool
    prompt: str | None  # of the input() that a script is waiting in
    knob: int | None  # None unless the program reads it
    notice: str | None
    absent: bool  # a real board is not answering


# The link's events, in the same form. A picture has a checksum in place of its pixels, and the
# start of anything but a game is a "leave".
RunEvent: TypeAlias = (
    tuple[Literal["start"], str, int, dict[str, Any], str]  # game, seed, options, panel
    | tuple[Literal["leave"], str]  # for the menu, say
    | tuple[Literal["lost"]]
    | tuple[Literal["best"], int]
    | tuple[Literal["print"], int, str]  # frame, text
    | tuple[
        Literal["press", "release", "type", "type", "picture", "finish"], int, str
    ]  # frame, value
    | tuple[Literal["knob", "turn"], int, int]  # frame, position. "knob" is as the game starts
)


class Update(TypedDict, total=False):
    """What came of a call to the emulated board."""

    view: ViewChanges
    events: list[RunEvent]
    printed: str
    files: Flash  # if they have changed
    isRestored: bool  # those files are from a snapshot
    isAtAStop: bool  # it has reached a breakpoint
    hasGarbage: bool  # call `playing.collect_garbage` next
    refusal: str  # why a recording cannot be played


class Played(TypedDict):
    """What happened in some frames that were played again."""

    events: list[RunEvent]
    hits: list[int]  # the frames that had what was wanted
    prints: list[tuple[int, str]]  # frame and text
    refusal: NotRequired[str]


class DebuggerAnswer(Answer, total=False):
    view: ViewChanges  # of a game, at the step that was asked about


class GuideRules(TypedDict):
    pause: int  # milliseconds
    leave: list[Input]  # the commands that end the guide on a board


class KitChoice(TypedDict):
    name: str
    description: str


class TriedGame(ProjectFiles):
    """A game for a real board, with what its trial found."""

    need: Need | None
    code: dict[str, str] | None


class Change(TypedDict, total=False):
    """A change to a real board's files. Unless it removes or clears, it updates Picofair too."""

    source: TriedGame  # a game to add
    changes: dict[str, str]  # to the settings
    renameBoot: bool  # first put a boot.py out of the way
    remove: str  # a game
    clear: str  # a game's scores


class JobRequest(Change):
    console: dict[str, str]  # Picofair's files by path, in hex
    oldest: list[int]  # version of MicroPython that will do


class JobProgress(TypedDict):
    text: str
    done: int  # files
    total: int  # 0 if there is nothing to count


class Outcome(TypedDict, total=False):
    """How a task on a real board ended."""

    value: Any  # whatever the task returns
    failure: str
    remedy: Literal["micropython", "boot"]  # install MicroPython, or rename boot.py
    notes: list[str]  # for the user, whether or not it failed


LinkStatus: TypeAlias = Literal["calling", "running", "silent"]


class MirrorReply(TypedDict):
    out: str  # bytes for the board, in hex
    outcome: Outcome | None  # if a task has just ended
    progress: JobProgress | None
    status: LinkStatus
    events: list[RunEvent]
    view: ViewChanges | None


class SettingField(TypedDict):
    key: str
    text: str  # its value
    choices: Sequence[str] | None


class BoardFacts(TypedDict):
    settings: Settings
    fields: list[SettingField]
    scores: Scores
    games: list[str] | None  # the student's own; None until its menu has been seen
    error: str | None
