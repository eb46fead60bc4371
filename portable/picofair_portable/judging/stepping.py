"""One rule's story, made ready to be stepped through in the student's own code."""

from __future__ import annotations

from picofair_portable.debugger import fields
from picofair_portable.debugger.tracer import Tracer
from picofair_portable.judging import script_differences, transcripts, upgrades
from picofair_portable.judging.differences import Comparison
from picofair_portable.messages import message, show, verbatim
from picofair_portable.stories.dict_orders import ORDERS
from picofair_portable.stories.runner import StoryRunner, first_with_story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.debugger.types import Answer, Question
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.judging.types import Verdict
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.stories.calls import CallLog
    from picofair_portable.stories.types import Call, Checkpoint, Expected, Work

_HERE = message("this run of your script")


class Story:
    """`verdict` is the broken rule's. It can be asked one question: then restore a snapshot."""

    def __init__(self, work: Work, exercise: Exercise, main: str, verdict: Verdict) -> None:
        self._runner = runner = StoryRunner(exercise, work, main, traced=True)
        self._sandbox: Sandbox = runner.sandbox
        self._verdict = verdict
        self._expected = upgrades.expected(exercise["expected"])
        self._calls: list[Call] = []  # as the student's work answers them
        self._queries: list[int] = []
        self._runs: list[list[Checkpoint]] = []  # or else those of each run of a script
        self._culprit: int | None = None  # the index of the call to open at
        runner.load(ORDERS[0])
        named = [
            first_with_story(runner.rules, rule)
            for rule in runner.rules
            if rule.name == verdict["rule"]
        ]
        # An error is put down to no story of its own, and a dict's order shows only in some.
        tries = [(order, index) for order in ORDERS for index in named or range(len(runner.rules))]
        for order, index in tries + tries[:1]:
            self._index = index
            runner.load(order)
            if self._goes_wrong(bool(named)):
                break
        runner.load(order)

    def ask(self, question: Question) -> Answer:
        sandbox, log = self._sandbox, self._runner.new_log()
        starts: list[int] = []  # the first step of each call

        def context() -> Answer:
            if len(log.calls) < len(self._calls):
                return {"context": self._context(len(log.calls))}
            run = self._runs[len(starts) - 1 :][:1]
            return {"context": show(script_differences.after(run[0], _HERE))} if run else {}

        tracer = Tracer(sandbox, question, lambda: fields.groups(sandbox, None), context)
        log.before_call = lambda: starts.append(len(tracer.sites))
        tracer.run(lambda: self._run(log))
        found = tracer.answer()
        if question.get("listed"):
            found["start"] = self._opening(tracer, starts)
        return found

    def _opening(self, tracer: Tracer, starts: list[int]) -> int:
        """Return the first step of the call that is to blame, or else of the verdict's line."""
        file, line = self._verdict["file"], self._verdict["line"] or 0
        if self._verdict["rule"] == "runs":
            return tracer.last_step_on(file, line) or 0
        if self._culprit is not None and self._culprit < len(starts):
            return min(starts[self._culprit], len(tracer.sites) - 1)
        named = self._sandbox.steps([(file, line)])
        return min([tracer.sites.index(site) for site in named if site in tracer.sites] or [0])

    def _context(self, index: int) -> str:
        """Return a call as text, after those that led to it."""
        steps = [self._calls[at] for at in transcripts.steps_to(self._calls, self._queries, index)]
        return show(
            transcripts.after(steps, verbatim(transcripts.call_text(self._calls[index], steps)))
        )

    def _goes_wrong(self, is_named: bool) -> bool:
        """Run the story, note which call is to blame, and say whether it shows the fault."""
        log, right = self._runner.new_log(), self._expected[self._index]
        has_failed = not self._run(log)
        calls, self._queries = right.get("calls", []), right.get("queries", [])
        wrong = Comparison(self._expected).first_difference(log.calls, calls)
        self._calls, self._culprit = log.calls, wrong
        if wrong is not None and wrong in self._queries:  # then an earlier call left things wrong
            self._culprit = max([0] + transcripts.steps_to(calls, self._queries, wrong))
        if log.checkpoints:
            return self._script_goes_wrong(log.checkpoints, right, is_named, has_failed)
        self._sandbox, self._runs = self._runner.sandbox, []
        if is_named:
            return has_failed or wrong is not None or bool(self._runner.rules[self._index].judge)
        return has_failed or wrong in log.errors

    def _script_goes_wrong(
        self, points: list[Checkpoint], right: Expected, is_named: bool, has_failed: bool
    ) -> bool:
        assert self._runner.script_sandbox
        self._sandbox, self._calls = self._runner.script_sandbox, []
        firsts = [at for at, point in enumerate(points) if point["is_first"]]
        self._runs = [points[at:end] for at, end in zip(firsts, firsts[1:] + [len(points)])]
        comparison = script_differences.ScriptComparison(self._expected)
        wrong = comparison.first_difference(points, right.get("checkpoints", []))
        self._culprit = None if wrong is None else len([at for at in firsts if at <= wrong]) - 1
        return has_failed or (is_named and (wrong is not None or "seen" in right))

    def _run(self, log: CallLog) -> bool:
        """Run the story, and say whether it got to its end."""
        try:
            self._runner.run(self._runner.rules[self._index], log)
        except (Exception, SystemExit):
            return False
        return True


_story: list[Story] = []


def begin(work: Work, exercise: Exercise, main: str, verdict: Verdict) -> None:
    _story[:] = [Story(work, exercise, main, verdict)]


def ask(question: Question) -> Answer:
    return _story[0].ask(question)
