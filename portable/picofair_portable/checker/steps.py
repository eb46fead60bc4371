"""The functions that the command and the page may call in a marking interpreter."""

from picofair_portable.checker.judge import blame, judge, no_exercise, no_verdict, plan
from picofair_portable.checker.learning import learn
from picofair_portable.checker.own_tests import run_tests
from picofair_portable.checker.stories import play

__all__ = [
    "blame",
    "judge",
    "learn",
    "no_exercise",
    "no_verdict",
    "plan",
    "play",
    "run_tests",
]
