"""Sets an exercise's stories up on some work and runs them, for marking and the debugger alike."""

from __future__ import annotations

from picofair_portable.exercises.exercise import RULES
from picofair_portable.exercises.work import exercise_project
from picofair_portable.hints import suspects
from picofair_portable.instrumentation import hooks
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.projects.project import WORK, Folder, gather
from picofair_portable.stories.calls import CallLog, Proxy
from picofair_portable.stories.setup import load_rules, sandbox_for, script_sandbox_for
from picofair_portable.stories.tools import Tools

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.stories.dict_orders import Order
    from picofair_portable.stories.types import Work


class StoryRunner:
    """Call `load`, and then `run` for each story. `main` is the file that holds the exercise."""

    def __init__(
        self,
        exercise: Exercise,
        work: Work,
        main: str,
        is_the_answer: bool = False,
        traced: bool = False,
    ) -> None:
        folder = Folder(work["files"], parse)
        project = exercise_project(folder, main, exercise, RULES)
        self.exercise, self.is_the_answer = exercise, is_the_answer
        self.sandbox = sandbox_for(project | {"traced": True} if traced else project)
        self.script_sandbox = None
        if not exercise["names"]:
            script = gather(folder, main)
            self.script_sandbox = script_sandbox_for(
                script | {"traced": True} if traced else script
            )
        self.tools = Tools(
            self.sandbox, self.script_sandbox, work.get("starts") or [], exercise.get("seed", 1)
        )
        self._methods = {name for names in exercise["methods"].values() for name in names}
        teachers = [path for path in project["files"] if path not in project["titles"]]
        self._is_work_prepared = False
        if self.script_sandbox:
            self.script_sandbox.prepare(dicts=True)
        else:
            self._prepare_work()
        if is_the_answer or traced:  # else any fault in these has shown already, on the answer
            self.sandbox.prepare(teachers, dicts=not traced)
        self.suspects = [hint for source in self.sandbox.own for hint in suspects.find(source)]

    def load(self, order: Order) -> None:
        """Run the rules and the work afresh, with the keys of the work's dicts in this order."""
        self.sandbox.builtins[hooks.ANY_ORDER] = order
        if self.script_sandbox:
            self.script_sandbox.builtins[hooks.ANY_ORDER] = order
        self.tools.begin()
        try:
            self.rules, self.rules_module = load_rules(self.sandbox)
            self.work = _OnDemand(self._load_work) if self.script_sandbox else self._load_work()
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            raise self.sandbox.explain(error)

    def new_log(self) -> CallLog:
        return CallLog(self.sandbox, self.work, self._methods, self.is_the_answer)

    def run(self, rule: Rule, log: CallLog) -> Any:
        """Run a rule's story, and return what it does. Without a judge, its calls go in the log."""
        self.tools.begin_story(log)
        if rule.judge:
            return rule.story(self.work, self.tools)
        if getattr(rule.story, "__name__", "") in self.exercise.get("with_tools", ()):
            rule.story(Proxy(log, self.work, ""), self.tools)
            self.tools.end_script()
        else:
            rule.story(Proxy(log, self.work, ""))
        return None

    def _prepare_work(self) -> None:
        if not self._is_work_prepared:
            self._is_work_prepared = True
            self.sandbox.prepare(self.sandbox.project["titles"], dicts=True)

    def _load_work(self) -> Any:
        self._prepare_work()
        return self.sandbox.load(WORK)


class _OnDemand:
    """A script's `work`, which is imported only if a story uses it."""

    def __init__(self, load: Callable[[], Any]) -> None:
        self._load = load

    def __getattr__(self, name: str) -> Any:
        return getattr(self._load(), name)


def first_with_story(rules: list[Rule], rule: Rule) -> int:
    """Return the index that a rule's outcome has. Rules with one story share the first's."""
    return [other.story for other in rules].index(rule.story)
