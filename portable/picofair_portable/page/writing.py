"""What the editor needs to know about a student's files."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import from_params
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.page.projects import possible
from picofair_portable.student.source import MAX_BYTES, Source, check_size
from picofair_portable.student.work import exercise_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def exercise(source: dict[str, Any]) -> str | None:
    found = exercise_in(Source("", source["text"][:MAX_BYTES], parse), possible(source))
    return found["name"] if found else None


def refusal(name: str, size: int) -> str | None:
    """Why a file cannot be taken, if it cannot."""
    try:
        check_size(name, size)
    except PicofairError as error:
        return str(error)
    return None


def start(params: list[list[str]] | None) -> dict[str, Any]:
    """The `start` in an applet's parameters, or the `refusal` of them. None is no applet."""
    if params is None:
        return {"refusal": "found no <applet> or <object> element to hold the start"}
    try:
        return {"start": from_params([(name, value, 0) for name, value in params])}
    except PicofairError as error:
        return {"refusal": str(error)}
