"""The functions that the command and the page may call in a marking interpreter."""

from picofair_portable.judging.expected_results import learn
from picofair_portable.judging.judge import blame, judge, no_exercise, no_verdict, plan
from picofair_portable.stories.stories import play
from picofair_portable.stories.student_tests import run_tests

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
