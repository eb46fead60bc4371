"""Follows a piece of a student's work line by line, to answer one question about it.

The work is run again for each question, from a snapshot, so no line's values need to be kept.
A question may have:

- `listed`, for its `steps`, each with a place, and the count of calls under way, and which
  of their sites are at its `stops`;
- `at` a step, for the `rows` just before that is run, with what has changed `since` an earlier one;
- a `path` of a row, or a `probe`, for the step that last changed it `within` a range of steps.
"""

from __future__ import annotations

from picofair_portable.student import fields, placing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.student.fields import Group, Row
    from picofair_portable.student.sandbox import Sandbox
    from picofair_portable.student.tree import Node

MOST_STEPS = 100_000  # a Pico takes about a second over so many
_MOST_PROBED = 300_000  # values, for one question: nothing is freed until it has been answered


class _Enough(SystemExit):
    """The question has its answer."""


class _Call:
    def __init__(self, depth: int, scope: Node | None) -> None:
        self.depth, self.scope = depth, scope
        self.names: dict[str, Any] = {}
        self.step: int | None = None  # its latest


class Tracer:
    """Do each piece of the work with `run`, and then take the `answer`.

    `holds` gives the groups that there are besides the calls' own, and `glimpse` whatever else is
    wanted of the step that is looked at.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        question: dict[str, Any],
        holds: Callable[[], list[Group]],
        glimpse: Callable[[], dict[str, Any]],
        probe: Callable[[], list[Any] | None] | None = None,
    ) -> None:
        self.sites: list[int] = []  # of each step
        self._depths: list[int] = []
        self._calls: list[_Call] = []
        self._selves: dict[type, object] = {}  # the first of each kind
        self._sandbox, self._question = sandbox, question
        self._holds, self._glimpse = holds, glimpse
        self._found: dict[str, Any] = {}
        self._before = self._rows()
        self._latest: int | None = None  # step of this piece
        self._heard = -1  # the latest site of any kind
        if path := question.get("path"):
            probe = lambda: fields.find(self._groups() + self._early(), path)  # noqa: E731
        self._probe = probe and _Probe(probe, question["within"])
        self._riders = {it for source in sandbox.own for it in placing.riders(source.tree)}
        # A `for` has its call again in each `except`, where it has not gone round.
        self._steps = set(
            {sandbox.watch.sites[it][1:]: it for it in sorted(sandbox.steps())[::-1]}.values()
        )
        calls = (placing.STEP, placing.TURN, placing.NEST, placing.SEEN)
        sandbox.hook({it: self._hook(sandbox.watch.calls.get(it)) for it in calls})

    def run(self, piece: Callable[[], object]) -> None:
        self._calls, self._latest = [], None
        try:
            piece()
        except _Enough:
            pass
        self._calls = []
        if self._probe and not self._found:
            self._probe.check(len(self.sites), self._latest, True)

    def is_done(self) -> bool:
        return isinstance(self._sandbox.watch.stopped, _Enough) or bool(self._found)

    def answer(self) -> dict[str, Any]:
        found = self._found
        if self._probe:
            return {"changed": self._probe.changed}
        if self._question.get("listed"):
            places = {str(it): self._place(it) for it in set(self.sites)}
            steps = {"sites": self.sites, "depths": self._depths, "places": places}
            stops = self._sandbox.steps(self._question.get("stops", ()))
            return {"steps": dict(steps, stops=stops, isCut=len(self.sites) == MOST_STEPS)}
        return found or dict(self._glimpse(), rows=fields.marked(self._rows(), self._before))

    def last_step_on(self, file: str | None, line: int | None) -> int | None:
        """Where an error on that line came from."""
        nodes = self._sandbox.watch.sites
        near = [it for it in set(self.sites) if nodes[it][0].name == file]
        near = [it for it in near if nodes[it][1].line <= (line or 0) <= nodes[it][1].end[0]]
        innermost = max([nodes[it][1].line for it in near] or [0])
        wanted = {it for it in near if nodes[it][1].line == innermost}
        for step in range(len(self.sites) - 1, -1, -1):
            if self.sites[step] in wanted:
                return step
        return None

    def _hook(self, usual: Callable[[int], None] | None) -> Callable[[Any], None]:
        """Depth is read off the stack, so every kind of call must come through the same code."""

        def hook(given: Any) -> None:
            depth = self._sandbox.depth()
            if not usual:
                self._see(given[0], given[1:], depth)
                return
            before, self._heard = self._heard, given
            if given in self._steps and self._is_news(given, before):
                self._step(given, depth)
            elif self._sandbox.watch.sites[given][0] not in self._sandbox.own:
                self._calls = [it for it in self._calls if it.depth < depth]  # those have returned
            usual(given)

        return hook

    def _is_news(self, site: int, before: int) -> bool:
        """A `for` has a call before its first turn, and another may ride on a `while` inside it."""
        sites = self._sandbox.watch.sites
        _, node, call = sites[site]
        if node.kind != "For" or call != placing.TURN:
            return True
        return not (node in self._riders or sites[before][1] is node)

    def _step(self, site: int, depth: int) -> None:
        step, question = len(self.sites), self._question
        call = self._call_at(depth, self._sandbox.watch.sites[site][1].scope)
        if self._probe:
            self._probe.check(step, self._latest)
        if self._found or step == MOST_STEPS:
            self._stop({})
        call.step = self._latest = step
        self.sites.append(site)
        self._depths.append(len(self._calls))
        if step == question.get("since"):
            self._before = self._rows()
        if step == question.get("at"):
            self._stop(dict(self._glimpse(), rows=fields.marked(self._rows(), self._before)))

    def _see(self, site: int, values: tuple[Any, ...], depth: int) -> None:
        node = self._sandbox.watch.sites[site][1]
        is_entry = node.kind == "FunctionDef"
        if is_entry and node not in self._riders:
            self._calls = [it for it in self._calls if it.depth < depth]
        call = self._call_at(depth, node if is_entry else node.scope)
        call.names.update(zip(self._sandbox.watch.names[site], values))
        if self._probe:
            if "self" in call.names:
                self._selves.setdefault(type(call.names["self"]), call.names["self"])
            self._probe.check(len(self.sites), self._latest if is_entry else call.step)

    def _call_at(self, depth: int, scope: Node | None) -> _Call:
        calls = self._calls
        while calls and (
            calls[-1].depth > depth or (calls[-1].depth == depth and calls[-1].scope is not scope)
        ):
            calls.pop()
        if not calls or calls[-1].depth < depth:
            calls.append(_Call(depth, scope))
        return calls[-1]

    def _stop(self, found: dict[str, Any]) -> None:
        """As for an endless loop, so that no `except` can keep the work going."""
        self._found = self._found or found or {"rows": []}
        stop = self._sandbox.watch.stopped = _Enough()
        raise stop

    def _groups(self) -> list[Group]:
        held, found = self._holds(), []
        shown = [it[2] for it in held]  # an object's fields are given once
        for count, call in reversed(list(enumerate(self._calls))):
            if call.scope and call.scope.kind == "FunctionDef" and call.step is not None:
                names = dict(call.names)
                own = fields.group_of(names.pop("self", None))[2]
                if not any(_is_same(own, it) for it in shown):
                    names.update(own)
                    shown.append(own)
                line = self._place(self.sites[call.step])[1]
                key = f"{fields.CALL}{count} {call.scope.text}"
                found.append((key, f"In {call.scope.text}(), line {line}", names))
        return found + held

    def _early(self) -> list[Group]:
        """An object is set up before the game has hold of it."""
        return [fields.group_of(it) for it in self._selves.values()]

    def _rows(self) -> list[Row]:
        return fields.rows(self._groups(), self._question.get("toggled", ()))

    def _place(self, site: int) -> tuple[str, int, str]:
        source, node, _ = self._sandbox.watch.sites[site]
        return source.name, node.line, source.lines[node.line - 1].strip()


class _Probe:
    """`changed` ends as the first and last step that can have made the latest change, or None.

    They are one step, unless the value is too large to compare at each: then ask again within them.
    """

    def __init__(self, read: Callable[[], list[Any] | None], within: list[int]) -> None:
        self.changed: list[int] | None = None
        self._read, self._value = read, read()
        self._first, self._last = within
        self._at = self._due = self._first

    def check(self, count: int, blamed: int | None, is_the_end: bool = False) -> None:
        """So many steps have begun."""
        is_edge = is_the_end or count == self._last + 1
        if count < self._first or count > self._last + 1 or (count < self._due and not is_edge):
            return
        value = self._read()
        if value != self._value and None not in (value, self._value) and count > self._first:
            is_sure = count - self._at <= 1
            if not is_sure:
                self.changed = [max(self._at - 1, self._first), count - 1]
            else:
                self.changed = None if blamed is None else [blamed, blamed]
        span = self._last - self._first
        stride = span * (len(value or ()) + 100) // _MOST_PROBED
        self._value, self._at, self._due = value, count, count + min(stride, span // 4)


def _is_same(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return len(one) == len(other) and all(other.get(name, one) is it for name, it in one.items())
