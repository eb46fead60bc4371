"""Finds which of a student's files hold an exercise, or says why none does."""

from __future__ import annotations

from picofair_portable.exercises.exercise import defines
from picofair_portable.exercises.work import sources_defining
from picofair_portable.hints.spelling import nearest
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging.results import COMMON_RULES, fault_at, new_result, verdict
from picofair_portable.messages import any_of, message, sentences
from picofair_portable.projects.project import Folder, gather, is_test, main_file, unimported
from picofair_portable.source import statements
from picofair_portable.source.faults import GameError
from picofair_portable.stories.setup import sandbox_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.judging.types import Attempt, Lines, Result
    from picofair_portable.source.source import Source
    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import Work

_MOST_TRIES = 4  # files of one student's that each hold an exercise


def plan(work: Work, names: dict[str, list[str]]) -> list[Attempt]:
    """Return each file that holds an exercise."""
    folder = Folder(work["files"], parse)
    paths = sorted(work["files"], key=lambda path: (is_test(path), path))
    found = [
        (path, name)
        for path in paths
        for name in sorted(names)
        if (_holds(folder, path, names[name][-1]) if names[name] else _is_named(path, name))
    ]
    if not found and len(names) == 1 and not names[min(names)]:
        found = [(path, min(names)) for path in _scripts(folder, min(names))]
    if not found and len(names) == 1:  # some of it may be there
        name = min(names)
        found = [
            (path, name)
            for path in paths
            if any(_holds(folder, path, part) for part in names[name])
        ][:1]
    found = [(path, name) for path, name in found if not is_test(path)] or found
    return [
        {
            "file": path,
            "exercise": name,
            "has_tests": any(is_test(other) and other != path for other in paths),
            "later": _later_statements(folder, path, names[name]) if names[name] else [],
        }
        for path, name in found[:_MOST_TRIES]
    ]


def _is_named(path: str, exercise: str) -> bool:
    return path.lower() == f"{exercise.lower()}.py"


def _scripts(folder: Folder, exercise: str) -> list[str]:
    """Return the main file, or if nothing says which that is, each that may be."""
    try:
        return [main_file(folder, exercise)]
    except GameError:
        try:
            return unimported(folder)
        except GameError:  # one is too big, which `no_exercise` will say
            return []


def _later_statements(folder: Folder, main: str, names: list[str]) -> list[Lines]:
    try:
        sources = sources_defining(folder, main, names)
    except GameError:  # which playing it will report
        return []
    used = statements.used_statements(sources, names)
    used_names = {name for statement in used for name in statement.names()}
    found: list[Lines] = []
    for source in reversed(sources):  # the main file ends last
        first = min(
            [one.first for one in used if one.source is source and one.is_definition()] or [0]
        )
        for statement in statements.split(source) if first else ():
            node = statement.nodes[0]
            is_idle = (
                statement.is_definition() or node.kind in statements.IMPORTS or node.is_comment()
            )
            is_for_main = node.kind == "If" and "__name__" in source.lines[node.line - 1]
            if statement.first > first and not (is_idle or is_for_main):
                found.append(
                    {
                        "file": source.name,
                        "first": statement.first,
                        "last": statement.last,
                        "sets_a_name": bool(statement.names() & used_names),
                    }
                )
    return found


def _holds(folder: Folder, path: str, name: str) -> bool:
    try:
        return name in folder.data(path).decode() and defines(folder.source(path), name)
    except GameError:  # it is too big
        return f"class {name}" in folder.data(path).decode()


def no_exercise(work: Work, asked: dict[str, list[str]]) -> Result:
    """Return the result for work whose class has another name, or is hidden by a syntax error."""
    names = sorted([each[-1] if each else f"{name}.py" for name, each in asked.items()])
    words = message("Your file needs {names}.", names=any_of(names))
    files = work["files"]
    if not files:
        return new_result([verdict("exercise", words, "broken", fault_at(message("It is empty.")))])
    main = min(files, key=lambda path: (is_test(path), -len(files[path]), path))
    folder = Folder(files, parse)
    try:
        sandbox_for(gather(folder, main)).check()
    except GameError as error:
        fault = fault_at(error.message, error.file or main, error.line, error.code)
        return new_result([verdict("python", COMMON_RULES["python"], "broken", fault)], main)
    fault = _why_no_exercise(folder.source(main), main, names)
    return new_result([verdict("exercise", words, "broken", fault)], main)


def _why_no_exercise(source: Source, path: str, names: list[str]) -> Fault:
    body, classes = source.tree.all("body"), source.tree.walk("ClassDef")
    for node in classes + [node for node in body if node.kind == "FunctionDef"]:
        if meant := nearest(node.text, names):
            cause = message(
                "It is called {name}. Did you mean {meant}?", name=node.text, meant=meant
            )
            return fault_at(cause, path, node.line, "class-name")
    if classes:
        cause = message(
            "Its class is called {name}, and should be {names}.",
            name=classes[0].text,
            names=any_of(names),
        )
        if names[1:]:
            cause = sentences(cause, message("For a teacher's own exercise, give its folder too."))
        return fault_at(cause, path, classes[0].line, "class-name")
    if is_test(path):
        return fault_at(message("There are only tests here. Add the work that they test."), path)
    if not body:
        return fault_at(message("There is no code in it."), path, None, "class-name")
    cause = message("There is no {names} in it.", names=any_of(names))
    return fault_at(cause, path, None, "class-name")
