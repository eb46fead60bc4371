"""One rule's story, made ready to be stepped through in the student's own code."""

from __future__ import annotations

from picofair_portable.debugger import fields
from picofair_portable.debugger.tracer import Tracer
from picofair_portable.exercises.exercise import RULES
from picofair_portable.exercises.work import exercise_project
from picofair_portable.instrumentation import hooks
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging import differences
from picofair_portable.projects.project import Folder
from picofair_portable.stories import dict_orders
from picofair_portable.stories.calls import Log, Watched
from picofair_portable.stories.stories import Tools, rules_in, sandbox_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.debugger.types import Answer, Question
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.stories.stories import Work


class Story:
    """`verdict` is the broken rule's. It can be asked one question: then restore a snapshot."""

    def __init__(self, work: Work, exercise: Exercise, main: str, verdict: dict[str, Any]) -> None:
        project = exercise_project(Folder(work["files"], parse), main, exercise, RULES)
        self._sandbox = sandbox_for(project | {"traced": True})
        self._sandbox.prepare(project["titles"], dicts=True)
        self._sandbox.prepare([it for it in project["files"] if it not in project["titles"]])
        self._tools = Tools(self._sandbox, work.get("starts") or [], exercise.get("seed", 1))
        self._exercise, self._verdict = exercise, verdict
        self._calls: list[list[Any]] = []  # as the student's work answers them
        self._looks: list[int] = []
        self._culprit: int | None = None  # the one to open at
        self._load(dict_orders.ORDERS[0])
        stories = [it.story for it in self._rules]
        named = [stories.index(it.story) for it in self._rules if it.name == verdict["rule"]]
        # An error is put down to no story of its own, and a dict's order shows only in some.
        tries = [(it, at) for it in dict_orders.ORDERS for at in named or range(len(stories))]
        for order, at in tries + tries[:1]:
            self._at = at
            if self._goes_wrong(order, at, bool(named)):
                break
        self._load(order)

    def ask(self, question: Question) -> Answer:
        sandbox, log, starts = self._sandbox, self._log(), [0]

        def glimpse() -> Answer:
            count = len(log.entries)
            if count >= len(self._calls):
                return {}
            lead = differences.steps_to(self._calls, self._looks, count)
            return {
                "context": ": ".join(
                    [it for it in differences.told(lead, self._calls[count]) if it]
                )
            }

        def do(*given: Any) -> Any:
            starts[len(log.entries) :] = [len(tracer.sites)]
            return Log.do(log, *given)

        tracer = Tracer(sandbox, question, lambda: fields.groups(sandbox, None), glimpse)
        log.do = do  # type: ignore[assignment, method-assign]
        tracer.run(lambda: self._tell(self._at, log))
        found = tracer.answer()
        if question.get("listed"):
            found["start"] = self._opening(tracer, starts)
        return found

    def _opening(self, tracer: Tracer, starts: list[int]) -> int:
        """The first step of the call that is to blame, or else the line that the verdict names."""
        file, line = self._verdict["file"], self._verdict["line"] or 0
        if self._verdict["rule"] == "runs":
            return tracer.last_step_on(file, line) or 0
        if self._culprit is not None and self._culprit < len(starts):
            return min(starts[self._culprit], len(tracer.sites) - 1)
        named = self._sandbox.steps([(file, line)])
        return min([tracer.sites.index(it) for it in named if it in tracer.sites] or [0])

    def _goes_wrong(self, order: Any, at: int, is_named: bool) -> bool:
        self._load(order)
        log, right = self._log(), self._exercise["expected"][at]
        has_broken = not self._tell(at, log)
        calls, self._looks = right.get("calls", []), right.get("looks", [])
        wrong = differences.Answer(self._exercise["expected"]).first_difference(log.entries, calls)
        self._calls, self._culprit = log.entries, wrong
        if wrong is not None and wrong in self._looks:  # then an earlier call left things wrong
            earlier = differences.steps_to(calls, self._looks, wrong)[-1:]
            self._culprit = max(
                [0] + [at for at in range(wrong) if any(calls[at] is it for it in earlier)]
            )
        if is_named:
            return has_broken or wrong is not None or bool(self._rules[at].judge)
        return has_broken or wrong in log.errors

    def _load(self, order: Any) -> None:
        self._sandbox.builtins[hooks.ANY_ORDER] = order
        self._tools.begin()
        self._rules = rules_in(self._sandbox)[0]

    def _log(self) -> Log:
        methods = {it for names in self._exercise["methods"].values() for it in names}
        return Log(self._sandbox, methods, False)

    def _tell(self, at: int, log: Log) -> bool:
        """Did it get to its end?"""
        rule = self._rules[at]
        self._tools.begin()
        try:
            if rule.judge:
                rule.story(log.work, self._tools)
            else:
                rule.story(Watched(log, log.work, ""))
        except (Exception, SystemExit):
            return False
        return True


_story: list[Story] = []


def begin(work: Work, exercise: Exercise, main: str, verdict: dict[str, Any]) -> None:
    _story[:] = [Story(work, exercise, main, verdict)]


def ask(question: Question) -> Answer:
    return _story[0].ask(question)
