"""The records that every folder may use. MicroPython never imports a `types.py`."""

from typing import NotRequired, TypeAlias, TypedDict

Value: TypeAlias = "str | int | float | Message"


class Message(TypedDict):
    """Text with named slots, and what fills them. `messages.py` makes and shows these."""

    text: str
    plural: NotRequired[str]  # the text for any `count` but one
    values: dict[str, Value]
