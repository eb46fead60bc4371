"""Runs the tests that a student wrote of their own work. What they find changes no verdict."""

from __future__ import annotations

from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.projects.project import Folder, imported, is_test, with_data_files
from picofair_portable.source.faults import GameError
from picofair_portable.stories import testing_tools
from picofair_portable.stories.stories import sandbox_for, unrun

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.tree import Node
    from picofair_portable.stories.stories import Work

_MOST_TESTS = 200


def run_tests(exercise: Exercise, work: Work, main: str) -> dict[str, Any]:
    """How many `passed`, the `failures`, and the `untested` statements, each a file and a line.
    The files that hold no test are `empty`.
    """
    folder = Folder(work["files"], parse)
    paths = sorted(it for it in work["files"] if is_test(it) and it != main)
    found: dict[str, Any] = {"passed": 0, "failures": [], "untested": [], "empty": []}
    tests = {path: _tests_in(folder, path) for path in paths}
    files = {path: source.text for path, source in imported(folder, main, *paths).items()}
    sandbox = sandbox_for(with_data_files(folder, files, {path: path for path in files}))
    sandbox.stand_ins.update(testing_tools.modules())
    sandbox.project["exercise"] = exercise["name"]
    for path in sorted(files):
        _attempt(sandbox, path, None, lambda path=path: sandbox.prepare([path]), [])
    for path in paths:
        for name, method in tests[path][:_MOST_TESTS]:

            def test(path: str = path, name: str = name, method: str = method) -> None:
                it = getattr(sandbox.load(path[:-3].replace("/", ".")), name)
                if method:
                    case = it()
                    for set_up in [it for it in ("setUp", "setup_method") if hasattr(case, it)]:
                        getattr(case, set_up)()
                    it = getattr(case, method)
                it()

            found["passed"] += _attempt(sandbox, path, method or name, test, found["failures"])
        if not tests[path] and folder.source(path).tree.walk("Error"):
            _attempt(
                sandbox,
                path,
                path,
                lambda path=path: compile(work["files"][path], path, "exec"),
                found["failures"],
            )
        elif not tests[path]:
            found["empty"].append(path)
    if found["passed"] or found["failures"]:
        found["untested"] = unrun(sandbox, exercise)
    return found


def _tests_in(folder: Folder, path: str) -> list[tuple[str, str]]:
    """Each function's name and "", or a class's name and its method's."""
    return [
        (it.scope.text, it.text) if it.scope else (it.text, "")
        for it in folder.source(path).tree.walk("FunctionDef")
        if it.text.startswith("test") and (not it.scope or _holds_tests(it.scope))
    ]


def _holds_tests(kind: Node) -> bool:
    return kind.text.startswith("Test") or "TestCase" in [it.text for it in kind.all("bases")]


def _attempt(
    sandbox: Sandbox, path: str, name: str | None, action: Any, failures: list[Any]
) -> bool:
    sandbox.monitor.spent_us()
    sandbox.monitor.begin()
    sandbox.modules.load("random").seed(1)
    try:
        action()
    except BaseException as error:
        fault = error if isinstance(error, GameError) else sandbox.explain(error)
        cause = fault.cause
        if isinstance(error, AssertionError):
            cause = str(error) or "this assert is not true"
        failures.append([fault.file or path, fault.line, f"{name} fails: {cause}"])
        return False
    return True
