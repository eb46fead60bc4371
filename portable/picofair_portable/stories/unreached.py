"""Finds the student's statements that have not run."""

from __future__ import annotations

from picofair_portable.instrumentation import hooks
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.source import statements
from picofair_portable.source.source import Source
from picofair_portable.source.tree import is_empty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.stories.types import Place


def unreached(sandbox: Sandbox, exercise: Exercise) -> list[Place]:
    """Return the place of each, in the functions that the student wrote and the exercise uses."""
    starter, monitor = Source("", exercise["starter"], parse), sandbox.monitor
    monitor.spent_us()
    used = statements.used_statements(sandbox.own, exercise["names"])
    tops = {node for statement in used for node in statement.nodes}
    found = set()
    for site, (source, node, hook) in enumerate(monitor.sites):
        is_in_a_function = node.scope and node.scope.kind == "FunctionDef"
        begins_a_statement = hook == hooks.STEP or node.kind == "While"  # not a call, or a turn
        if site in monitor.reached or not (is_in_a_function and begins_a_statement):
            continue
        around = node.around()
        names = [outer.text for outer in around if outer.kind in ("ClassDef", "FunctionDef")]
        supplied = starter.definition(*names[:2])
        is_supplied = supplied and not is_empty(supplied)
        if around[1] in tops and not (names[-1].endswith("__") or is_supplied):
            found.add((source.name, node.line))
    return [{"file": file, "line": line} for file, line in sorted(found)]
