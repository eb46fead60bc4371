"""Notes when a story first runs each line that does nothing, so that feedback can point at it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.faults import GameError
    from picofair_portable.stories.calls import CallLog
    from picofair_portable.stories.types import Suspect


class SuspectLines:
    """Make one before a story, and ask what `ran` after it."""

    def __init__(
        self, hints: list[GameError], sandboxes: list[Sandbox | None], log: CallLog
    ) -> None:
        self._waiting = {(hint.file or "", hint.line or 0) for hint in hints}
        self._monitors = [sandbox.monitor for sandbox in sandboxes if sandbox and hints]
        self._log = log
        self._ran: list[Suspect] = []
        for monitor in self._monitors:
            monitor.spent_us()
            monitor.reached.clear()
            log.after_call = self._look

    def ran(self) -> list[Suspect]:
        self._look()
        return self._ran

    def _look(self) -> None:
        by = len(self._log.calls) + len(self._log.checkpoints) - 1
        for monitor in self._monitors if self._waiting else ():
            monitor.spent_us()
            for source, node, _ in [monitor.sites[site] for site in monitor.reached]:
                if (source.name, node.line) in self._waiting:
                    self._waiting.remove((source.name, node.line))
                    self._ran.append({"file": source.name, "line": node.line, "by": by})
            monitor.reached.clear()
