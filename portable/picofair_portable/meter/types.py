"""The records of this folder. Import them only under TYPE_CHECKING."""

from typing import TypedDict


class Need(TypedDict):
    """The most memory that a game held as it was tried."""

    heap: int  # bytes
    details: str  # for when that is too much: how much, and on which line it was filled
