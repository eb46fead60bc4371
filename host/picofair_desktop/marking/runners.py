"""Takes the judge's steps for many students at once, in sealed interpreters."""

import os
import queue
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

from picofair_desktop import exercises
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_portable.errors import PicofairError
from picofair_portable.judging import marking
from picofair_portable.judging.types import Step

Work = dict[str, Any]  # the `files`, as text by name, and the `starts`

SECONDS = 10  # for work that is stuck where no count can see it, which then gets no verdict
_MOST_WORKERS = 8
_CHECKER = "picofair_portable.judging"
_MODULES = [f"{_CHECKER}.steps", f"{_CHECKER}.survey"]


class Checker:
    """For these exercises, each the name of one of ours or a folder. Threads may share it.

    For a `crowd`, a second interpreter starts at once, to learn while the first one surveys.
    """

    def __init__(self, named: list[str] | None = None, crowd: bool = False) -> None:
        self._workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._pool = ThreadPoolExecutor(self._workers)
        self._started: list[Future[SealedPython]] = []
        self._idle: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._start(1 + crowd)  # they load while the exercises are read
        self._met: set[str] = set()
        self._lock = threading.Lock()
        self._prepared: dict[str, Any] = {}
        try:
            self._read = {it[0]["name"]: it for it in map(exercises.read, named or exercises.NAMES)}
        except BaseException:
            self.close()
            raise
        self.names = {name: it["names"] for name, (it, _) in self._read.items()}

    def call(self, function: str, *arguments: object, seconds: float = 60) -> Any:
        """One of the checker's functions, as in "steps.plan", where nothing else has run."""
        started = self._idle.get()
        try:
            python = started.result()
            python.reset()
            return python.call(f"{_CHECKER}.{function}", *arguments, seconds=seconds)
        finally:
            self._idle.put(started)

    def survey(self, text: str) -> Any:
        """As `survey.survey`. An exercise begins to be learnt as soon as it is met."""
        found = self.call("survey.survey", text, self.names)
        if (name := found.get("exercise")) and name not in self._met:
            self._met.add(name)
            self._pool.submit(self.prepared, name)
        return found

    def prepared(self, name: str) -> Any:
        """An exercise, with what its stories give on the teacher's answer."""
        with self._lock:
            if name not in self._prepared:
                try:
                    self._prepared[name] = self.call("steps.learn", *self._read[name])
                except HaltedError as error:
                    self._prepared[name] = {"refusal": f"{name}: as its answer was tried, {error}"}
        return _unrefused(self._prepared[name])["exercise"]

    def answers(self) -> dict[str, Any]:
        """Those of the exercises that have been met, as `likeness.find` takes them."""
        return {name: it["answer"] for name, it in self._prepared.items() if "answer" in it}

    def cautions(self, name: str) -> list[str]:
        """What may be unfair in an exercise, though it can be marked."""
        self.prepared(name)
        return list(self._prepared[name]["cautions"])

    def check(self, work: Work) -> Any:
        """Its result. A fault of the computer's, or of the teacher's, is raised."""
        steps, reply = marking.mark(work, self.names), None
        try:
            while True:
                reply = self._take(steps.send(reply))
        except StopIteration as finished:
            return finished.value

    def check_all(self, works: list[Work | None]) -> Iterator[Any]:
        """Their results, in order, as they come. None gives None."""
        self._start(len(works))
        return self._pool.map(lambda it: it and self.check(it), works)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        for started in self._started:
            if not (started.cancelled() or started.exception()):
                started.result().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _start(self, count: int) -> None:
        """Have so many interpreters, if there are cores for them."""
        for _ in range(len(self._started), min(count, self._workers)):
            self._started.append(self._pool.submit(SealedPython, *_MODULES, with_games=False))
            self._idle.put(self._started[-1])

    def _take(self, step: Step) -> Any:
        function, arguments = f"steps.{step['function']}", step["arguments"]
        record = self.prepared(step["exercise"]) if step["exercise"] else {}
        if not step["runs_student_code"]:
            return self.call(function, *([record] if record else []), *arguments)
        try:
            return self.call(function, record | {"expected": None}, *arguments, seconds=SECONDS)
        except HaltedError as error:
            return {"halted": error.late}


def _unrefused(reply: dict[str, Any]) -> dict[str, Any]:
    if "refusal" in reply:
        raise PicofairError(f"the exercise is at fault, so nothing was marked: {reply['refusal']}")
    return reply
