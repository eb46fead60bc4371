"""Follows a student's code line by line, to answer one question about it.

The code is run again for each question, from a snapshot, so no line's values need to be kept.
"""

from __future__ import annotations

from picofair_portable.debugger import changes, fields
from picofair_portable.debugger.stack import Stack, stack_use
from picofair_portable.instrumentation import hooks
from picofair_portable.sandbox.script import ScriptSandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.debugger.stack import Call
    from picofair_portable.debugger.types import (
        Answer,
        Question,
        Snapshot,
        SourceLine,
        Steps,
        UnderWay,
        WaitingLine,
    )
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.tree import Node

MOST_STEPS = 100_000  # a Pico takes about a second over so many
_UNREPORTED = ("Break", "Continue", "For", "Pass", "With")  # no report says that these have ended


class _Answered(SystemExit):
    """Stops the student's code once the question has its answer."""


def stack_of(sandbox: Sandbox) -> Stack:
    """Return the calls that are under way between two pieces of work. Only a script has any."""
    return Stack(sandbox.frames if isinstance(sandbox, ScriptSandbox) else list, sandbox.monitor)


class Tracer:
    """Do each piece of the work with `run`, and then take the `answer`.

    `groups` gives the variables that there are besides the calls' own, and `extras` whatever else
    is wanted at the step that is looked at. `read_led` copies the pixel that a question asks about:
    first the colour that it shows, and then its own.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        question: Question,
        groups: Callable[[], list[fields.Group]],
        extras: Callable[[], Answer],
        read_led: Callable[[], Snapshot] | None = None,
    ) -> None:
        self.sites: list[int] = []  # of each step
        self._depths: list[int] = []
        self._sandbox, self._question = sandbox, question
        self._groups, self._extras = groups, extras
        self._stack = stack_of(sandbox)
        self._waited = [call.statement for call in self._stack.calls]
        self._answer: Answer | None = None
        self._before = self._table()

        self._owners = self._locate = None
        read: Callable[[], Snapshot | None] | None = read_led
        if "field" in question or "locate" in question:
            self._owners = owners = changes.Owners(self._stack, groups)
            if "field" in question:
                read = owners.reader(question["field"])
            else:
                self._locate = owners.locator(question["locate"])

        def matters(value: Snapshot) -> bool:
            return "led" not in question or value[0] == question["led"]["colour"]

        self._search = changes.Search(read, question["within"], matters) if read else None

        self._opening_loops: dict[Node, Node] = {}
        for source in sandbox.own:
            self._opening_loops.update(hooks.blocks_starting_with_while(source.tree))
        self._step_sites = {}  # by statement
        for site in sandbox.steps():
            _, node, call = sandbox.monitor.sites[site]
            if call == hooks.STEP or node.kind == "While":
                self._step_sites[node] = site
        calls = (hooks.STEP, hooks.TURN, hooks.NEST, hooks.SEEN)
        sandbox.hook({name: self._hook(sandbox.monitor.calls.get(name)) for name in calls})

    def run(self, piece: Callable[[], object]) -> None:
        try:
            piece()
        except _Answered:
            pass
        if self._answer is None:
            self._unwind(0, False)
            if self._search:
                self._search.check(len(self.sites), self._running_step(), True)

    def is_done(self) -> bool:
        return self._answer is not None

    def answer(self) -> Answer:
        if self._search:
            step = self._search.answer.get("changedAt") or 0
            if step < 0:
                return {"changedBy": self._waiting_line(self._waited[-step - 1], -step)}
            return self._search.answer
        if self._question.get("listed"):
            return {"steps": self._steps()}
        return self._answer or self._look()

    def last_step_on(self, file: str | None, line: int | None) -> int | None:
        """The step that an error on this line came from."""
        starts = {}  # the first line of each statement that has this line in it, by site
        for site in set(self.sites):
            source, node, _ = self._sandbox.monitor.sites[site]
            if source.name == file and node.line <= (line or 0) <= node.end[0]:
                starts[site] = node.line
        innermost = max(starts.values()) if starts else 0
        for step in range(len(self.sites) - 1, -1, -1):
            if starts.get(self.sites[step]) == innermost:
                return step
        return None

    def waiting_line_on(self, file: str | None, line: int | None) -> WaitingLine | None:
        """The line that an error came from, if that was suspended when this work began."""
        for depth in range(len(self._waited), 0, -1):
            if statement := self._waited[depth - 1]:
                found = self._waiting_line(statement, depth)
                if found["file"] == file and statement.line <= (line or 0) <= statement.end[0]:
                    return found
        return None

    def _hook(self, usual: Callable[[int], None] | None) -> Callable[..., None]:
        """Stack use is compared between hooks, so every kind must come through the same code."""

        def hook(site: int, *values: Any) -> None:
            used = stack_use()
            if self._answer is not None:  # the student's code has caught the stop
                raise _Answered
            if usual:
                self._on_call(site, used)
                usual(site)
            else:
                self._on_report(site, values, used)

        return hook

    def _on_call(self, site: int, used: int) -> None:
        source, node, _ = self._sandbox.monitor.sites[site]
        if self._step_sites.get(node) == site:
            self._unwind(used, node.scope)
            self._step(self._stack.current(used, node.scope), node)
        elif source not in self._sandbox.own or not node.is_statement():
            self._unwind(used, False)  # an exercise's code, a lambda or a comprehension

    def _on_report(self, site: int, values: tuple[Any, ...], used: int) -> None:
        _, node, kind = self._sandbox.monitor.sites[site]
        scope = node if node.kind == "FunctionDef" else node.scope
        is_entry = kind == hooks.ENTERED and not self._is_repeated(node, used, scope)
        is_turn = is_entry and node.kind == "For"
        self._unwind(used, False if is_entry and scope is node else scope, is_turn)
        call = self._stack.current(used, scope)
        if is_turn and call.statement is not node:  # the first turn has had its step
            if self._search:  # a global or a field has been given the next item already
                self._search.check(len(self.sites), len(self.sites))
            self._step(call, node)
        named = zip(self._sandbox.monitor.names[site], values)
        (call.readers if kind == hooks.READERS else call.reported).update(named)
        if self._owners:
            self._owners.note(call)
        if self._search and (values or is_turn):
            self._search.check(len(self.sites), call.step if call.is_running else None)
        if kind == hooks.FINISHED:
            call.is_running = False
        elif kind == hooks.LEAVING:
            self._stack.calls.pop()

    def _is_repeated(self, block: Node, used: int, scope: Node | None) -> bool:
        """Is a block's report made only because the `while` that begins it is going round?"""
        loop = self._opening_loops.get(block)
        call = self._stack.find(used, scope) if loop else None
        last = call.statement if call else None
        if not (loop and last and loop.all("body")[0].line <= last.line) or last is loop:
            return False
        if last.end > loop.all("body")[-1].end or last.kind in ("Raise", "Return"):
            return False
        loops = [node for node in last.around() if node.kind in ("For", "While")]
        loops = [node for node in loops if node.all("body")[-1].end >= last.end]  # not its else
        return not (last.kind == "Break" and loops[-1] is loop)

    def _unwind(self, used: int, scope: Node | bool | None, is_turn: bool = False) -> None:
        """Drop the calls that have ended, and find the cause of any change since the last hook."""
        ended = self._stack.unwind(used, scope)
        if not self._search:
            return
        if ended and ended.is_running and _can_only_end_by_raising(ended.statement):
            self._search.check(len(self.sites), ended.step)
        elif not is_turn:
            self._search.check(len(self.sites), self._running_step())

    def _running_step(self) -> int | None:
        calls = self._stack.calls
        return calls[-1].step if calls and calls[-1].is_running else None

    def _step(self, call: Call, statement: Node) -> None:
        step = len(self.sites)
        if step == MOST_STEPS:
            self._stop({"rows": []})
        is_first = call.step is None
        call.step, call.statement, call.is_running = step, statement, True
        self.sites.append(self._step_sites[statement])
        self._depths.append(len(self._stack.calls))
        if self._search and is_first:
            self._search.check(step, None)  # a new call's variables can be read from now on
        if step == self._question.get("since"):
            self._before = self._table()
        if step == self._question.get("at"):
            self._stop(self._look())

    def _stop(self, answer: Answer) -> None:
        """End the work as an endless loop is ended, so that no `except` can keep it going."""
        self._answer = answer
        stop = self._sandbox.monitor.stopped = _Answered()
        raise stop

    def _look(self) -> Answer:
        if self._locate:
            return {"field": self._locate()}
        answer = self._extras()
        answer["rows"] = self._table().mark_changes(self._before)
        calls = self._stack.calls
        if calls and calls[0].frame:
            answer["underWay"] = self._under_way()
            begun = [call.statement for call in calls if call.statement]
            if begun and "at" not in self._question:
                answer["waiting"] = self._waiting_line(begun[-1], len(begun))
        return answer

    def _under_way(self) -> UnderWay:
        scopes = [call.scope for call in self._stack.calls]
        sites = [self._sandbox.monitor.sites[site] for site in self._step_sites.values()]
        lines = {(source.name, node.line) for source, node, _ in sites if node.scope in scopes}
        return {"depth": len(scopes), "lines": sorted(lines)}

    def _waiting_line(self, statement: Node | None, depth: int) -> WaitingLine:
        assert statement
        site = self._step_sites[statement]
        line = self._line(site)
        return {
            "file": line["file"],
            "line": line["line"],
            "text": line["text"],
            "site": site,
            "depth": depth,
        }

    def _table(self) -> fields.Table:
        groups = self._groups()
        return fields.Table(self._stack.groups(groups) + groups, self._question.get("toggled", ()))

    def _steps(self) -> Steps:
        return {
            "sites": self.sites,
            "depths": self._depths,
            "lines": {str(site): self._line(site) for site in set(self.sites)},
            "stops": self._sandbox.steps(self._question.get("stops", ())),
            "isCut": len(self.sites) == MOST_STEPS,
        }

    def _line(self, site: int) -> SourceLine:
        source, node, _ = self._sandbox.monitor.sites[site]
        return {"file": source.name, "line": node.line, "text": source.lines[node.line - 1].strip()}


def _can_only_end_by_raising(statement: Node | None) -> bool:
    """Would this statement have reported its end, if its call had not been cut short?"""
    return bool(statement and statement.kind not in _UNREPORTED and not statement.walk("Yield"))
