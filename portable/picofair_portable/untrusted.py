"""Copies what is needed from a student's interpreter, which may say anything.

Whatever has the wrong form raises one of `MALFORMED`.
"""

from __future__ import annotations

from picofair_portable.source.faults import TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import Note, Place
    from picofair_portable.types import Message, Value

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, AssertionError, RuntimeError)
MOST_TEXT = 500  # letters of one value, which may be something that the student printed
_DEEPEST = 12
_MOST_LEDS = 32  # each way
_MOST_SHOWN = 10_000  # a slot may be used many times over, at every depth


def place(raw: Any) -> Place:
    file, line = raw["file"], raw["line"]
    return {
        "file": file if isinstance(file, str) else None,
        "line": line if type(line) is int else None,
    }


def note(raw: Any) -> Note:
    where = place(raw)
    return {"file": where["file"], "line": where["line"], "message": message(raw["message"])}


def fault(raw: Any) -> Fault:
    where, code = place(raw), raw["code"] if raw["code"] in TOPICS else ""
    return {
        "code": code,
        "message": message(raw["message"]),
        "file": where["file"],
        "line": where["line"],
    }


def panel(raw: Any) -> list[str]:
    return [
        "".join([str(int(colour) & 7) for colour in row[:_MOST_LEDS]]) for row in raw[:_MOST_LEDS]
    ]


def message(raw: Any) -> Message:
    """Return a copy of a message that is safe to show, with any long text cut short."""
    return _message(raw, 0)[0]


def _message(raw: Any, depth: int) -> tuple[Message, int]:
    """Return a message, and at least the length that it will have when it is shown."""
    templates = raw["text"] + "" + raw.get("plural", "")
    copy: Message = {"text": raw["text"], "values": {}}
    if "plural" in raw:
        copy["plural"], copy["values"]["count"] = raw["plural"], raw["values"]["count"]
    length = len(templates)
    for slot, raw_value in raw["values"].items():
        copy["values"][slot], value_length = _value(raw_value, depth + 1)
        length += value_length * max(templates.count("{" + slot + "}"), 1)
    if length > _MOST_SHOWN:
        raise ValueError("the message is too long")
    return copy, length


def _value(raw: Any, depth: int) -> tuple[Value, int]:
    if depth > _DEEPEST:
        raise ValueError("the message is too deep")
    if isinstance(raw, dict):
        return _message(raw, depth)
    if not isinstance(raw, (str, int, float)):
        raise TypeError("a slot holds text, a number or a message")
    value = raw[:MOST_TEXT] if isinstance(raw, str) else raw
    return value, len(str(value)) + 1
