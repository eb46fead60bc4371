"""How the cost of a command grows when it is given ten times as much to do."""

import contextlib
import io
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from picofair import FPS
from picofair_desktop import cli

Job = Callable[[int, Path], int]  # takes a scale and a folder, and gives the size of its output


def ratios(job: Job) -> list[float]:
    """Output, CPU time and peak memory at ten times the size, over those at the usual size."""
    with tempfile.TemporaryDirectory() as folder:
        job(1, Path(folder))  # so that imports are not counted
        small, large = (_costs(job, scale, Path(folder)) for scale in (1, 10))
    return [after / before for before, after in zip(small, large, strict=True)]


def track(scale: int, _folder: Path) -> int:
    return len(_run("text", "dogs", "--size", str(100 * scale), "--seed", "1"))


def recording(scale: int, folder: Path) -> int:
    _run("replay", _browsing(30 * scale, folder), "--json")
    return scale


def gif(scale: int, folder: Path) -> int:
    _run("replay", _browsing(30 * scale, folder), "--gif", str(folder / "out.gif"))
    return (folder / "out.gif").stat().st_size


def _costs(job: Job, scale: int, folder: Path) -> tuple[float, float, float]:
    began = time.process_time()
    output = job(scale, folder)
    seconds = time.process_time() - began
    tracemalloc.start()  # in a run of its own, as tracing is slow
    job(scale, folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return output, seconds, peak


def _browsing(seconds: int, folder: Path) -> str:
    """Return a recording of someone who never makes up their mind about the size of the track."""
    frames = range(1, seconds * FPS, FPS // 4)
    steps = "".join(f"{at} press left\n{at + 5} release left\n" for at in frames)
    head = "picofair recording 1\ngame dogs\nseed 1\npanel max7219-32x8\n"
    path = folder / "browsing.txt"
    path.write_text(f"{head}{steps}{seconds * FPS} stop\nend\n", encoding="utf-8")
    return str(path)


def _run(*arguments: str) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = cli.main(list(arguments))
    assert status == 0, printed.getvalue()
    return printed.getvalue()
