"""The records that describe a student's code."""

from typing import TypeAlias, TypedDict

from picofair_portable.types import Message

# What a parser returns: kind, role, line, column, end line, end column, text, parts. A file has
# thousands, so they cross as JSON lists. Only `tree.Node` reads one, and it names each field.
RawNode: TypeAlias = "tuple[str, str, int, int, int, int, str, list[RawNode]]"


class Fault(TypedDict):
    """A `GameError`, as it passes between interpreters."""

    code: str  # one of `faults.TOPICS`, or "" for a fault of no known kind
    message: Message
    file: str | None
    line: int | None
