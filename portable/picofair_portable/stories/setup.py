"""Makes the sandboxes that an exercise's rules, and a student's script, run in."""

from __future__ import annotations

from picofair_portable.exercises.rules import Rule, rule
from picofair_portable.interpreter.on_micropython import MicroPython
from picofair_portable.interpreter.stand_ins import Module
from picofair_portable.messages import message
from picofair_portable.sandbox.marked_script import MarkedScript
from picofair_portable.sandbox.modules import Printed
from picofair_portable.sandbox.sandbox import Sandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.projects.types import Project

_python: list[MicroPython] = []


def sandbox_for(project: Project) -> Sandbox:
    """Return a sandbox in which sleeping takes no time, and `rule` can be imported."""
    sandbox = Sandbox(_interpreter(), project | {"name": "exercise"}, abandons=True)
    sandbox.bars_picofair = True
    sandbox.stand_ins["picofair_desktop"] = Module({"rule": rule, "message": message})

    def sleep(seconds: float) -> None:
        sandbox.now += int(seconds * 1000)

    time = sandbox.modules.load("time")
    time.sleep = sleep
    time.sleep_ms = lambda ms: sleep(ms / 1e3)
    time.sleep_us = lambda us: sleep(us / 1e6)
    return sandbox


def script_sandbox_for(project: Project) -> MarkedScript:
    return MarkedScript(_interpreter(), project | {"name": "script"}, Printed())


def _interpreter() -> MicroPython:
    _python[:] = _python or [MicroPython()]
    return _python[0]


def load_rules(sandbox: Sandbox) -> tuple[list[Rule], Any]:
    """Run rules.py. Return its rules in the order that they are written, and the module."""
    rules: list[Rule] = []

    def recording_rule(*args: Any, **kwargs: Any) -> Callable[[Any], Rule]:
        make_rule = rule(*args, **kwargs)

        def decorate(story: Any) -> Rule:
            rules.append(make_rule(story))
            return rules[-1]

        return decorate

    sandbox.stand_ins["picofair_desktop"].rule = recording_rule
    module = sandbox.run("rules")
    return rules[:], module
