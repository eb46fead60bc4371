"""Runs the judge on many submissions at once, each in an interpreter that has run nothing else."""

import json
import os
import queue
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_desktop.marking.submissions import Submission
from picofair_portable.checker import judge

SECONDS = 10  # for a submission that is stuck where no loop's guard can see it
_MOST_WORKERS = 8


class _OnMicroPython:
    def __init__(self) -> None:
        self._python: SealedPython | None = None

    def check(self, *arguments: object) -> Any:
        if self._python:
            self._python.reset()
        else:
            self._python = SealedPython(*judge.MODULES)
        return self._python.call(f"{judge.__name__}.check", *arguments, seconds=SECONDS)

    def close(self) -> None:
        if self._python:
            self._python.close()


class _OnCPython:
    def check(self, *arguments: object) -> Any:
        command = [sys.executable, "-P", "-m", f"{__package__}.on_cpython"]
        request = json.dumps(arguments).encode()
        try:
            done = subprocess.run(command, input=request, capture_output=True, timeout=SECONDS)
            return json.loads(done.stdout)
        except (subprocess.TimeoutExpired, ValueError) as error:
            raise HaltedError(str(error), late=not isinstance(error, ValueError)) from None

    def close(self) -> None:
        pass


def check_all(submissions: list[Submission], cpython: bool) -> Iterator[dict[str, Any]]:
    """Their results, in order, as they come."""
    count = min(len(submissions), os.cpu_count() or 1, _MOST_WORKERS)
    runners = [_OnCPython() if cpython else _OnMicroPython() for _ in range(count)]
    idle: queue.SimpleQueue[_OnCPython | _OnMicroPython] = queue.SimpleQueue()
    for runner in runners:
        idle.put(runner)

    def check(it: Submission) -> dict[str, Any]:
        if it.is_absent:
            return judge.absent(it.file)
        if it.unreadable:
            return judge.unreadable(it.file, it.unreadable)
        runner = idle.get()
        try:
            result: dict[str, Any] = runner.check("", it.text, it.starts)
        except HaltedError as error:
            result = judge.halted("", it.text, error.late)
        finally:
            idle.put(runner)
        return result | {"file": it.file, "notes": result["notes"] + it.notes}

    pool = ThreadPoolExecutor(count)
    try:
        yield from pool.map(check, submissions)
    finally:
        pool.shutdown(cancel_futures=True)
        for runner in runners:
            runner.close()
