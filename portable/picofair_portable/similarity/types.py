"""The records by which work is compared."""

from typing import NotRequired, TypedDict


class Fingerprint(TypedDict):
    """The teacher's answer, as work is compared with it."""

    pieces: list[int]
    text: str  # to show beside a near-copy


class Like(TypedDict):
    """Other work that a student's is much like."""

    student: str | None  # None for the answer
    id: NotRequired[str | None]
    file: str
    share: float  # from 0 to 1
    text: NotRequired[str]  # the answer's, where that is to hand


class Compared(TypedDict):
    """As much of a row as is needed to compare it."""

    student: str
    id: str | None
    file: str
    exercise: str | None
    pieces: list[int]
    like: list[Like]
