"""Makes the sandbox that an exercise's rules run in."""

from __future__ import annotations

from picofair_portable.exercises.rules import Rule, rule
from picofair_portable.interpreter.on_micropython import MicroPython
from picofair_portable.interpreter.stand_ins import Module
from picofair_portable.sandbox.sandbox import Sandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.projects.types import Project

_python: list[MicroPython] = []


def sandbox_for(project: Project) -> Sandbox:
    """Return a sandbox in which sleeping takes no time, and `rule` can be imported."""
    _python[:] = _python or [MicroPython()]
    sandbox = Sandbox(_python[0], project | {"name": "exercise"}, abandons=True)
    sandbox.bars_picofair = True
    sandbox.stand_ins["picofair_desktop"] = Module({"rule": rule})

    def sleep(seconds: float) -> None:
        sandbox.now += int(seconds * 1000)

    time = sandbox.modules.load("time")
    time.sleep = sleep
    time.sleep_ms = lambda ms: sleep(ms / 1e3)
    time.sleep_us = lambda us: sleep(us / 1e6)
    return sandbox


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
