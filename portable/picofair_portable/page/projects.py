"""From what the page has of a student's work to a project.

A source has its main `file`'s name, the `stem` of that, its `text`, and the texts `beside` it by
name. It may have other `data` in hex, the records of teachers' `exercises`, and the name of the
exercise that it has been `tied` to.
"""

from __future__ import annotations

import json

from picofair_portable.exercises import work
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.projects import project
from picofair_portable.projects.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.projects.types import Project

EXERCISES = "/lib/exercises.json"  # the page is built with this


def exercises() -> list[Exercise]:
    with open(EXERCISES) as file:
        found: list[Exercise] = json.loads(file.read())
    return found


def possible(source: dict[str, Any]) -> list[Exercise]:
    """The likeliest first, as two may ask for one class. A teacher's hides ours of its name."""
    taught = source.get("exercises") or []
    every = taught + [it for it in exercises() if it["name"] not in [one["name"] for one in taught]]
    return [it for it in every if it["name"] == source.get("tied")] + every


def project_of(source: dict[str, Any]) -> Project:
    found = work.to_play(_Files(source), source["file"], possible(source))
    return found | {"name": menu_name(source["stem"])}


class _Files(project.Folder):
    def __init__(self, source: dict[str, Any]) -> None:
        self._data: dict[str, str] = source.get("data") or {}
        texts = {path: "" for path in self._data}
        texts.update(source.get("beside") or {})
        texts[source["file"]] = source["text"]
        super().__init__(texts, parse)

    def data(self, path: str) -> bytes:
        return bytes.fromhex(self._data[path]) if path in self._data else super().data(path)
