"""From what the page has of a student's work to a project.

A source has its main `file`'s name, the `stem` of that, its `text`, and the texts `beside` it by
name. It may have the record of an `exercise` that the page was not built with.
"""

from __future__ import annotations

import json

from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.student import project, work
from picofair_portable.student.naming import menu_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.student.exercise import Exercise
    from picofair_portable.student.project import Project

EXERCISES = "/lib/exercises.json"  # the page is built with this


def exercises() -> list[Exercise]:
    with open(EXERCISES) as file:
        found: list[Exercise] = json.loads(file.read())
    return found


def project_of(source: dict[str, Any]) -> Project:
    texts = dict(source.get("beside") or {}, **{source["file"]: source["text"]})
    possible = [source["exercise"]] if source.get("exercise") else exercises()
    found = work.to_play(project.Folder(texts, parse), source["file"], possible)
    return dict(found, name=menu_name(source["stem"]))
