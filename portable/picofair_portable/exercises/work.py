"""A student's answer to an exercise, as a project in which the exercise's own files can use it.

Those import `work`, which is written here: it has the student's classes under the exercise's names.
The exercise's modules get a prefix, so that neither side can import the other's by mistake.
"""

from __future__ import annotations

from picofair_portable.exercises.exercise import GAME, defines
from picofair_portable.interpreter.pico_modules import plain_name
from picofair_portable.messages import message
from picofair_portable.projects import project
from picofair_portable.projects.project import EXERCISE_PREFIX, MAIN, WORK, Folder, imported
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source, snake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.projects.types import Project
    from picofair_portable.source.source import Parse
    from picofair_portable.source.tree import Node


def to_play(
    folder: Folder, entry: str, exercises: list[Exercise], was_named: bool = False
) -> Project:
    """Return a game or a script as a project; or an exercise's answer, in that exercise's game.

    If the one exercise `was_named` by the user, then a script is not what they meant.
    """
    try:
        source = folder.source(entry)
        exercise = exercise_in(source, exercises)
        if exercise is None or GAME not in exercise["files"]:
            is_asked = was_named and exercises[0]["names"]
            if is_asked and not _is_a_game(source) and _can_be_read(source):
                raise _cannot_play(source, exercises[0])
            return project.gather(folder, entry)
        subclass = _subclass(source, exercise)
        found = exercise_project(folder, entry, exercise, GAME)
        if subclass:  # a lander for Mars is there to be flown
            found["files"][f"{WORK}.py"] += f"{exercise['names'][-1]} = {subclass}\n"
        return found
    except GameError as error:
        return project.unreadable(entry, error)


def upgraded(
    name: str, text: str, exercises: list[Exercise], parse: Parse
) -> dict[str, bytes] | None:
    """Return a board's files for a lone file that holds an exercise's class, and its game."""
    found = to_play(Folder({f"{name}.py": text}, parse), f"{name}.py", exercises)
    return project.board_files(found | {"name": name}) if found["exercise"] else None


def _cannot_play(source: Source, exercise: Exercise) -> GameError:
    name, wanted = exercise["name"], exercise["names"][-1]
    if GAME not in exercise["files"]:
        return GameError(
            message("{name} has no game.py. It can be checked, but not played.", name=name)
        )
    cause = message("There is no {wanted} in it, which {name} plays.", wanted=wanted, name=name)
    return source.fault(None, cause, "missing-class")


def _can_be_read(source: Source) -> bool:
    """Is it free of syntax errors, any of which might hide its class?"""
    if not source.tree.walk("Error"):
        return True
    try:  # Lezer stumbles on a little that is good Python
        compile(source.text, source.name, "exec")
    except (SyntaxError, ValueError, RuntimeError, MemoryError):
        return False
    return True


def _is_a_game(source: Source) -> bool:
    nodes = source.tree.walk("ClassDef", "alias") if "picofair" in source.text else []
    return any(name.endswith("Game") for node in nodes for name in _bases(node) or [node.text])


def exercise_in(source: Source, exercises: list[Exercise]) -> Exercise | None:
    """Return the exercise whose class a file writes or builds on, unless the file is a game."""
    for exercise in [] if _is_a_game(source) else exercises:
        if exercise["names"] and (
            defines(source, exercise["names"][-1]) or _subclass(source, exercise)
        ):
            return exercise
    return None


def exercise_project(folder: Folder, entry: str, exercise: Exercise, main: str) -> Project:
    """Return a project that runs the exercise's file `main` on the student's work in `entry`."""
    paths_by_name = _defining_files(folder, entry, exercise["names"])
    tops = [path for path in sorted(set(paths_by_name.values())) if path != entry] + [entry]
    sources = imported(folder, *tops)
    paths = {path: _importable(path) for path in sources}
    lines = [f"from {_module(paths[path])} import *" for path in tops]
    lines += [
        f"from {_module(paths[path])} import {name}" for name, path in sorted(paths_by_name.items())
    ]
    lines += _spellings(exercise, {name: sources[path] for name, path in paths_by_name.items()})
    constants = [f"{name!r}: {value}" for name, value in sorted(exercise["constants"].items())]
    if main == GAME and constants:
        lines.append("ASKED = {" + ", ".join(constants) + "}")
    files = _with_prefix(exercise["files"][main], main, folder.parse)
    files.update({paths[path]: source.text for path, source in sources.items()})
    files[f"{WORK}.py"] = "\n".join(lines) + "\n"
    found = project.with_data_files(folder, files, {paths[path]: path for path in sources})
    return found | {"exercise": exercise["name"], "first": paths[entry], "main": main}


def work_sources(folder: Folder, entry: str, exercise: Exercise) -> list[Source]:
    """Return the student's files that the exercise needs, with `entry` first."""
    return sources_defining(folder, entry, exercise["names"])


def sources_defining(folder: Folder, entry: str, names: list[str]) -> list[Source]:
    """Return `entry`, then the files that define these names, and all that they import."""
    sources = imported(folder, entry, *_defining_files(folder, entry, names).values())
    return [sources[path] for path in sorted(sources, key=lambda path: (path != entry, path))]


def _with_prefix(texts: dict[str, str], main: str, parse: Parse) -> dict[str, str]:
    """Return an exercise's files under their paths in a project, importing each other so."""
    modules = [_module(path) for path in texts] + ["work"]
    files = {}
    for path, text in texts.items():
        source, edits = Source(path, text, parse), []
        rows = [row for row in source.lines if "import" in row]
        may_import = any(module in row for row in rows for module in modules)
        for node in source.tree.walk("Import", "ImportFrom") if may_import else ():
            names = [(part.text, (part.parts or [part])[0].text) for part in node.parts]
            if node.text in modules:
                line = f"from {EXERCISE_PREFIX}{node.text} import {_import_list(names)}"
            elif not node.text and any(name in modules for name, _ in names):
                names = [(EXERCISE_PREFIX * (name in modules) + name, new) for name, new in names]
                line = f"import {_import_list(names)}"
            else:
                continue
            edits.append(((node.line, node.column), node.end, line))
        files[MAIN if path == main else EXERCISE_PREFIX + path] = source.edited(edits)
    return files


def _import_list(names: list[tuple[str, str]]) -> str:
    return ", ".join([name if name == alias else f"{name} as {alias}" for name, alias in names])


def _defining_files(folder: Folder, entry: str, names: list[str]) -> dict[str, str]:
    """Return the file that defines each name: one that is imported, or else one that is beside."""
    near = list(imported(folder, entry))
    near.sort(key=lambda path: (path != entry, path))
    paths_by_name = {}
    for name in names:
        found = [path for path in near if defines(folder.source(path), name)]
        if not found and name != names[-1] and folder.is_project:
            beside = [path for path in folder.entries("") if path.endswith(".py")][
                : project.MOST_FILES
            ]
            found = [path for path in beside if _is_only_a_part(folder, path, name, names[-1])]
        if found:
            paths_by_name[name] = found[0]
    return paths_by_name


def _is_only_a_part(folder: Folder, path: str, name: str, last: str) -> bool:
    """Does a file define `name` but not `last`? With both, it is someone else's, or another try."""
    try:
        return defines(folder.source(path), name) and not defines(folder.source(path), last)
    except GameError:
        return False


def _bases(node: Node) -> list[str]:
    return [base.text for base in node.all("bases")]


def _subclass(source: Source, exercise: Exercise) -> str | None:
    """Return the last in a single chain of the file's subclasses of the exercise's class."""
    name = first = exercise["names"][-1]
    classes = [node for node in source.tree.all("body") if node.text not in exercise["names"]]
    for _ in classes:
        children = [node.text for node in classes if name in _bases(node) and node.text != name]
        if len(children) != 1:
            return None if children or name == first else name
        name = children[0]
    return None if name == first else name


def _importable(path: str) -> str:
    """Return a path by which a file can be imported, whatever the student called it."""
    name = "".join(
        letter if letter.isalpha() or letter.isdigit() or letter == "/" else "_"
        for letter in path[:-3]
    )
    name = "".join(letter if letter < "\x7f" else "_" for letter in name)
    is_free = not (
        plain_name(name) or name.startswith(("picofair", EXERCISE_PREFIX)) or f"{name}.py" == MAIN
    )
    try:
        compile(f"import {_module(name + '.py')}", "", "exec")
    except SyntaxError:
        is_free = False
    return f"{name}.py" if is_free else f"my_{name.replace('/', '_')}.py"


def _module(path: str) -> str:
    return path[:-3].replace("/", ".")


def _spellings(exercise: Exercise, sources: dict[str, Source]) -> list[str]:
    """Return lines that give a class's `getFuel` the name `get_fuel` too."""
    lines = []
    for kind, methods in sorted(exercise["methods"].items()):
        owner = sources[kind].definition(kind) if kind in sources else None
        written = owner.all("body") if owner else []
        own = [node.text for node in written if node.kind == "FunctionDef"]
        for name in [method for method in methods if method not in own]:
            same = [method for method in own if snake(method) == snake(name)]
            lines += [f"{kind}.{name} = {kind}.__dict__[{spelling!r}]" for spelling in same]
    return lines
