"""The steps that the guide is made of. Each is used as in `answer = yield from choose(...)`."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.messages import message, show
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, TypeAlias, TypeVar

    from picofair_portable.guide.types import Step
    from picofair_portable.types import Message

    Answer = TypeVar("Answer")
    Steps: TypeAlias = Generator[Step, Any, Answer]

MOST_TRIES = 10  # at one question. Past that, it is not a person who is typing.
GAVE_UP = message("{count} answers in a row made no sense, so nothing was saved", count=MOST_TRIES)
YES = message("yes")


def say(text: Message) -> Steps[None]:
    yield {"do": "say", "text": show(text)}


def ask_board(*command: object) -> Steps[Any]:
    return (yield {"do": "board", "command": list(command)})


def choose(
    question: Message,
    options: Sequence[tuple[Message, Answer]],
    default: int | None = None,
    details: Sequence[str] = (),
) -> Steps[Answer]:
    """Offer options, each a label and a value, and return the value of the one that is chosen."""
    index: int = yield {
        "do": "choose",
        "question": show(question),
        "options": [show(label) for label, _ in options],
        "details": list(details) + [""] * (len(options) - len(details)),
        "default": default,
    }
    return options[index][1]


def typed(question: Message, read: Callable[[str], Answer]) -> Steps[Answer]:
    """Ask until `read` accepts the answer. Its ValueError says what was wrong."""
    problem = None
    for _ in range(MOST_TRIES):
        line = yield {"do": "type", "question": show(question), "problem": problem}
        try:
            return read(line.strip().lower()[:40])
        except ValueError as error:
            problem = plain(show(message("{problem}. Try again.", problem=str(error))))
    raise PicofairError(show(GAVE_UP))
