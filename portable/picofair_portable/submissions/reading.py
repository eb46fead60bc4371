"""Reads a class's files, for the command and the page alike.

`read_class` is a generator. It yields a `Request` for all that needs the computer, such as listing
a zip, and is sent the `Reply`. marking/submissions.py and check/submissions.ts answer them.
"""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.messages import message, show
from picofair_portable.source.source import MAX_BYTES
from picofair_portable.submissions import grouping, paths, routing
from picofair_portable.submissions.unreadable import why_unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from picofair_portable.submissions.types import (
        Entry,
        ExerciseNames,
        Files,
        Kind,
        Reply,
        Request,
        Submission,
    )

    T = TypeVar("T")
    Reading = Generator[Request, Reply, T]

# Of one file of each kind. A zip's is for one that is inside another, and so must be unpacked.
MOST_BYTES = {"program": MAX_BYTES, "page": 1 << 20, "zip": 100_000_000, "metadata": 5_000_000}
MOST_BYTES["name"] = 1 << 20
MOST_ZIP_FILES = 10_000  # not counting those that are ignored
MOST_DEPTH = 3  # a student's zip, in their class's, in the year's
MOST_FILES, MOST_READ, MOST_STUDENTS = 50_000, 1_000_000_000, 2_000  # at one time
OUR_PAGE = "<title>Picofair"  # is in a handout or a report
THE_PAGE, HEAD_BYTES = "<title>Picofair</title>", 2_000  # is that near the top of the page itself
_TOO_MUCH = "there is too much to check at once: take one class at a time"


class _UnreadableError(Exception):
    """Holds one of the codes in unreadable.py."""


def read_class(
    given: list[Entry], names: ExerciseNames, course: list[str]
) -> Reading[list[Submission]]:
    """Return the submissions in the files, folders and zips that were given.

    `course` has the exercises that were set, in order. If it is empty, work may be for any.
    """
    reader = _Reader()
    for entry in _without_projects(given):
        yield from reader.add(entry["path"], entry, 0)
    files = reader.files
    if {"program", "name"}.isdisjoint(map(paths.kind_of, files)):
        unreadable = [path for path in sorted(files) if "fault" in files[path]][:3]
        faults = [show(why_unreadable(path, files[path]["fault"])) for path in unreadable]
        raise PicofairError(
            " ".join(faults).rstrip(".") or "there is no Python file to check there"
        )
    routing.route(files, names, course)
    submissions = grouping.group(files, names, course)
    if len({submission["prefix"] for submission in submissions}) > MOST_STUDENTS:
        raise PicofairError(_TOO_MUCH)
    parsed: dict[str, Reply] = {}
    for submission in submissions:
        for path in submission["start_files"]:
            if path not in parsed:
                parsed[path] = yield {"do": "start", "text": files[path]["text"]}
            if "start" in parsed[path]:
                submission["starts"].append(parsed[path]["start"])
            else:
                name, refusal = paths.name_of(path), parsed[path]["refusal"]
                submission["notes"].append(
                    message("A start file was left out: {file}: {why}.", file=name, why=refusal)
                )
    return submissions


def is_start_file(text: str) -> bool:
    """Say whether a page is a chase's start file, and not a site's cover note or our handout."""
    return "catradius" in text.lower() and OUR_PAGE not in text


class _Reader:
    def __init__(self) -> None:
        self.files: Files = {}
        self._bytes_read = 0

    def add(self, path: str, entry: Entry, depth: int) -> Reading[None]:
        """Read a file, or all that is in a folder or a zip. It is inside `depth` zips."""
        path = self._unused(path)
        kind = paths.kind_of(path)
        try:
            if kind == "zip":
                yield from self._add_zip(path, entry, depth)
            elif kind:
                yield from self._add_text(path, entry, kind)
            else:
                self.files[path] = {}
                if path.endswith("/") and not depth:  # a zip lists its folders' files itself
                    for inner in (yield from _list({"do": "list", "handle": entry["handle"]})):
                        yield from self.add(path + inner["path"], inner, 0)
        except _UnreadableError as error:
            self.files.pop(path, None)
            self.files[path.rstrip("/")] = {"fault": error.args[0]}
        if len(self.files) > MOST_FILES or self._bytes_read > MOST_READ:
            raise PicofairError(_TOO_MUCH)

    def _add_zip(self, path: str, entry: Entry, depth: int) -> Reading[None]:
        if depth == MOST_DEPTH:
            raise _UnreadableError("deep")
        if depth:
            self._count(entry, "zip")
        entries = yield from _list({"do": "unzip", "handle": entry["handle"]})
        if len(entries) > MOST_ZIP_FILES:
            raise _UnreadableError("crowded")
        texts = [inner for inner in entries if paths.kind_of(inner["path"]) in ("program", "page")]
        sizes = [inner["size"] for inner in texts if inner["size"] <= MOST_BYTES["page"]]
        if sum(sizes) > MOST_BYTES["zip"]:
            raise _UnreadableError("big zip")
        self.files[path + "/"] = {}
        for inner in entries:
            yield from self.add(f"{path}/{inner['path']}", inner, depth + 1)

    def _add_text(self, path: str, entry: Entry, kind: Kind) -> Reading[None]:
        if kind == "page":
            head = yield from _ask({"do": "read", "handle": entry["handle"], "most": HEAD_BYTES})
            if THE_PAGE in head["text"]:
                raise _UnreadableError("our page")
        self._count(entry, kind)
        text = (yield from _ask({"do": "read", "handle": entry["handle"]}))["text"]
        if kind == "program":
            found = yield {"do": "survey", "text": text}
            self.files[path] = {"exercise": found["exercise"], "imports": found["imports"]}
            self.files[path]["defines"] = found["defines"]
        else:
            self.files[path] = {"is_start": kind == "page" and is_start_file(text)}
        if kind != "page" or self.files[path]["is_start"]:
            self.files[path]["text"] = text

    def _count(self, entry: Entry, kind: Kind) -> None:
        if entry["size"] > MOST_BYTES[kind]:
            raise _UnreadableError(f"big {kind}")
        self._bytes_read += entry["size"]

    def _unused(self, path: str) -> str:
        """Number a file whose path is taken, as a zip or a drop may have two of one name."""
        unused, count = path, 0
        while not path.endswith("/") and (unused in self.files or unused + "/" in self.files):
            count += 1
            end = len(paths.folder_of(path) + paths.stem(path))
            unused = f"{path[:end]}({count}){path[end:]}"
        return unused


def _ask(request: Request) -> Reading[Reply]:
    reply = yield request
    if "fault" in reply:
        raise _UnreadableError(reply["fault"])
    return reply


def _list(request: Request) -> Reading[list[Entry]]:
    """Return the entries of a folder or a zip that are not ignored, with paths that stay inside."""
    kept = []
    for entry in (yield from _ask(request))["entries"]:
        parts = entry["path"].split("/")
        folders = [part for part in parts[:-1] if part not in ("", ".", "..")]
        entry["path"] = "/".join(folders + parts[-1:])
        if entry["path"] and not paths.is_ignored(entry["path"]):
            kept.append(entry)
    return _without_projects(kept)


def _without_projects(entries: list[Entry]) -> list[Entry]:
    """Leave out a hand-in's projects/, which holds what is not for any exercise."""
    names = [entry["path"] for entry in entries if paths.kind_of(entry["path"]) == "name"]
    folders = tuple(paths.folder_of(path) + "projects/" for path in names)
    return [entry for entry in entries if not entry["path"].startswith(folders)]
