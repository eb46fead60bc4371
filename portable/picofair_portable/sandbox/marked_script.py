"""A script that is being marked. A story may call one of its functions."""

from __future__ import annotations

from picofair_portable.hints import game_errors, script_errors
from picofair_portable.projects.project import MAIN
from picofair_portable.sandbox.script import BadColourError, ScriptSandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.instrumentation.coroutines import Steps
    from picofair_portable.source.faults import GameError


class MarkedScript(ScriptSandbox):
    def function(self, name: str) -> Any:
        """Return what the script has defined under this name so far, or None."""
        return getattr(self.loaded.get(MAIN), name, None)

    def call(self, name: str, arguments: Sequence[object], take: Callable[[object], None]) -> None:
        """Abandon the rest of the script, and go on with this call when it is next woken."""

        def steps() -> Steps:
            invoke = self.coroutines.hooks()["__invoke__"]
            take((yield from invoke(self.function(name))(*arguments)))

        self._steps = steps()

    def explain(self, error: BaseException) -> GameError:
        fault = super().explain(error)
        for source in [own for own in self.own if own.name == fault.file and fault is not error]:
            if isinstance(error, BadColourError):
                return source.fault(fault.line, game_errors.BAD_COLOUR)
            return script_errors.reworded(error, self._python.traceback(error), fault, source)
        return fault
