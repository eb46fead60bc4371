"""The records that every folder may use. MicroPython never imports a `types.py`."""

from typing import NotRequired, TypeAlias, TypedDict

Value: TypeAlias = "str | int | float | Message"


class Message(TypedDict):
    """Text with named slots, and what fills them. `messages.py` makes and shows these."""

    text: str
    plural: NotRequired[str]  # the text for any `count` but one
    values: dict[str, Value]


class Catalogue(TypedDict):
    """One language's translations, as read from its .po file."""

    code: str  # such as "es"
    name: str  # in that language
    # Which plural form each count from 0 to 199 takes. Larger counts go as 100 to 199 do.
    forms: list[int]
    texts: dict[str, list[str]]  # by the English: its translation, or one for each plural form
