"""Plays each rule's story on some work, and reports what happened. It judges nothing.

This shares its interpreter with the student's code, so nothing here holds a right answer, and
`judging` trusts nothing that it says.
"""

from __future__ import annotations

import json

from picofair_portable.instrumentation import hooks
from picofair_portable.instrumentation.monitor import Stuck
from picofair_portable.source.faults import GameError
from picofair_portable.stories import unwritten
from picofair_portable.stories.dict_orders import ORDERS
from picofair_portable.stories.runner import StoryRunner, first_with_story
from picofair_portable.stories.scripts import ScriptFailedError
from picofair_portable.stories.suspect_lines import SuspectLines
from picofair_portable.stories.unreached import unreached
from picofair_portable.stories.unwritten import UnwrittenError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import Outcome, Report, Stop, Work

_MOST_ERRORS = 30  # of one story's are explained, unless it is the answer's
_MOST_STUCK = 3  # stories, as each takes a while to tell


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
        report["unwritten"] = list(unwritten.in_work(runner.sandbox.own, runner.work, exercise))
        for order in ORDERS if _makes_dicts(runner.sandbox) else ORDERS[:1]:
            if order is not ORDERS[0]:
                runner.load(order)
            outcomes, is_stuck = _play_round(runner)
            report["rounds"].append(outcomes)
            if is_stuck:
                return report
        is_written = not (report["unwritten"] or any("unwritten" in one for one in outcomes))
        if is_written and _play_starts(runner):
            report["unreached"] = unreached(runner.sandbox, exercise)
    except GameError as error:
        report["stopped"] = stop("runs", error.as_data())
    return report


def stop(rule: Literal["python", "runs"], fault: Fault) -> Stop:
    """Return a fault as the breaking of one of the common rules."""
    return dict(fault, rule=rule)  # type: ignore[return-value]


def _makes_dicts(sandbox: Sandbox) -> bool:
    nodes = [node for source in sandbox.own for node in source.tree.walk("Dict", "Comp", "Call")]
    return any(map(hooks.makes_a_dict, nodes))


def _play_round(runner: StoryRunner) -> tuple[list[Outcome], bool]:
    """Return an outcome for each rule, and whether the work ever ran out of time or memory."""
    outcomes: list[Outcome] = [{} for _ in runner.rules]
    waiting: list[Rule] = []  # those that were stuck, or that come after one
    stuck = 0
    for index, rule in enumerate(runner.rules):
        is_shared = any(other.story is rule.story for other in runner.rules[index + 1 :])
        if not is_shared and any(earlier in waiting for earlier in rule.after):
            waiting.append(rule)
        elif index == first_with_story(runner.rules, rule):
            outcomes[index], error = _play_story(runner, rule)
            if isinstance(error, (Stuck, MemoryError)):
                waiting.append(rule)
                stuck += 1
                if stuck == _MOST_STUCK or isinstance(error, MemoryError):
                    break
    return outcomes, bool(stuck)


def _play_story(runner: StoryRunner, rule: Rule) -> tuple[Outcome, BaseException | None]:
    """Return its outcome, and the error that ended it, if one did."""
    sandbox, log, ending = runner.sandbox, runner.new_log(), None
    outcome: Outcome = {}
    if not rule.judge:
        outcome = {"calls": log.calls, "queries": log.queries, "places": log.places}
    watch = SuspectLines(runner.suspects, [sandbox, runner.script_sandbox], log)
    try:
        seen = runner.run(rule, log)
        if rule.judge:
            outcome["seen"] = _as_json(seen)
        if sandbox.monitor.stopped:  # a bare `except` may have caught it
            raise sandbox.monitor.stopped
    except UnwrittenError as error:
        outcome["unwritten"] = error.args[0]
    except ScriptFailedError as error:
        ending = error.args[0]
    except BaseException as error:
        ending, fault = sandbox.monitor.stopped or error, sandbox.explain(error).as_data()
        context = runner.tools.context
        if type(error).__name__ == "Unfinished":
            outcome["unwritten"] = {"fault": fault, "definitions": []}
        else:
            words = context() if callable(context) else context
            words = words if isinstance(words, dict) else str(words or "")
            outcome["failure"] = dict(fault, context=words)  # type: ignore[typeddict-item]
    if ran := watch.ran():
        outcome["suspects"] = ran
    if log.checkpoints:
        outcome["checkpoints"] = log.checkpoints
    indexes = sorted(log.errors)[: None if runner.is_the_answer else _MOST_ERRORS]
    outcome["errors"] = {str(at): sandbox.explain(log.errors[at]).as_data() for at in indexes}
    return outcome, ending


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
