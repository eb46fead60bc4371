"""Finds which exercise a file answers, and what it imports, without running it."""

from __future__ import annotations

from picofair_portable.exercises.exercise import defines
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.source.source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import ExerciseNames, Reply


def survey(text: str, exercises: ExerciseNames) -> Reply:
    """Return its `exercise`, `defines` and `imports`. It runs on MicroPython, with its parser."""
    source = Source("", text, parse)
    nodes = source.tree.walk("Import", "ImportFrom") if "import" in text else []
    modules = {node.text.strip(".") or part.text for node in nodes for part in node.parts}
    asking = [name for name in sorted(exercises) if exercises[name]]  # a script asks for none
    answered = [name for name in asking if defines(source, exercises[name][-1])]
    return {
        "exercise": answered[0] if answered else None,
        "defines": answered
        or [name for name in asking if any(defines(source, part) for part in exercises[name])],
        "imports": sorted({module.partition(".")[0] for module in modules}),
    }
