"""The functions that the command and the page may call in a marking interpreter."""

from picofair_portable.judging.attempts import no_exercise, plan
from picofair_portable.judging.expected_results import prepare
from picofair_portable.judging.judge import blame, judge, no_verdict, with_no_marks
from picofair_portable.similarity.near_copies import find as find_near_copies
from picofair_portable.stories.stories import play
from picofair_portable.stories.student_tests import run_tests

__all__ = [
    "blame",
    "find_near_copies",
    "judge",
    "no_exercise",
    "no_verdict",
    "plan",
    "play",
    "prepare",
    "run_tests",
    "with_no_marks",
]
