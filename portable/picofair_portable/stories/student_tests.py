"""Runs the tests that a student wrote of their own work. What they find changes no verdict."""

from __future__ import annotations

from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.messages import message, verbatim
from picofair_portable.projects.project import Folder, imported, is_test, with_data_files
from picofair_portable.source.faults import GameError
from picofair_portable.stories import testing_tools
from picofair_portable.stories.setup import sandbox_for
from picofair_portable.stories.unreached import unreached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.tree import Node
    from picofair_portable.stories.types import Note, TestReport, Work

_MOST_TESTS = 200


def run_tests(exercise: Exercise, work: Work, main: str) -> TestReport:
    """Run the tests in each of the work's test files."""
    folder = Folder(work["files"], parse)
    paths = sorted(path for path in work["files"] if is_test(path) and path != main)
    files = {path: source.text for path, source in imported(folder, main, *paths).items()}
    sandbox = sandbox_for(with_data_files(folder, files, {path: path for path in files}))
    sandbox.stand_ins.update(testing_tools.modules())
    sandbox.project["exercise"] = exercise["name"]
    for path in sorted(files):
        _attempt(sandbox, path, path, sandbox.prepare, [path])  # its tests will show any fault
    report: TestReport = {"passed": 0, "failures": [], "untested": [], "empty": []}
    for path in paths:
        tests = _tests_in(folder, path)[:_MOST_TESTS]
        for test in tests:
            if failure := _attempt(sandbox, path, test.text, _run_test, sandbox, path, test):
                report["failures"].append(failure)
            else:
                report["passed"] += 1
        if not tests and not folder.source(path).tree.walk("Error"):
            report["empty"].append(path)
        elif not tests:
            failure = _attempt(sandbox, path, path, compile, work["files"][path], path, "exec")
            report["failures"] += [failure] if failure else []
    if report["passed"] or report["failures"]:
        report["untested"] = unreached(sandbox, exercise)
    return report


def _run_test(sandbox: Sandbox, path: str, test: Node) -> None:
    holder = sandbox.load(path[:-3].replace("/", "."))
    if test.scope:
        holder = getattr(holder, test.scope.text)()
        for set_up in ("setUp", "setup_method"):
            if hasattr(holder, set_up):
                getattr(holder, set_up)()
    getattr(holder, test.text)()


def _tests_in(folder: Folder, path: str) -> list[Node]:
    return [
        function
        for function in folder.source(path).tree.walk("FunctionDef")
        if function.text.startswith("test") and (not function.scope or _holds_tests(function.scope))
    ]


def _holds_tests(kind: Node) -> bool:
    return kind.text.startswith("Test") or "TestCase" in [base.text for base in kind.all("bases")]


def _attempt(
    sandbox: Sandbox, path: str, name: str, action: Callable[..., object], *args: Any
) -> Note | None:
    """Call something with a fresh time limit. Return a note if it fails."""
    sandbox.monitor.spent_us()
    sandbox.monitor.begin()
    sandbox.modules.load("random").seed(1)
    try:
        action(*args)
    except BaseException as error:
        fault = error if isinstance(error, GameError) else sandbox.explain(error)
        cause = fault.message
        if isinstance(error, AssertionError):
            cause = verbatim(str(error)) if str(error) else message("This assert is not true.")
        failure = message("{test} fails: {cause}", test=name, cause=cause)
        return {"file": fault.file or path, "line": fault.line, "message": failure}
    return None
