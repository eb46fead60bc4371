"""Turns the paths on the command line into each student's submission."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from picofair_desktop import text_files
from picofair_desktop.marking.class_files import ClassFiles
from picofair_desktop.marking.runners import Checker
from picofair_portable.errors import PicofairError
from picofair_portable.submissions import paths, reading
from picofair_portable.submissions.types import Reply, Request, Start, Submission

Survey = Callable[[str], Reply]


def gather(given: list[Path], outputs: list[Path], checker: Checker) -> list[Submission]:
    """Read the class. A start file that is named goes with every chase, and `outputs` with none."""
    survey = cache(checker.survey)
    typed: dict[Path, Path] = {}  # as they were typed, by where they are
    starts: list[Start] = []
    for path in given:
        kind = "folder" if path.is_dir() else paths.kind_of(path.name)
        if not path.exists():
            raise PicofairError(f"{path}: there is no such file or folder")
        if not kind or not (path.is_dir() or path.is_file()):
            raise PicofairError(f"{path}: give Python files, folders, zips or HTML start files")
        if kind != "page" or reading.THE_PAGE in _head(path):
            typed.setdefault(Path(os.path.abspath(path)), path)
        elif reading.OUR_PAGE not in _head(path):
            starts.append(_start_files().read_file(path))
    _add_files_beside(typed, survey)
    above = paths.common_prefix([place.as_posix() for place in typed] or [""], "/")
    names = {place.as_posix().removeprefix(above): place for place in typed}
    outermost = {
        name: place for name, place in names.items() if typed.keys().isdisjoint(place.parents)
    }
    with closing(ClassFiles(outputs)) as files:
        steps = reading.read_class(files.entries(outermost), checker.names, checker.course)
        try:
            request = next(steps)
            while True:
                request = steps.send(_answer(request, files, survey))
        except StopIteration as end:
            submissions: list[Submission] = end.value
    spellings = {name: typed[place].as_posix() for name, place in names.items()}
    for submission in submissions:
        submission["starts"] += starts
        submission["file"] = _as_typed(submission["file"], spellings)
        for name, program in submission["programs"].items():
            submission["programs"][name] = _as_typed(program, spellings)
    return submissions


def _answer(request: Request, files: ClassFiles, survey: Survey) -> Reply:
    if request["do"] == "survey":
        return survey(request["text"])
    if request["do"] != "start":
        return files.answer(request)
    try:
        return {"start": _start_files().read_html(request["text"])}
    except PicofairError as error:
        return {"refusal": str(error)}


def _start_files() -> ModuleType:
    """Return the module that reads start files. It is slow to import, and seldom needed."""
    from picofair_desktop.games.chase import start_files

    return start_files


def _head(page: Path) -> str:
    with page.open("rb") as file:
        return text_files.decode(file.read(reading.HEAD_BYTES))


def _add_files_beside(typed: dict[Path, Path], survey: Survey) -> None:
    """Add the files beside each named program that it imports, and its test_NAME.py."""
    waiting = list(typed)
    for place in waiting:
        if paths.kind_of(place.name) != "program":
            continue
        with suppress(OSError):  # its row will say so
            if place.stat().st_size <= reading.MOST_BYTES["program"]:
                imports = survey(text_files.decode(place.read_bytes()))["imports"]
                for module in [*imports, f"test_{paths.stem(place.name)}"]:
                    beside = place.parent / f"{module}.py"
                    if beside not in typed and os.path.isfile(beside):
                        typed[beside] = typed[place].with_name(beside.name)
                        waiting.append(beside)


def _as_typed(path: str, spellings: dict[str, str]) -> str:
    parts = path.split("/")
    for count in range(len(parts), 0, -1):
        if start := spellings.get("/".join(parts[:count])):
            return "/".join([start, *parts[count:]]).removeprefix("./")
    return path
