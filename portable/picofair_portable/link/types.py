"""The records of this folder. Import them only under TYPE_CHECKING."""

from typing import Any, TypedDict


class Reply(TypedDict):
    """A board's reply to a command."""

    verb: str | None  # the command's, or None if the board could not read it
    is_refusal: bool
    value: Any  # the answer, or why it was refused
    pictures: int  # how many had come before it
