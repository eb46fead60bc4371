"""Compares a story's calls with those on the teacher's answer, and finds the first that differs."""

from __future__ import annotations

from picofair_portable.judging.transcripts import printed_lines, printed_text
from picofair_portable.messages import message
from picofair_portable.stories.calls import LARGE, MISSING
from picofair_portable.stories.values import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.stories.types import Call, Expected, Plain
    from picofair_portable.types import Message

_NEARLY = 1e-6


class Comparison:
    """What the answer never gives or prints, in any of the stories, is left free."""

    def __init__(self, expected: list[Expected]) -> None:
        calls = [call for story in expected for call in story.get("calls", ())]
        self._giving = {call["name"] for call in calls if call["result"] is not None}
        self._prints = any(call["printed"] for call in calls)

    def first_difference(self, yours: list[Call], right: list[Call]) -> int | None:
        """Return the index of the first call that differs in what matters, or is missing."""
        if yours != right:
            for at, call in enumerate(right):
                if at == len(yours) or (yours[at] != call and self.difference(yours[at], call, "")):
                    return at
        return None

    def difference(self, yours: Call, right: Call, call: str) -> Message | None:
        """Return how these two differ, if it matters. `call` is how the call is written."""
        if yours["name"] != right["name"]:
            return message("{call} should come next, but your work did something else.", call=call)
        if yours["error"] or right["error"]:
            return _difference_in_errors(yours, right, call)
        if right["name"] in self._giving and not is_same(yours["result"], right["result"]):
            return _difference_in_results(yours, right, call)
        if self._prints and printed_lines(yours) != printed_lines(right):
            return _difference_in_printing(yours, right, call)
        return None


def _difference_in_errors(yours: Call, right: Call, call: str) -> Message | None:
    raised = yours["error"] or []
    if not right["error"]:
        return message(
            "{call} should raise no error; yours raises {yours}.", call=call, yours=raised[0]
        )
    wanted = right["error"][0]
    if wanted in raised:
        return None
    if raised:
        return message(
            "{call} should raise {right}; yours raises {yours}.",
            call=call,
            right=wanted,
            yours=raised[0],
        )
    given = value_text(yours["result"])
    return message(
        "{call} should raise {right}; yours gives {yours}.", call=call, right=wanted, yours=given
    )


def _difference_in_results(yours: Call, right: Call, call: str) -> Message:
    values = {
        "call": call,
        "right": value_text(right["result"]),
        "yours": value_text(yours["result"]),
    }
    if right["arguments"] is None and yours["result"] == MISSING:
        return message("{call} should be {right}; yours has none.", **values)
    if right["arguments"] is None:
        return message("{call} should be {right}; yours is {yours}.", **values)
    if isinstance(right["result"], dict) and "changed" in right["result"]:
        return message("{call} should change what it is given to {right}.", **values)
    return message("{call} should give {right}; yours gives {yours}.", **values)


def _difference_in_printing(yours: Call, right: Call, call: str) -> Message:
    values = {"call": call, "right": printed_text(right), "yours": printed_text(yours)}
    if not printed_lines(right):
        return message("{call} should print nothing; yours prints {yours}.", **values)
    if not printed_lines(yours):
        return message("{call} should print {right}; yours prints nothing.", **values)
    return message("{call} should print {right}; yours prints {yours}.", **values)


def is_same(yours: Plain, right: Plain) -> bool:
    """Say whether two values match. Floats need only be near, and a tuple may be a list."""
    yours, right = _unwrapped(yours), _unwrapped(right)
    if isinstance(right, list):
        return (
            isinstance(yours, list) and len(yours) == len(right) and all(map(is_same, yours, right))
        )
    if isinstance(right, dict):
        if not isinstance(yours, dict) or sorted(yours) != sorted(right):
            return False
        return "object" in right or all(is_same(yours[key], right[key]) for key in right)
    if float in (type(yours), type(right)) and all(
        type(value) in (int, float) for value in (yours, right)
    ):
        return _is_near(yours, right)
    return bool(yours == right)


def _is_near(yours: float, right: float) -> bool:
    """Allow a millionth of the right value; or if that is whole, a millionth of one."""
    if type(right) is int or (abs(right) < LARGE and right == round(right)):
        return round(yours) == right and abs(yours - round(yours)) <= _NEARLY
    return abs(yours) < 1e300 and abs(yours - right) <= _NEARLY * max(abs(right), 1e-3)


def _unwrapped(value: Plain) -> Plain:
    if isinstance(value, dict) and "number" in value:
        return (int if value["number"].lstrip("-").isdigit() else float)(value["number"])
    return value.get("tuple", value) if isinstance(value, dict) else value
