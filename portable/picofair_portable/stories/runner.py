"""Sets an exercise's stories up on some work and runs them, for marking and the debugger alike."""

from __future__ import annotations

from picofair_portable.exercises.exercise import RULES
from picofair_portable.exercises.work import exercise_project
from picofair_portable.instrumentation import hooks
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.projects.project import WORK, Folder
from picofair_portable.stories.calls import CallLog, Proxy
from picofair_portable.stories.setup import load_rules, sandbox_for
from picofair_portable.stories.tools import Tools

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        project = exercise_project(Folder(work["files"], parse), main, exercise, RULES)
        self.exercise, self.is_the_answer = exercise, is_the_answer
        self.sandbox = sandbox_for(project | {"traced": True} if traced else project)
        self.tools = Tools(self.sandbox, work.get("starts") or [], exercise.get("seed", 1))
        self._methods = {name for names in exercise["methods"].values() for name in names}
        # The teacher's files need no instrumenting again: any fault in them showed on the answer.
        self.sandbox.prepare(None if is_the_answer else project["titles"], dicts=True)
        if traced:
            teachers = [path for path in project["files"] if path not in project["titles"]]
            self.sandbox.prepare(teachers)

    def load(self, order: Order) -> None:
        """Run the rules and the work afresh, with the keys of the work's dicts in this order."""
        self.sandbox.builtins[hooks.ANY_ORDER] = order
        self.tools.begin()
        try:
            self.rules, self.rules_module = load_rules(self.sandbox)
            self.work = self.sandbox.load(WORK)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            raise self.sandbox.explain(error)

    def new_log(self) -> CallLog:
        return CallLog(self.sandbox, self.work, self._methods, self.is_the_answer)

    def run(self, rule: Rule, log: CallLog) -> Any:
        """Run a rule's story, and return what it does. Without a judge, its calls go in the log."""
        self.tools.begin()
        if rule.judge:
            return rule.story(self.work, self.tools)
        return rule.story(Proxy(log, self.work, ""))


def first_with_story(rules: list[Rule], rule: Rule) -> int:
    """Return the index that a rule's outcome has. Rules with one story share the first's."""
    return [other.story for other in rules].index(rule.story)
