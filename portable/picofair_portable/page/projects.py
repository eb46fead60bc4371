"""Makes a project of the files that the page holds."""

from __future__ import annotations

import json

from picofair_portable.exercises import work
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.projects import project
from picofair_portable.projects.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.page.types import ProjectFiles
    from picofair_portable.projects.types import Project

EXERCISES = "/lib/exercises.json"  # the page is built with this


def exercises() -> list[Exercise]:
    with open(EXERCISES) as file:
        found: list[Exercise] = json.loads(file.read())
    return found


def possible(source: ProjectFiles) -> list[Exercise]:
    """Return the exercises that a project may answer, likeliest first. A teacher's hides ours."""
    teachers = source.get("exercises") or []
    hidden = [exercise["name"] for exercise in teachers]
    every = teachers + [exercise for exercise in exercises() if exercise["name"] not in hidden]
    tied = [exercise for exercise in every if exercise["name"] == source.get("tied")]
    # A script stays a script, even if it defines what another exercise asks for.
    return tied if tied and not tied[0]["names"] else tied + every


def project_of(source: ProjectFiles) -> Project:
    found = work.to_play(_Files(source), source["file"], possible(source))
    return found | {"name": menu_name(source["stem"])}


class _Files(project.Folder):
    def __init__(self, source: ProjectFiles) -> None:
        self._data: dict[str, str] = source.get("data") or {}
        texts = {path: "" for path in self._data}
        texts.update(source.get("beside") or {})
        texts[source["file"]] = source["text"]
        super().__init__(texts, parse)

    def data(self, path: str) -> bytes:
        return bytes.fromhex(self._data[path]) if path in self._data else super().data(path)
