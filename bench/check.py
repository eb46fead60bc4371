"""Times `picofair check` on a class of landers, beside check50, and on a whole course.

Run it alone with `python -m bench.check`. check50 must be on the PATH, or named in CHECK50.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from picofair_desktop import exercises

_ANSWER = Path(__file__).parents[1] / "exercises" / "lander" / "answer.py"
_CHECKS = Path(__file__).with_name("check50_lander")
_COURSE = "course"
_RUNS = 3


class Time(NamedTuple):
    wall: float
    cpu: float  # of all its processes; Windows does not say

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU)"


def picofair(students: list[Path], course: str | None = None) -> None:
    """From starting the command to its last report."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "picofair_desktop", "check", students[0].parent, "--json"]
        command += ["--csv", "marks.csv", "--html", "report.html"]
        command += ["--exercise", course] if course else []
        done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    count = len(students) * (len(exercises.course([course])) if course else 1)
    assert [result["passed"] for result in json.loads(done.stdout)["results"]] == [True] * count


def check50(students: list[Path]) -> None:
    """It takes one student at a time, so one runs on each core."""

    def one(student: Path) -> None:
        command = [_check50(), "--dev", _CHECKS, "--output", "json"]
        done = subprocess.run(command, cwd=student, capture_output=True, check=True)
        assert [result["passed"] for result in json.loads(done.stdout)["results"]] == [True] * 13

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(one, students))


def lander(student: Path) -> None:
    student.mkdir()
    (student / "lander.py").write_text(f"# {student.name}\n{_ANSWER.read_text('utf-8')}", "utf-8")


def hand_in(student: Path, course: str) -> None:
    """Write the zip that the page gives a student who has finished a course."""
    with zipfile.ZipFile(student.with_suffix(".zip"), "w") as archive:
        archive.writestr("student.txt", student.name)
        for named in exercises.course([course]):
            exercise, answer = exercises.read(named)
            text = f"# {student.name}\n{answer['answer.py']}"
            archive.writestr(f"{exercise['name']}/{exercise['name']}.py", text)


def timed(
    marker: Callable[[list[Path]], None],
    count: int,
    runs: int = 1,
    write: Callable[[Path], None] = lander,
) -> Time:
    """The median. Right answers are the slowest to check, as none of their stories is cut short."""
    with tempfile.TemporaryDirectory() as folder:
        students = [Path(folder, "class", f"Student {number}") for number in range(count)]
        students[0].parent.mkdir()
        for student in students:
            write(student)
        times = []
        for _ in range(runs):
            wall, cpu = time.perf_counter(), sum(os.times()[2:4])
            marker(students)
            times.append((time.perf_counter() - wall, sum(os.times()[2:4]) - cpu))
    return Time(*map(statistics.median, zip(*times, strict=True)))


def rows() -> Iterator[tuple[str, str, str, bool]]:
    timed(picofair, 1)  # the first run may have to fetch MicroPython
    few, name = timed(picofair, 30, _RUNS), "checking 30 landers"
    if _check50():
        rival = timed(check50, 30, _RUNS)
        yield name, f"half of check50's {rival}", str(few), few.wall <= rival.wall / 2
    else:
        yield name, "half of check50's time: it is not installed", str(few), False
    term = timed(partial(picofair, course=_COURSE), 30, _RUNS, partial(hand_in, course=_COURSE))
    figure = f"{term.wall / few.wall:.1f} times: {term}"
    yield "checking 30 whole courses", "10 times 30 landers", figure, term.wall <= 10 * few.wall
    many = timed(picofair, 300)
    figure = f"{many.wall / few.wall:.1f} times: {many}"
    yield "checking 300 landers", "10 times 30 landers", figure, many.wall <= 10 * few.wall


def _check50() -> str:
    return shutil.which(os.environ.get("CHECK50", "check50")) or ""


if __name__ == "__main__":
    for row in rows():
        print(*row[:3], "yes" if row[3] else "NO", sep=" | ", flush=True)
