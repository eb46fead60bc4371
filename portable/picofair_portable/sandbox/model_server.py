"""A student's class, dressed as our model, for a text game that may be in another process."""

from __future__ import annotations

from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.sandbox.unfinished import without_unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project
    from picofair_portable.types import Message

_PLAIN = (type(None), bool, int, float, str, list, tuple)
_served: list[Served] = []


class Served:
    def __init__(self, python: Python, project: Project, seed: int) -> None:
        self._python, self._project, self._seed = python, project, seed
        self._sandbox = Sandbox(python, project)
        self._roots: dict[str, Any] = {}
        self._stories: list[Message | str] = []

    def reach(self, path: list[str], arguments: list[Any] | None) -> dict[str, Any]:
        """Follow some attributes, and with `arguments`, call the last.

        A path begins at "model", or at "made", which is what calling that last gave.
        """
        reply: dict[str, Any] = {}
        self._sandbox.monitor.begin()
        try:
            found = self._root(path[0])
            for name in path[1:]:
                found = getattr(found, name)
            found = found if arguments is None else found(*arguments)
            if isinstance(found, _PLAIN):
                reply["value"] = found
            elif arguments is not None:
                self._roots["made"] = found
        except (Exception, SystemExit) as error:
            reply["error"] = str(self._sandbox.explain(error))
        return dict(reply, printed=self._sandbox.printed.take(), parted=self._stories[:1])

    def _root(self, name: str) -> Any:
        if not self._roots:
            self._sandbox = Sandbox(self._python, without_unfinished(self._python, self._project))
            self._sandbox.monitor.patience_ms *= (
                10  # a text game's track may be longer than a board's
            )
            self._sandbox.modules.load("random").seed(self._seed)
            self._sandbox.prepare()
            self._roots["model"] = self._sandbox.run("exercise").model(self._stories.append)
        return self._roots[name]


def serve(*arguments: Any) -> None:
    """On MicroPython: make the one `Served` that `reach` goes to."""
    from picofair_portable.interpreter.on_micropython import MicroPython

    _served[:] = [Served(MicroPython(), *arguments)]


def reach(path: list[str], arguments: list[Any] | None) -> dict[str, Any]:
    return _served[0].reach(path, arguments)
