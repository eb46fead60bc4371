"""Holds the place of each work that the page is marking. check/judge.ts takes the steps."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.exercises import exercise
from picofair_portable.judging import marking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.judging.marking import Steps
    from picofair_portable.judging.types import Progress, Result
    from picofair_portable.stories.types import Work

__all__ = ["advance", "begin", "why_not_handed_out"]

why_not_handed_out = exercise.why_not_handed_out
_under_way: dict[int, Steps[Result]] = {}


def begin(key: int, work: Work, names: dict[str, list[str]]) -> Progress:
    _under_way[key] = marking.mark(work, names)
    return advance(key, None)


def advance(key: int, reply: object) -> Progress:
    """Take the last step's reply."""
    steps = _under_way.pop(key)
    try:
        step = steps.send(reply)
    except StopIteration as finished:
        return {"result": finished.value}
    except PicofairError as error:
        return {"refusal": str(error)}
    _under_way[key] = steps
    return {"step": step}
