"""The steps of the set-up guide. Their text is plain, and may have several lines."""

from typing import Any, Literal, TypedDict

from picofair.types import Settings


class Wire(TypedDict):
    panel: str  # the panel's pin, such as "DIN"
    pico: str  # the Pico's, such as "GP19"
    number: int | None  # on the Pico's header; None for a supply of the panel's own


class SayStep(TypedDict):
    """Show the text. There is no reply."""

    do: Literal["say"]
    text: str


class WiringStep(TypedDict):
    """Show how the panel is to be wired. There is no reply."""

    do: Literal["wiring"]
    picture: str  # "spi", "one-wire", "i2c", or "kit" for a ready-made board, which has no wires
    wires: list[Wire]


class ChooseStep(TypedDict):
    """Ask a question. Reply with the index of the option that is chosen."""

    do: Literal["choose"]
    question: str
    options: list[str]
    details: list[str]  # a few words, or "", for each option
    default: int | None


class TypeStep(TypedDict):
    """Ask for a line of text, and reply with it."""

    do: Literal["type"]
    question: str
    problem: str | None  # what was wrong with the last reply to this question


class WatchStep(TypedDict):
    """Wait PAUSE_MS, and reply True if the user skips. It repeats until a button is pressed."""

    do: Literal["watch"]
    question: str
    skip: str  # what skipping does, as in "if there is none"


class PauseStep(TypedDict):
    """Wait PAUSE_MS. There is no reply."""

    do: Literal["pause"]


class BoardStep(TypedDict):
    """Give the board one of the link's commands, and reply with its answer."""

    do: Literal["board"]
    command: list[Any]  # its name, then its arguments


class DoneStep(TypedDict):
    """Show the text. All is saved, and the board is in its menu."""

    do: Literal["done"]
    text: str
    settings: Settings
    has_panel: bool


class FailStep(TypedDict):
    """The guide has given up. Only the page gets this, in place of an exception."""

    do: Literal["fail"]
    text: str


Step = SayStep | WiringStep | ChooseStep | TypeStep | WatchStep | PauseStep | BoardStep | DoneStep
