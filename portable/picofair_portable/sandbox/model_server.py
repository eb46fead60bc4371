"""Lets a text game, which may be in another process, use a student's class as it does our model."""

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
_servers: list[ModelServer] = []


class ModelServer:
    def __init__(self, python: Python, project: Project, seed: int) -> None:
        self._python, self._project, self._seed = python, project, seed
        self._sandbox = Sandbox(python, project)
        self._roots: dict[str, Any] = {}
        self._differences: list[Message | str] = []

    def follow(self, path: list[str], arguments: list[Any] | None) -> dict[str, Any]:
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
        return dict(reply, printed=self._sandbox.printed.take(), differences=self._differences[:1])

    def _root(self, name: str) -> Any:
        if not self._roots:
            self._sandbox = Sandbox(self._python, without_unfinished(self._python, self._project))
            self._sandbox.monitor.time_limit_ms *= 10  # a text game's track may be longer
            self._sandbox.modules.load("random").seed(self._seed)
            self._sandbox.prepare()
            self._roots["model"] = self._sandbox.run("exercise").model(self._differences.append)
        return self._roots[name]


def serve(*arguments: Any) -> None:
    """On MicroPython: make the one server that `follow` goes to."""
    from picofair_portable.interpreter.on_micropython import MicroPython

    _servers[:] = [ModelServer(MicroPython(), *arguments)]


def follow(path: list[str], arguments: list[Any] | None) -> dict[str, Any]:
    return _servers[0].follow(path, arguments)
