"""Takes the judge's steps for many students at once, in sealed interpreters."""

import os
import queue
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat
from typing import Any, Self

from picofair_desktop import exercises
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from picofair_portable.exercises.types import Exercise
from picofair_portable.judging import marking
from picofair_portable.judging.types import Prepared, Refusal, Result, Step
from picofair_portable.similarity.types import Fingerprint
from picofair_portable.stories.types import Work
from picofair_portable.submissions.types import Reply

SECONDS = 10  # for work that is stuck where no count can see it, which then gets no verdict
_MOST_WORKERS = 8
_CHECKER = "picofair_portable.judging"
_MODULES = [f"{_CHECKER}.steps", f"{_CHECKER}.survey"]


class Checker:
    """Marks work for these exercises, each one of ours or a folder. Threads may share it.

    For a `crowd`, a second interpreter starts at once, to prepare while the first one surveys.
    """

    def __init__(self, named: list[str] | None = None, crowd: bool = False) -> None:
        self._workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._pool = ThreadPoolExecutor(self._workers)
        self._started: list[Future[SealedPython]] = []
        self._idle: queue.SimpleQueue[Future[SealedPython]] = queue.SimpleQueue()
        self._start(1 + crowd)  # they load while the exercises are read
        self._met: set[str] = set()
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)  # by exercise
        self._out_of: dict[str, int] = {}
        self._prepared: dict[str, Prepared | Refusal] = {}
        try:
            self._read = {
                exercise["name"]: (exercise, answer)
                for exercise, answer in map(exercises.read, named or exercises.NAMES)
            }
        except BaseException:
            self.close()
            raise
        self.names = {name: exercise["names"] for name, (exercise, _) in self._read.items()}
        self.course = list(self.names) if named else []  # those that were set, in order

    def call(self, function: str, *arguments: object, seconds: float = 60) -> Any:
        """Call one of judging's functions, as in "steps.plan", where nothing else has run."""
        started = self._idle.get()
        try:
            python = started.result()
            python.reset()
            return python.call(f"{_CHECKER}.{function}", *arguments, seconds=seconds)
        finally:
            self._idle.put(started)

    def survey(self, text: str) -> Reply:
        """Return what `survey.survey` does, and begin to prepare any exercise that it finds."""
        words = ["import", *(word for names in self.names.values() for word in names)]
        if not any(word in text for word in words):  # as in many a short script
            return {"exercise": None, "defines": [], "imports": []}
        found: Reply = self.call("survey.survey", text, self.names)
        if (name := found.get("exercise")) and name not in self._met:
            self._met.add(name)
            self._pool.submit(self.prepared, name)
        return found

    def prepare_course(self) -> None:
        """Prepare every exercise that was set, and raise the first mistake in them."""
        list(self._pool.map(self.prepared, self.course))

    def out_of(self, name: str) -> int:
        """Return the marks that an exercise has, which its starter is marked out of."""
        if name not in self._out_of:
            starter: Work = {"files": {"main.py": self._read[name][0]["starter"]}, "starts": []}
            self._out_of[name] = self.check(starter, name)["out_of"]
        return self._out_of[name]

    def prepared(self, name: str) -> Exercise:
        """Return an exercise, with what its stories give on the teacher's answer."""
        return self._prepare(name)["exercise"]

    def _prepare(self, name: str) -> Prepared:
        with self._locks[name]:
            if name not in self._prepared:
                try:
                    self._prepared[name] = self.call("steps.prepare", *self._read[name])
                except HaltedError as error:
                    self._prepared[name] = {"refusal": f"{name}: as its answer was tried, {error}"}
        prepared = self._prepared[name]
        if "refusal" in prepared:
            raise marking.exercise_at_fault(prepared["refusal"])
        return prepared

    def answers(self) -> dict[str, Fingerprint]:
        """Return the answers of the exercises that have been met."""
        return {
            name: found["answer"]
            for name, found in self._prepared.items()
            if "refusal" not in found
        }

    def cautions(self, name: str) -> list[str]:
        """Return what may be unfair in an exercise, though it can be marked."""
        return list(self._prepare(name)["cautions"])

    def check(self, work: Work, exercise: str | None = None) -> Result:
        """Mark work for one exercise, or any. A fault of the computer's or teacher's is raised."""
        steps = marking.mark(work, {exercise: self.names[exercise]} if exercise else self.names)
        reply = None
        try:
            while True:
                reply = self._take(steps.send(reply))
        except StopIteration as finished:
            result: Result = finished.value
            return result

    def check_all(
        self, works: Sequence[Work | None], exercises: Iterable[str | None] = repeat(None)
    ) -> Iterator[Result | None]:
        """Yield their results, in order, as they come. None gives None."""
        self._start(len(works))
        return self._pool.map(lambda work, name: work and self.check(work, name), works, exercises)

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
        """Start interpreters until there are this many, if there are cores for them."""
        for _ in range(len(self._started), min(count, self._workers)):
            self._started.append(self._pool.submit(SealedPython, *_MODULES, with_games=False))
            self._idle.put(self._started[-1])

    def _take(self, step: Step) -> Any:
        function, arguments = f"steps.{step['function']}", step["arguments"]
        records = [self.prepared(step["exercise"])] if step["exercise"] else []
        if not step["runs_student_code"]:
            return self.call(function, *records, *arguments)
        blind = records[0] | {"expected": None}
        try:
            return self.call(function, blind, *arguments, seconds=SECONDS)
        except HaltedError as error:
            return {"halted": error.late}
