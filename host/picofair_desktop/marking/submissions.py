"""From the paths that were named to each student's work."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from picofair_desktop import text_files
from picofair_desktop.marking.reading import Reader
from picofair_desktop.marking.runners import Checker
from picofair_portable.checker import file_names, sorting
from picofair_portable.errors import PicofairError

if TYPE_CHECKING:
    from picofair_portable.games.chase.start import Start


@dataclass
class Submission:
    hand_in: dict[str, Any]  # as `sorting.sort_out` gives it
    work: dict[str, Any]  # as the judge takes it: the `files`, as text by name, and the `starts`


def gather(paths: list[Path], outputs: list[Path], checker: Checker) -> list[Submission]:
    """A start file that is named goes with every chase. The command's `outputs` are nobody's."""
    named: dict[Path, Path] = {}  # as they were typed, by where they are
    starts: list[Start] = []
    for path in paths:
        kind = "folder" if path.is_dir() else file_names.kind_of(path.name)
        if not path.exists():
            raise PicofairError(f"{path}: there is no such file or folder")
        if not kind or not (path.is_dir() or path.is_file()):
            raise PicofairError(f"{path}: give Python files, folders, zips or HTML start files")
        if kind != "page":
            named.setdefault(Path(os.path.abspath(path)), path)
        elif not _is_ours(path):
            starts.append(_start_files().read_file(path))
    reader = Reader({it.resolve() for it in outputs}, checker.survey)
    above = file_names.shared_start([it.as_posix() for it in named] or [""], "/")
    typed = {}
    waiting = list(named.items())
    for place, path in waiting:
        name = place.as_posix().removeprefix(above)
        if name not in typed:
            typed[name] = path.as_posix()
            reader.add(place, name)
            beside = _beside(place, reader.found.get(name, {}))
            waiting.extend((it, path.with_name(it.name)) for it in beside)
    return [
        _submission(it, reader, starts, typed)
        for it in sorting.sort_out(reader.found, checker.names)
    ]


def _start_files() -> Any:
    """It is slow to import, and most classes have none."""
    from picofair_desktop.games.chase import start_files

    return start_files


def _is_ours(page: Path) -> bool:
    with page.open("rb") as file:
        return sorting.OUR_PAGE in text_files.decode(file.read(200))


def _beside(program: Path, survey: dict[str, Any]) -> list[Path]:
    """The files that a named one takes along."""
    if "imports" not in survey:
        return []
    modules = [*survey["imports"], f"test_{file_names.stem(program.name)}"]
    return [it for name in modules if os.path.isfile(it := program.parent / f"{name}.py")]


def _submission(
    hand_in: dict[str, Any], reader: Reader, named_starts: "list[Start]", typed: dict[str, str]
) -> Submission:
    programs, starts = hand_in["programs"], []
    for page in hand_in["pages"]:
        try:
            starts.append(_start_files().read_html(reader.texts[page]))
        except PicofairError as error:
            hand_in["notes"].append(f"A start file was left out: {file_names.last(page)}: {error}.")
    files = {name: reader.texts[path] for name, path in programs.items()}
    hand_in["file"] = _as_typed(hand_in["file"], typed)
    hand_in["programs"] = {name: _as_typed(path, typed) for name, path in programs.items()}
    return Submission(hand_in, {"files": files, "starts": starts + named_starts})


def _as_typed(path: str, typed: dict[str, str]) -> str:
    parts = path.split("/")
    for count in range(len(parts), 0, -1):
        if start := typed.get("/".join(parts[:count])):
            return "/".join([start, *parts[count:]]).removeprefix("./")
    return path
