"""Exercises on the computer: those that come with Picofair, and a teacher's own folder."""

import ast
import os
import re
from functools import cache
from pathlib import Path

from picofair_desktop import text_files
from picofair_desktop.interpreters import own_parser
from picofair_portable.errors import PicofairError
from picofair_portable.exercises import exercise
from picofair_portable.exercises.types import Exercise
from picofair_portable.projects.project import MOST_BYTES, MOST_FILES

_PACKAGE = Path(__file__).parent
_PACKED = _PACKAGE / "exercise_files"  # where a wheel has the checkout's exercises/
FOLDER = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1] / "exercises"
NAMES = tuple(sorted(rules.parent.name for rules in FOLDER.glob(f"*/{exercise.RULES}")))
COURSES = {rules.parents[1].name for rules in FOLDER.glob(f"*/*/{exercise.RULES}")}
_TASKS = {rules.parent.name: rules.parent for rules in FOLDER.glob(f"*/*/{exercise.RULES}")}
_POINTER = ".exercise"  # a file in a course that names one of ours, to be taken in its place
_TEXTS = (".py", ".md", ".html", ".svg")


def typed(named: str) -> str:
    """Return what a user means by a name: their own folder, even if one of ours has that name."""
    is_theirs = _is_ours(named) and _exercises_in(Path(named))
    return os.path.join(os.curdir, named) if is_theirs else named


def folder_of(named: str) -> Path:
    """Return the folder for the name of one of our exercises, or for a path."""
    if _is_ours(named):
        return _TASKS.get(named, FOLDER / named)
    if not (named and Path(named).is_dir()):
        raise PicofairError(f"there is no exercise {named}: give a folder, or {', '.join(NAMES)}")
    return Path(named)


def course(named: list[str]) -> list[str]:
    """Return the exercises in order, each as `read` takes it.

    A folder of exercises stands for those in it, in the order of their names.
    """
    found: dict[str, str] = {}  # by the exercise's name
    for one in named:
        folder = folder_of(one)
        inside = _exercises_in(folder)
        for each in [one] if inside in ([], [folder]) else map(os.path.abspath, inside):
            first = found.setdefault(_name_of(each), each)
            if not folder_of(first).samefile(folder_of(each)):
                raise PicofairError(f"{first} and {each} have the same name: rename one of them")
    return list(found.values())


def helpers() -> dict[str, str]:
    """Return the modules that any exercise may import."""
    return _texts(FOLDER)


@cache
def read(named: str) -> tuple[Exercise, dict[str, str]]:
    """Return an exercise's record, and its answer's files."""
    folder = folder_of(named)
    if (inside := _exercises_in(folder)) not in ([], [folder]):
        names = ", ".join(path.name for path in inside)
        raise PicofairError(f"{named} is a folder of exercises, so choose one of them: {names}")
    return exercise.read(_name_of(named), helpers() | _texts(folder), own_parser.parse)


def markers() -> list[str]:
    """Return words of which any answer to one of our exercises has at least one."""
    return [word for name in NAMES for word in _classes(name)]


def possible(text: str) -> list[Exercise]:
    """Return our exercises that this text might answer. To read them all would delay each game."""
    return [read(name)[0] for name in NAMES if any(word in text for word in _classes(name))]


def _is_ours(named: str) -> bool:
    return named in NAMES or named in COURSES or named in _TASKS


def _name_of(named: str) -> str:
    return Path(os.path.abspath(folder_of(named))).name


def _exercises_in(folder: Path) -> list[Path]:
    """Return the folder if it is an exercise, or else the exercises in it, with 2a before 10a."""
    if (folder / exercise.RULES).is_file():
        return [folder]
    inside = [rules.parent for rules in folder.glob(f"[!.]*/{exercise.RULES}")]
    inside += folder.glob(f"[!.]*{_POINTER}") if inside else []
    inside.sort(key=lambda path: re.sub(r"\d+", lambda run: run[0].zfill(9), path.name))
    return [_pointed_at(path) if path.is_file() else path for path in inside]


def _pointed_at(pointer: Path) -> Path:
    name = text_files.decode(pointer.read_bytes()).strip()
    if name not in NAMES:
        raise PicofairError(f"{pointer} must hold one of these names: {', '.join(NAMES)}")
    return FOLDER / name


@cache
def _classes(name: str) -> list[str]:
    tree = ast.parse((FOLDER / name / exercise.ANSWER).read_bytes())
    return [node.name for node in tree.body if isinstance(node, ast.ClassDef)][-1:]


def _texts(folder: Path) -> dict[str, str]:
    files = [path for path in sorted(folder.iterdir()) if path.suffix in _TEXTS and path.is_file()]
    if len(files) > MOST_FILES or sum(path.stat().st_size for path in files) > MOST_BYTES:
        limits = f"{MOST_FILES} files and {MOST_BYTES:,} bytes"
        raise PicofairError(f"{folder}: an exercise may have at most {limits}")
    return {path.name: text_files.decode(path.read_bytes()) for path in files}
