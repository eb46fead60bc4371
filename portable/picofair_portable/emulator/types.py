"""The records of this folder. Import them only under TYPE_CHECKING."""

from typing import Any, NotRequired, TypeAlias, TypedDict

from picofair_portable.meter.types import MeterReading, Need
from picofair_portable.types import Message

# These three keep the form that they have on the link and in a recording.
Input: TypeAlias = list[Any]  # [name, arguments...], for the emulator's `_on_NAME` method
Event: TypeAlias = list[Any]  # [kind, values...], as docs/board.md lists them
RecordedStep: TypeAlias = tuple[int, str, str | int | None]  # frame, kind and value

Flash: TypeAlias = dict[str, str | None]  # each file's bytes in hex, or None for a folder


class PlaybackProgress(TypedDict):
    """How far a replay has got."""

    result: str | None  # the game's last words, once it has finished
    difference: Message | None  # the first way in which it left the recording
    frames: int  # played so far, up to the finish
    left: int | None  # frames of the ending still to show; None until the ending


class FaultLocation(TypedDict):
    """Where in a student's files the board's error is."""

    file: str | None
    line: int | None
    needs_a_board: bool  # the game uses hardware that the emulator lacks


class WiringOffer(TypedDict):
    """A panel and pins that would suit a script."""

    panel: str
    wiring: list[str]  # for its `wiring` option, as in ["din_pin=0"]


class WiringAdvice(TypedDict):
    """What a script that uses the wrong pins is told."""

    text: str
    offer: WiringOffer | None


class Hardware(TypedDict):
    """What there is to show of a script that uses `machine`, besides the panel."""

    led: int  # the Pico's own, in percent
    advice: WiringAdvice | None


class Outputs(TypedDict):
    """All that a board shows at one moment."""

    picture: tuple[int, int, str]  # width, height, and the pixels in hex
    state: dict[str, Any]  # the game's own, of any shape
    settings: dict[str, Any]
    scores: dict[str, int]
    error: str | None
    fault: FaultLocation | None
    tone: int  # hertz
    frame: int
    playback: PlaybackProgress | None
    printed: str  # since it was last read
    meter: MeterReading | None
    hardware: NotRequired[Hardware | None]


class StepResult(Outputs):
    """What a step of the emulator on MicroPython returns."""

    reply: Any  # to the last input
    events: list[Event]
    usb: str  # what the board sent over USB
    has_garbage: bool  # it is time to collect the heap
    # These two are there only if a file has changed.
    checksums: NotRequired[dict[str, int | None]]  # each file's CRC-32, or None for a folder
    files: NotRequired[Flash]  # the settings and the scores


class RecordedRun(TypedDict):
    """A game to play again, as the page keeps it."""

    game: str
    seed: int
    options: dict[str, Any]
    best: int
    isScored: bool
    steps: list[RecordedStep]  # those that are still to come


class Written(TypedDict):
    """Some text that a script wrote."""

    text: str
    is_error: bool  # it is for stderr


class PipeReport(TypedDict):
    """What a script that runs as a command has done since the last report."""

    written: list[Written]
    wants_input: bool
    exit_code: int | str | None  # what it gave to sys.exit


class TrialOutcome(TypedDict):
    """How a game did when it was tried, before going to a real board."""

    error: str | None  # keeps it off any board
    needs_a_board: bool  # it got as far as hardware that the emulator lacks
    need: Need | None
    code: dict[str, str] | None  # its Python files, as a board should get them
