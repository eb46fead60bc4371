"""Exercises on the computer: those that come with Picofair, and a teacher's own folder."""

import ast
import os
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
NAMES = tuple(sorted(it.parent.name for it in FOLDER.glob(f"*/{exercise.RULES}")))
_TEXTS = (".py", ".md", ".html", ".svg")


def typed(named: str) -> str:
    """What a user means by this: their own folder, even if one of ours has its name."""
    is_theirs = named in NAMES and Path(named, exercise.RULES).is_file()
    return os.path.join(os.curdir, named) if is_theirs else named


def folder_of(named: str) -> Path:
    """The name of one of ours, or a folder's path."""
    if named in NAMES:
        return FOLDER / named
    if not (named and Path(named).is_dir()):
        raise PicofairError(f"there is no exercise {named}: give a folder, or {', '.join(NAMES)}")
    return Path(named)


def helpers() -> dict[str, str]:
    """The modules that any exercise may import."""
    return _texts(FOLDER)


@cache
def read(named: str) -> tuple[Exercise, dict[str, str]]:
    """Its record, and its answer's files: see `exercises/exercise.py`."""
    folder = folder_of(named)
    name = Path(os.path.abspath(folder)).name
    return exercise.read(name, helpers() | _texts(folder), own_parser.parse)


def markers() -> list[str]:
    """A file that holds one of our exercises has one of these words in it."""
    return [word for name in NAMES for word in _classes(name)]


def possible(text: str) -> list[Exercise]:
    """Those of ours that this text might hold. Reading all of them would hold up every game."""
    return [read(name)[0] for name in NAMES if any(it in text for it in _classes(name))]


@cache
def _classes(name: str) -> list[str]:
    tree = ast.parse((FOLDER / name / exercise.ANSWER).read_bytes())
    return [it.name for it in tree.body if isinstance(it, ast.ClassDef)][-1:]


def _texts(folder: Path) -> dict[str, str]:
    files = [it for it in sorted(folder.iterdir()) if it.suffix in _TEXTS and it.is_file()]
    if len(files) > MOST_FILES or sum(it.stat().st_size for it in files) > MOST_BYTES:
        limits = f"{MOST_FILES} files and {MOST_BYTES:,} bytes"
        raise PicofairError(f"{folder}: an exercise may have at most {limits}")
    return {it.name: text_files.decode(it.read_bytes()) for it in files}
