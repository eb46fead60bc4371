"""Gathers a project: a main file, the files that it imports, and its data. Nothing else goes."""

from __future__ import annotations

from picofair_portable.interpreter.pico_modules import plain_name
from picofair_portable.messages import message
from picofair_portable.projects.data_files import named_files
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source, check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picofair_portable.projects.types import Project
    from picofair_portable.source.source import Parse
    from picofair_portable.types import Message

MAIN = "__main__.py"
EXERCISE_PREFIX = "_exercise_"  # keeps an exercise's modules apart from a student's
WORK = f"{EXERCISE_PREFIX}work"  # the module by which an exercise reaches the student's classes
ON_A_BOARD = "/picofair_games"
MOST_FILES, MOST_BYTES = 50, 400_000


class Folder:
    """A folder's texts, by path. The desktop has one of these that reads the disk."""

    is_project = True  # all of it was given, and not just one of its files

    def __init__(self, texts: dict[str, str], parse: Parse) -> None:
        self.parse = parse
        self._texts = texts
        self._sources: dict[str, Source] = {}

    def entries(self, inside: str) -> list[str]:
        """Return the paths just `inside` "maps/", say, or "". A folder's path ends in a slash."""
        rests = [path[len(inside) :] for path in self._texts if path.startswith(inside)]
        return sorted({inside + "".join(rest.partition("/")[:2]) for rest in rests})

    def paths(self) -> list[str]:
        """Return every file's path, at any depth. More than a project may have are refused."""
        found: list[str] = []
        folders = [""]
        for folder in folders:
            for path in self.entries(folder):
                if not path.endswith("/"):
                    _check_count(len(found))
                    found.append(path)
                elif not path.endswith("__pycache__/"):
                    folders.append(path)
        return found

    def text(self, path: str) -> str:
        check_size(path, len(self.data(path)))
        return self._texts[path]

    def data(self, path: str) -> bytes:
        return self._texts[path].encode()

    def has(self, path: str) -> bool:
        """Is there a file of exactly this name? A Pico tells capitals apart."""
        return path in self.entries(path[: path.rstrip("/").rfind("/") + 1])

    def source(self, path: str) -> Source:
        if path not in self._sources:
            self._sources[path] = Source(path, self.text(path), self.parse)
        return self._sources[path]


def imported(folder: Folder, *paths: str) -> dict[str, Source]:
    """Return these files, and all in the folder that they import."""
    found: dict[str, Source] = {}
    waiting = list(paths)
    while waiting:
        path = waiting.pop(0)
        if path not in found:
            _check_count(len(found))
            found[path] = folder.source(path)
            waiting += [other for other in imports(found[path]) if folder.has(other)]
    return found


def imports(source: Source) -> Iterator[str]:
    """Yield each path that one of its imports may mean. A Pico's own modules come first."""
    for node in source.tree.walk("Import", "ImportFrom") if "import" in source.text else ():
        for alias in node.parts:
            parts = (f"{node.text}.{alias.text}" if node.text else alias.text).split(".")
            if parts[0] and not (plain_name(parts[0]) or parts[0].startswith("picofair")):
                for count in range(1, len(parts) + 1):
                    yield "/".join(parts[:count]) + ".py"
                    yield "/".join(parts[:count]) + "/__init__.py"


def main_file(folder: Folder, name: str, is_main: Callable[[Source], bool] | None = None) -> str:
    """Return the file that runs when a folder of this name is the project.

    It is NAME.py, or else main.py, or else the one program that no other imports. Among several of
    those, `is_main` may pick one.
    """
    for path in (f"{name}.py", "main.py"):
        if folder.has(path):
            return path
    _check_count(len(_programs(folder)) - 1)
    roots = unimported(folder)
    roots = [path for path in roots if is_main and is_main(folder.source(path))] or roots
    if not roots:
        raise GameError(message("There is no Python file to run in this folder."), file=name)
    if len(roots) > 1:
        cause = message(
            "Any of {files} could be the main file. Rename it main.py.", files=", ".join(roots[:5])
        )
        raise GameError(cause, file=name)
    return roots[0]


def unimported(folder: Folder) -> list[str]:
    """Return the programs that no other imports, or all of them if each is imported."""
    programs = _programs(folder)
    used = {other for path in programs for other in imports(folder.source(path)) if other != path}
    return [path for path in programs if path not in used] or programs


def _programs(folder: Folder) -> list[str]:
    return [path for path in folder.entries("") if path.endswith(".py") and not is_test(path)]


def is_test(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name.startswith("test_") or name.endswith("_test.py")


def gather(folder: Folder, entry: str) -> Project:
    """Return the project whose main file is `entry`. It has no name yet."""
    sources = imported(folder, entry)
    if not any(entry in imports(source) for source in sources.values()):
        sources.pop(entry)
    sources[MAIN] = folder.source(entry)
    files = {path: source.text for path, source in sources.items()}
    return with_data_files(folder, files, {path: source.name for path, source in sources.items()})


def with_data_files(folder: Folder, files: dict[str, str], titles: dict[str, str]) -> Project:
    """Add the data files: all of a folder that is the project, or else those it names."""
    if folder.is_project:
        paths = [path for path in folder.paths() if not path.endswith(".py")]
    else:
        paths = named_files(folder, [folder.source(title) for title in titles.values()])
    data: dict[str, bytes] = {}
    size = sum([len(text.encode()) for text in files.values()])
    for path in paths:
        if size <= MOST_BYTES:
            _check_count(len(files) + len(data))
            data[path] = folder.data(path)
            size += len(data[path])
    if size > MOST_BYTES:
        raise GameError(_too_big(data))
    return new_project(files, titles) | {"data": {path: data[path].hex() for path in data}}


def new_project(files: dict[str, str], titles: dict[str, str]) -> Project:
    """Return a project that has only Python files, and no name yet."""
    return {"name": "", "files": files, "data": {}, "titles": titles, "exercise": None, "notes": []}


def unreadable(title: str, error: GameError) -> Project:
    """Return a project that, when it is started, shows why it could not be read."""
    return new_project({MAIN: ""}, {MAIN: title}) | {"refusal": str(error)}


def board_path(name: str, path: str) -> str:
    return f"{ON_A_BOARD}/{name}.py" if path == MAIN else f"{ON_A_BOARD}/{name}/{path}"


def board_files(project: Project) -> dict[str, bytes]:
    """Return what a board is sent, by its path there."""
    files = {path: bytes.fromhex(hexed) for path, hexed in project["data"].items()}
    files.update({path: text.encode() for path, text in project["files"].items()})
    return {board_path(project["name"], path): content for path, content in files.items()}


def own_paths(project: Project) -> list[str]:
    """Return the user's files that go along with a project, as they are named in its folder."""
    return sorted(set(project["titles"].values()).union(project["data"]))


def _too_big(data: dict[str, bytes]) -> Message:
    most = f"{MOST_BYTES:,}"
    if not data:
        return message("A project may hold {most} bytes, and its code is too big.", most=most)
    file = max(data, key=lambda path: (len(data[path]), path))
    return message("A project may hold {most} bytes, and {file} is too big.", most=most, file=file)


def _check_count(count: int) -> None:
    if count >= MOST_FILES:
        raise GameError(message("A project may have at most {most} files.", most=MOST_FILES))
