"""The `tools` that a story is given."""

from __future__ import annotations

from picofair_portable.stories import unwritten
from picofair_portable.stories.scripts import ScriptRun
from picofair_portable.stories.unwritten import UnwrittenError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.sandbox.marked_script import MarkedScript
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.stories.calls import CallLog


class Tools:
    """docs/exercises.md describes these for teachers."""

    def __init__(
        self,
        sandbox: Sandbox,
        script_sandbox: MarkedScript | None,
        starts: list[list[float]],
        seed: int,
    ) -> None:
        self.starts = starts  # those that the student handed in
        self.context: str | Callable[[], str] = ""
        self._sandbox, self._script_sandbox, self._seed = sandbox, script_sandbox, seed
        self._script: ScriptRun | None = None
        self._lines: list[str] = []
        sandbox.builtins["input"] = self._input

    def begin(self, context: str | Callable[[], str] = "") -> None:
        """Start a part of the story, with loops counted afresh and `random` seeded again.

        An error from here on is shown after these words, or those that this function then gives.
        """
        self.context = context
        self._sandbox.monitor.spent_us()
        self._sandbox.monitor.begin()
        self._sandbox.modules.load("random").seed(self._seed)
        self._sandbox.printed.take()

    def printed(self) -> str:
        """Return what was printed since the last call of this, or of `begin`."""
        return self._sandbox.printed.take()

    def printer_of(self, text: str, action: Callable[[], object]) -> tuple[str, int] | None:
        """Do something, and return the file and line that first print a line of this text."""
        printed, monitor, places = self._sandbox.printed, self._sandbox.monitor, []
        write, unfinished = printed.write, ""

        def spy(data: Any) -> int:
            nonlocal unfinished
            *lines, unfinished = (unfinished + str(data)).split("\n")
            if text in [line.strip() for line in lines] and monitor.trail:
                source, node, _ = monitor.sites[monitor.trail[-1]]
                places.append((source.name, node.line))
            return write(data)

        printed.write = spy  # type: ignore[method-assign]
        try:
            action()
        finally:
            del printed.write
        return places[0] if places else None

    def needs(self, kind: Any, *methods: str) -> None:
        """End the story, unless the class has each of these, with something in it."""
        for found in unwritten.in_class(self._sandbox.own, kind, methods):
            raise UnwrittenError(found)

    def type(self, *lines: object) -> None:
        """Have input() give these lines, in place of any that are left."""
        self._lines = [str(line) for line in lines]

    def start(self, *lines: object, only: str | None = None) -> ScriptRun:
        """Start the student's file afresh as a script, which is given these lines as it asks."""
        return self._start(lines, False, only)

    def run(self, *lines: object, only: str | None = None) -> dict[str, Any]:
        """Run the script to its end with these lines typed, and compare it."""
        return self._start(lines, True, only).compare()

    def call(self, name: str, *arguments: object) -> dict[str, Any]:
        """Call one of the script's functions, on a dark panel, and compare what that does."""
        script = self._start((), False, None)
        script.call(name, arguments)
        return script.compare()

    def begin_story(self, log: CallLog) -> None:
        self._log, self._lines, self._script = log, [], None
        self.begin()

    def end_script(self) -> None:
        """Compare the latest script, unless nothing has happened since the story did."""
        if self._script and self._script.has_more_to_compare():
            self._script.compare()

    def _start(self, lines: Sequence[object], to_its_end: bool, only: str | None) -> ScriptRun:
        assert self._script_sandbox, "write tools.run, tools.start or tools.call in full"
        self.end_script()
        self._script = ScriptRun(self._script_sandbox, self._sandbox, self._log, self._seed)
        self._script.begin(lines, to_its_end, only)
        return self._script

    def _input(self, _prompt: object = "") -> str:
        if not self._lines:
            raise EOFError("nothing is typed here")
        printed = self._sandbox.printed.take()  # a line that is left unfinished is a prompt too
        self._sandbox.printed.write(printed[: printed.rfind("\n") + 1])
        self._log.typed.append(self._lines[0])
        return self._lines.pop(0)
