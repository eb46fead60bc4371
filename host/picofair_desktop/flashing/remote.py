"""Running code on a board, through mpremote's command line: its Python API is not stable."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from picofair_portable.errors import PicofairError

PATIENCE = 60.0  # seconds without a word from the board; an emulated one is 30 times slower
_ANSWER = b"picofair:"


class BoardError(PicofairError):
    """An exception on the board. `cause` is the last line of its traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the board reported {cause}; plug it in again, and run the same command")
        self.cause = cause


def run(port: str, scripts: Sequence[str], *, then: str = "disconnect") -> Iterator[Any]:
    """Run scripts in turn, and yield their answers as they come.

    What the last run defined is still there. `then` is a last command for mpremote.
    """
    with tempfile.TemporaryDirectory() as scratch:
        # -P: a student's serial.py in the current folder is not the one that mpremote wants.
        command = [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{port}", "resume"]
        for number, script in enumerate([*scripts, f"print('{_ANSWER.decode()}null')"]):
            path = Path(scratch) / str(number)
            path.write_bytes(script.encode())
            command += ["run", str(path)]
        yield from _answers(_lines([*command, then]))


def _lines(command: list[str]) -> Iterator[bytes]:
    """A program's output. It is ended if it falls silent, as mpremote would wait for ever."""
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:

        def listen() -> None:
            for line in process.stdout or ():
                lines.put(line)
            lines.put(b"")

        listener = threading.Thread(target=listen)
        listener.start()
        try:
            while line := lines.get(timeout=PATIENCE):
                yield line
        except queue.Empty:
            return
        finally:
            process.kill()
            listener.join()


def _answers(lines: Iterator[bytes]) -> Iterator[Any]:
    rest, finished = [], False
    for line in lines:
        if not line.startswith(_ANSWER) or not line.endswith(b"\n"):
            rest.append(line.decode(errors="replace").strip())
            continue
        try:
            answer = json.loads(line.removeprefix(_ANSWER).decode(errors="replace"))
        except ValueError as error:
            raise lost() from error
        if answer is None:
            finished = True  # errors after this are only the port going away at the reset
        else:
            yield answer
    if not finished:
        raise _failure(rest)


def _failure(output: list[str]) -> PicofairError:
    if any("could not enter raw repl" in line for line in output):
        return no_prompt()
    traceback_from_board = any(line.startswith('File "<stdin>"') for line in output)
    return BoardError(output[-1]) if traceback_from_board else lost()


def no_prompt() -> PicofairError:
    return PicofairError(
        "no MicroPython prompt: either this is not a Pico, or its program will not stop; "
        "plug it in again, and if that does not help, see docs/flashing.md"
    )


def lost() -> PicofairError:
    return PicofairError(
        "lost touch with the board; close any program that uses it, plug it in again, "
        "and run the same command"
    )
