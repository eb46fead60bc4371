"""Plays each rule's story on some work, and reports what happened. It judges nothing.

This shares its interpreter with the student's code, so nothing here holds a right answer, and
`judging` trusts nothing that it says.
"""

from __future__ import annotations

import json

from picofair_portable.instrumentation import hooks
from picofair_portable.messages import message
from picofair_portable.source.faults import GameError
from picofair_portable.source.tree import is_empty
from picofair_portable.stories.dict_orders import ORDERS
from picofair_portable.stories.runner import StoryRunner, first_with_story
from picofair_portable.stories.tools import unwritten
from picofair_portable.stories.unreached import unreached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import Outcome, Report, Stop, Work

_MOST_ERRORS = 30  # of one story's are explained, unless it is the answer's


def play(exercise: Exercise, work: Work, main: str, is_the_answer: bool = False) -> Report:
    """Return the report. Work that makes dicts is played with their keys in several orders."""
    try:
        runner = StoryRunner(exercise, work, main, is_the_answer)
        runner.load(ORDERS[0])
    except GameError as error:
        return {"stopped": stop("python", error.as_data())}
    assert runner.sandbox.top_level
    report: Report = {"skipped": runner.sandbox.top_level.notes(), "rounds": []}
    try:
        for order in ORDERS if _makes_dicts(runner.sandbox) else ORDERS[:1]:
            if order is not ORDERS[0]:
                runner.load(order)
            _require_definitions(runner)
            outcomes: list[Outcome] = [{} for _ in runner.rules]
            report["rounds"].append(outcomes)
            for index, rule in enumerate(runner.rules):
                if index == first_with_story(runner.rules, rule):
                    outcomes[index], is_stuck = _play_story(runner, rule)
                    if is_stuck:
                        return report
        if _play_starts(runner):
            report["unreached"] = unreached(runner.sandbox, exercise)
    except GameError as error:
        report["stopped"] = stop("methods", error.as_data())
    return report


def stop(rule: Literal["python", "methods", "runs"], fault: Fault) -> Stop:
    """Return a fault as the breaking of one of the common rules."""
    return dict(fault, rule=rule)  # type: ignore[return-value]


def _makes_dicts(sandbox: Sandbox) -> bool:
    nodes = [node for source in sandbox.own for node in source.tree.walk("Dict", "Comp", "Call")]
    return any(map(hooks.makes_a_dict, nodes))


def _require_definitions(runner: StoryRunner) -> None:
    """Raise a GameError unless all that the exercise asks for is written."""
    own, exercise = runner.sandbox.own, runner.exercise
    for name in exercise["names"]:
        defined = getattr(runner.work, name, None)
        if defined is None:
            if name in exercise["methods"]:
                cause = message("There is no class called {name}.", name=name)
            else:
                cause = message("There is no function called {name}.", name=name)
            raise own[0].fault(None, cause, "missing-class")
        if not isinstance(defined, type):
            for source in own:
                if (function := source.definition(name)) and is_empty(function):
                    raise unwritten(source, [function])
        elif not runner.is_the_answer:
            runner.tools.needs(defined, *exercise["called"].get(name, ()))


def _play_story(runner: StoryRunner, rule: Rule) -> tuple[Outcome, bool]:
    """Return its outcome, and whether the work ran out of time or memory."""
    sandbox, log, is_stuck = runner.sandbox, runner.new_log(), False
    outcome: Outcome = {}
    if not rule.judge:
        outcome = {"calls": log.calls, "queries": log.queries, "places": log.places}
    try:
        seen = runner.run(rule, log)
        if rule.judge:
            outcome["seen"] = _as_json(seen)
        if sandbox.monitor.stopped:  # a bare `except` may have caught it
            raise sandbox.monitor.stopped
    except GameError:
        raise
    except BaseException as error:
        if type(error).__name__ == "Unfinished":
            raise sandbox.explain(error)
        is_stuck = bool(sandbox.monitor.stopped) or isinstance(error, MemoryError)
        context = runner.tools.context
        words = str(context() if callable(context) else context or "")
        outcome["failure"] = dict(sandbox.explain(error).as_data(), context=words)  # type: ignore[typeddict-item]
    indexes = sorted(log.errors)[: None if runner.is_the_answer else _MOST_ERRORS]
    outcome["errors"] = {str(at): sandbox.explain(log.errors[at]).as_data() for at in indexes}
    return outcome, is_stuck


def _play_starts(runner: StoryRunner) -> bool:
    """Play the student's starts, so that only what they run counts as reached. Say if any ran."""
    tools = runner.tools
    if not (tools.starts and hasattr(runner.rules_module, "player")):
        return False
    runner.load(ORDERS[0])
    try:
        play_start = runner.rules_module.player(runner.work)
    except (Exception, SystemExit):  # which a story has reported
        return False
    tools.begin()
    runner.sandbox.monitor.reached.clear()
    for start in tools.starts:
        try:
            play_start(start)
        except (Exception, SystemExit):
            pass
        tools.begin()
    return True


def _as_json(seen: Any) -> Any:
    """Return a value as JSON will carry it. MicroPython writes an object as no JSON at all."""
    try:
        return json.loads(json.dumps(seen))
    except ValueError:
        if isinstance(seen, dict):
            return {str(key): _as_json(value) for key, value in seen.items()}
        if isinstance(seen, (list, tuple, set)):
            return [_as_json(item) for item in seen]
        return "a function" if callable(seen) else repr(seen)
