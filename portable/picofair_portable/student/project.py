"""A project: a file, with the files beside it that it imports or opens. Nothing else goes along.

It is a dict, so that it can be handed to another interpreter:

- `name`: in the menu;
- `files`: the Python, by path. MAIN is what runs;
- `data`: the other files by path, in hex;
- `titles`: what errors call each of the student's own Python files;
- `exercise`: the name of the one that it answers, if any;
- `notes`: what the student is to be told as it starts, each a title, a line and some words;
- if MAIN is an exercise's own: its name as `main`, and the path of the student's `first` file;
- and perhaps a `refusal`, if it could not be read.
"""

from __future__ import annotations

from picofair_portable.student.modules import plain_name
from picofair_portable.student.source import GameError, Source, check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picofair_portable.student.source import Parse

    Project = dict[str, Any]

MAIN = "__main__.py"
ON_A_BOARD = "/picofair_games"
MOST_FILES, MOST_BYTES = 50, 400_000


class Folder:
    """Texts by path. The desktop has one of these that reads the disk."""

    def __init__(self, texts: dict[str, str], parse: Parse) -> None:
        self.parse = parse
        self._texts = texts
        self._sources: dict[str, Source] = {}

    def entries(self, inside: str) -> list[str]:
        """The paths in one folder, "" or as "maps/". Those of folders end in a slash too."""
        rests = [it[len(inside) :] for it in self._texts if it.startswith(inside)]
        return sorted({inside + "".join(it.partition("/")[:2]) for it in rests})

    def text(self, path: str) -> str:
        check_size(path, len(self.data(path)))
        return self._texts[path]

    def data(self, path: str) -> bytes:
        return self._texts[path].encode()

    def has(self, path: str) -> bool:
        """Under exactly this name: a Pico tells capitals apart."""
        return path in self.entries(path[: path.rstrip("/").rfind("/") + 1])

    def edited(self, texts: dict[str, str]) -> Folder:
        """Another that has just these texts. Those that are unchanged are not parsed again."""
        other = Folder(texts, self.parse)
        other._sources = {
            path: it for path, it in self._sources.items() if texts.get(path) == it.text
        }
        return other

    def source(self, path: str) -> Source:
        if path not in self._sources:
            self._sources[path] = Source(path, self.text(path), self.parse)
        return self._sources[path]


def imported(folder: Folder, *paths: str) -> dict[str, Source]:
    """These files, and all in the folder that they import."""
    found: dict[str, Source] = {}
    waiting = list(paths)
    while waiting:
        path = waiting.pop(0)
        if path not in found:
            _check_count(len(found))
            found[path] = folder.source(path)
            waiting += [it for it in imports(found[path]) if folder.has(it)]
    return found


def imports(source: Source) -> Iterator[str]:
    """Each path that one of its imports may mean. A Pico's own modules come first."""
    for node in source.tree.walk("Import", "ImportFrom") if "import" in source.text else ():
        for alias in node.parts:
            parts = (f"{node.text}.{alias.text}" if node.text else alias.text).split(".")
            if parts[0] and not (plain_name(parts[0]) or parts[0].startswith("picofair")):
                for count in range(1, len(parts) + 1):
                    yield "/".join(parts[:count]) + ".py"
                    yield "/".join(parts[:count]) + "/__init__.py"


def gather(folder: Folder, entry: str) -> Project:
    """All but its `name`."""
    sources = imported(folder, entry)
    if not any(entry in imports(it) for it in sources.values()):
        sources.pop(entry)
    sources[MAIN] = folder.source(entry)
    files = {path: it.text for path, it in sources.items()}
    return packed(folder, files, {path: it.name for path, it in sources.items()})


def packed(folder: Folder, files: dict[str, str], titles: dict[str, str]) -> Project:
    """With the data files that the student's own files name."""
    data: dict[str, bytes] = {}
    size = sum([len(it.encode()) for it in files.values()])
    named = titles.values() if any("open" in files[it] for it in titles) else ()
    for pattern in [it for title in named for it in _patterns(folder.source(title))]:
        for path in _matching(folder, pattern):
            if path not in data and not path.endswith(".py") and size <= MOST_BYTES:
                _check_count(len(files) + len(data))
                data[path] = folder.data(path)
                size += len(data[path])
    if size > MOST_BYTES:
        largest = max([(len(it), path) for path, it in data.items()] + [(0, "its code")])[1]
        raise GameError(f"a project may hold {MOST_BYTES:,} bytes, and {largest} is too much")
    hexes = {path: it.hex() for path, it in data.items()}
    return {"files": files, "data": hexes, "titles": titles, "exercise": None, "notes": []}


def refused(title: str, error: GameError) -> Project:
    """Starting this one tells why it could not be read."""
    project = packed(Folder({}, lambda _: None), {MAIN: ""}, {})
    return dict(project, titles={MAIN: title}, refusal=str(error))


def board_path(name: str, path: str) -> str:
    return f"{ON_A_BOARD}/{name}.py" if path == MAIN else f"{ON_A_BOARD}/{name}/{path}"


def board_files(project: Project) -> dict[str, bytes]:
    """What a board is sent, by its path there."""
    files = {path: bytes.fromhex(it) for path, it in project["data"].items()}
    files.update({path: it.encode() for path, it in project["files"].items()})
    return {board_path(project["name"], path): it for path, it in files.items()}


def _check_count(count: int) -> None:
    if count >= MOST_FILES:
        raise GameError(f"a project may have at most {MOST_FILES} files")


def _patterns(source: Source) -> Iterator[str]:
    """The names in its strings, with * for what is filled in as it runs."""
    for node in source.tree.walk("Str"):
        if node.parent.kind == "BinOp" and node.parent.text == "+":
            top = node.parent
            while top.parent.kind == "BinOp":
                top = top.parent
            pieces = [it.text for it in top.walk("Str")]
            yield "*" * (top.walk("Str", "Name", "Call")[0].kind != "Str") + "*".join(pieces)
        text = node.text.replace("%d", "*").replace("%s", "*").replace("%02d", "*")
        while "{" in text and "}" in text[text.index("{") :]:
            text = text[: text.index("{")] + "*" + text[text.index("}", text.index("{")) + 1 :]
        yield text


def _matching(folder: Folder, pattern: str) -> list[str]:
    """A name with a * must say more than its ending, or it would take every such file."""
    pattern = pattern[2:] if pattern.startswith("./") else pattern
    inside, pieces = pattern[: pattern.rfind("/") + 1], pattern.split("*")
    if not pattern or "\n" in pattern or "*" in inside or (inside and not folder.has(inside)):
        return []
    if not pieces[1:]:
        whole = pattern.rstrip("/") + "/"
        paths = folder.entries(whole) if folder.has(whole) else [pattern] * folder.has(pattern)
    elif inside or ("." in pieces[-1] and "".join(pieces).rpartition(".")[0]):
        paths = [it for it in folder.entries(inside) if _fits(it, pieces)]
    else:
        paths = []
    return [it for it in paths if not it.endswith("/")]


def _fits(path: str, pieces: list[str]) -> bool:
    at = len(pieces[0])
    for piece in pieces[1:-1]:
        at = path.find(piece, at)
        if at < 0:
            return False
    return path.startswith(pieces[0]) and path[at:].endswith(pieces[-1])
