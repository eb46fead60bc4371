"""The steps that the guide is made of. Each is used as in `answer = yield from choose(...)`."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, TypeAlias, TypeVar

    Answer = TypeVar("Answer")
    Steps: TypeAlias = Generator[dict[str, Any], Any, Answer]

MOST_TRIES = 10  # in a row. Past that, it is not a person who is typing.
NONSENSE = f"{MOST_TRIES} answers in a row made no sense, so nothing was saved"


def say(text: str) -> Steps[None]:
    yield {"do": "say", "text": text}


def ask_board(*command: object) -> Steps[Any]:
    return (yield {"do": "board", "command": list(command)})


def choose(
    question: str,
    options: Sequence[tuple[str, Answer]],
    default: int | None = None,
    details: Sequence[str] = (),
) -> Steps[Answer]:
    """Each option is a label, and what to return if that is chosen."""
    place: int = yield {
        "do": "choose",
        "question": question,
        "options": [label for label, _ in options],
        "details": list(details) + [""] * (len(options) - len(details)),
        "default": default,
    }
    return options[place][1]


def typed(question: str, read: Callable[[str], Answer]) -> Steps[Answer]:
    """Ask until `read` takes the answer. Its ValueError says what was wrong."""
    slip = None
    for _ in range(MOST_TRIES):
        line = yield {"do": "type", "question": question, "slip": slip}
        try:
            return read(line.strip().lower()[:40])
        except ValueError as error:
            slip = plain(f"{error}. Try again.")
    raise PicofairError(NONSENSE)
