"""What the editor needs to know about a student's files."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.exercises.work import exercise_in
from picofair_portable.games.chase.start import from_params
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.messages import message, show
from picofair_portable.page.projects import exercises, possible
from picofair_portable.projects import project
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import MAX_BYTES, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.page.types import ProjectFiles, StartFile

__all__ = ["exercise", "main_files", "start"]


def exercise(source: ProjectFiles) -> str | None:
    """Return the name of the exercise that a project answers, if it does."""
    found = exercise_in(Source("", source["text"][:MAX_BYTES], parse), possible(source))
    return found["name"] if found else None


def main_files(programs: dict[str, str], name: str) -> list[str]:
    """Return the files that are each to become a project.

    A folder of this name has its main file. If it has no one main file, or if the files were picked
    singly and so `name` is "", they are the programs that no other imports.
    """
    paths = {path[:-3] + ".py": path for path in programs}  # Windows may have made it .PY
    folder = project.Folder({path: _readable(programs[paths[path]]) for path in paths}, parse)
    if name:
        try:
            return [paths[project.main_file(folder, name, _holds_an_exercise)]]
        except GameError:
            pass
    mains = project.unimported(folder) or [path for path in folder.entries("") if path in paths]
    return [paths[path] for path in mains]


def _readable(text: str) -> str:
    """Return the text or, if it is too big for a Pico, its start, where the imports are."""
    return text if len(text.encode()) <= MAX_BYTES else text[: MAX_BYTES // 4]


def _holds_an_exercise(source: Source) -> bool:
    return exercise_in(source, exercises()) is not None


def start(params: list[list[str]] | None) -> StartFile:
    """Read the names and values of an applet's parameters. None is a file with no applet."""
    if params is None:
        return {
            "refusal": show(message("It has no <applet> or <object> element to hold the start."))
        }
    try:
        return {"start": list(from_params([(name, value, 0) for name, value in params]))}
    except PicofairError as error:
        return {"refusal": str(error)}
