"""The records that describe a student's code."""

from typing import TypedDict

from picofair_portable.types import Message


class Fault(TypedDict):
    """A `GameError`, as it passes between interpreters."""

    code: str  # one of `faults.TOPICS`, or "" for a fault of no known kind
    message: Message
    file: str | None
    line: int | None
