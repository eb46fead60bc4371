"""The `machine` module as a script sees it: the real one, but its timers can all be stopped."""

import sys as _sys

import machine as _machine
from machine import *  # noqa: F403

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_TIMERS = 32  # twice as many as can run at once. Any later ones stop as they are collected


class _Timers:
    ONE_SHOT, PERIODIC = _machine.Timer.ONE_SHOT, _machine.Timer.PERIODIC

    def __init__(self) -> None:
        self.made: list[_machine.Timer] = []

    def __call__(self, *args: "Any", **kwargs: "Any") -> _machine.Timer:
        timer = _machine.Timer(*args, **kwargs)
        if len(self.made) < _MOST_TIMERS:
            self.made.append(timer)
        return timer


_timers = globals()["Timer"] = _Timers()


def install() -> None:
    _sys.modules["machine"] = _sys.modules["umachine"] = _sys.modules[__name__]


def remove() -> None:
    """Stop the script's timers, and put the real module back."""
    while _timers.made:
        _timers.made.pop().deinit()
    _sys.modules["machine"] = _machine
    _sys.modules.pop("umachine", None)
