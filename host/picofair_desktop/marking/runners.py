"""Runs the judge on many submissions at once, each in an interpreter that has run nothing else."""

import os
import queue
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_desktop.marking.submissions import Submission
from picofair_portable.checker import one_file, roll

SECONDS = 10  # for a submission that is stuck where no loop's guard can see it
_MOST_WORKERS = 8


class _Runner:
    def __init__(self) -> None:
        self._python: SealedPython | None = None

    def judge(self, work: dict[str, Any]) -> Any:
        """An interpreter that will not start is the computer's fault, so that is raised."""
        if self._python:
            self._python.reset()
        else:
            self._python = SealedPython(*one_file.MODULES)
        try:
            return self._python.call(f"{one_file.__name__}.check", work, seconds=SECONDS)
        except HaltedError as error:
            return one_file.halted(work, error.late)

    def close(self) -> None:
        if self._python:
            self._python.close()


def check_all(submissions: list[Submission]) -> Iterator[dict[str, Any]]:
    """Their results, in order, as they come."""
    count = min(len(submissions), os.cpu_count() or 1, _MOST_WORKERS)
    runners = [_Runner() for _ in range(count)]
    idle: queue.SimpleQueue[_Runner] = queue.SimpleQueue()
    for runner in runners:
        idle.put(runner)

    def check(it: Submission) -> dict[str, Any]:
        runner = idle.get()
        try:
            judged = None if it.hand_in["why"] else runner.judge(it.work)
        finally:
            idle.put(runner)
        return roll.entry(it.hand_in, it.work["files"], judged)

    pool = ThreadPoolExecutor(count)
    try:
        yield from pool.map(check, submissions)
    finally:
        pool.shutdown(cancel_futures=True)
        for runner in runners:
            runner.close()
