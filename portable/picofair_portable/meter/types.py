"""The records of this folder. Import them only under TYPE_CHECKING."""

from typing import TypedDict


class Need(TypedDict):
    """The most memory that a game held as it was tried."""

    heap: int  # bytes
    details: str  # for when that is too much: how much, and on which line it was filled


class Worst(TypedDict):
    """The most that a game has taken so far."""

    heap: int  # bytes
    frame_ms: float
    depth: int  # of nested calls


class MeterReading(TypedDict):
    """What a game would take of a Pico now."""

    heap: int | None  # bytes; None until it has been measured, and on CPython
    free: int  # bytes that the board has for a game
    frame_ms: float  # the longest frame of about the last second
    advice: list[str]
    worst: Worst
