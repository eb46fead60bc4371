"""Makes a student's answer fit for a board, which cannot abandon a statement."""

from __future__ import annotations

from picofair_portable.projects.project import WORK
from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.source import statements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project


def without_unfinished(python: Python, played: Project) -> Project:
    """Return an answer's project without the top-level statements that cannot finish.

    They are found by running the student's files once.
    """
    sandbox = Sandbox(python, played, abandons=True)
    assert sandbox.top_level
    sandbox.prepare(played["titles"])
    sandbox.modules.load("random").seed(0)
    try:
        sandbox.load(WORK)
    except (Exception, SystemExit) as error:
        raise sandbox.explain(error)
    abandoned = [statement for statement, _ in sandbox.top_level.abandoned]
    files = dict(played["files"])
    for path in played["titles"]:
        source = sandbox.sources[path]
        files[path] = statements.without(source, [one for one in abandoned if one.source is source])
    return played | {"files": files, "notes": sandbox.top_level.notes()}
