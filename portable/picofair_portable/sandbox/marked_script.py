"""A script that is being marked. A story may call one of its functions."""

from __future__ import annotations

from picofair_portable.projects.project import MAIN
from picofair_portable.sandbox.script import ScriptSandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.instrumentation.coroutines import Steps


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
