"""Reads the exercises and class tables that the first release of the page left in a browser."""

from __future__ import annotations

from picofair_portable.judging.results import fault_at, is_general, new_result, verdict
from picofair_portable.messages import verbatim
from picofair_portable.source.faults import TOPICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.judging.types import Verdict
    from picofair_portable.stories.types import Expected
    from picofair_portable.submissions.types import Row

_CALL_FIELDS = ("owner", "name", "arguments", "result", "printed", "error")
_OLD_TOPICS = {"unfinished methods": "empty-method", "what MicroPython lacks": "desktop-only"}


def expected(stored: Any) -> list[Expected]:
    """Return an exercise's `expected` in today's form. Each call was once a list."""
    return [_story(story) if "looks" in story else story for story in stored]


def row(stored: Any) -> Row:
    """Return a `Row` in today's form. What are now messages were once English text."""
    upgraded: Any = new_result([])
    upgraded.update(stored)
    upgraded.pop("problems")
    upgraded.update({"mark": None, "out_of": 0, "site": "", "missing": False})
    upgraded["prefix"] = upgraded.pop("home")
    upgraded["rules"] = [_verdict(rule) for rule in stored["rules"]]
    marked = new_result(upgraded["rules"])
    upgraded["mark"] = None if stored["passed"] is None else marked["mark"]
    upgraded["out_of"] = marked["out_of"]
    upgraded["notes"] = [verbatim(note) for note in stored["notes"]]
    upgraded["remarks"] = [
        {
            "kind": old["kind"],
            "file": old["file"],
            "line": old["line"],
            "message": verbatim(old["words"]),
        }
        for old in stored["remarks"]
    ]
    current: Row = upgraded
    return current


def _story(old: Any) -> Expected:
    calls: Any = [dict(zip(_CALL_FIELDS, call)) for call in old["calls"]]
    return {"calls": calls, "queries": old["looks"]}


def _verdict(old: Any) -> Verdict:
    codes = {topic["text"]: code for code, topic in TOPICS.items()} | _OLD_TOPICS
    fault = fault_at(
        verbatim(old["story"]), old["file"], old["line"], codes.get(old.get("lesson"), "")
    )
    upgraded = verdict(
        old["rule"], verbatim(old["words"]), old["state"], fault if old["story"] else None
    )
    upgraded["marks"] = 0 if is_general(upgraded) else 1
    return upgraded
