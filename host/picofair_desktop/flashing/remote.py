"""Running code on a board, through mpremote's command line: its Python API is not stable."""

import json
import queue
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import serial

from picofair_desktop.boards import ports
from picofair_desktop.errors import PicofairError

PATIENCE = 60.0  # seconds without a word from the board; an emulated one is 30 times slower
KNOCKING = 8.0  # seconds spent on stopping the board's program
SETTLING = 3.0  # seconds that the system may keep a new port to itself
_ANSWER = b"picofair:"
_CTRL_B, _CTRL_C = b"\x02", b"\x03"


class BoardError(PicofairError):
    """An exception on the board. `cause` is the last line of its traceback."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the board reported {cause}; plug it in again, and run the same command")
        self.cause = cause


def interrupt(port: str) -> bytes:
    """Try to stop the board's program, and return what the board said meanwhile.

    mpremote sends one Ctrl-C, which a bare `except:` swallows, and has one message for every
    reason that a port will not open. So this comes first.
    """
    heard = b""
    with _open(port) as line:
        start = time.monotonic()
        try:
            while b">>> " not in heard and (waited := time.monotonic() - start) < KNOCKING:
                if waited > KNOCKING / 8:
                    _pester(line)
                line.write(_CTRL_C + _CTRL_B)
                heard += line.read_until(b">>> ")
            line.timeout = 0.05
            while (more := line.read(4096)) and time.monotonic() - start < KNOCKING:
                heard += more
        except OSError as error:
            raise _lost() from error
    return heard


def run(
    port: str, scripts: Sequence[str], *, resume: bool = False, then: str = "disconnect"
) -> Iterator[Any]:
    """Run scripts in turn, and yield their answers as they come.

    `resume` keeps what the last run defined. `then` is a last command for mpremote.
    """
    with tempfile.TemporaryDirectory() as scratch:
        # -P: a student's serial.py in the current folder is not the one that mpremote wants.
        command = [sys.executable, "-P", "-m", "mpremote", "connect", f"port:{port}"]
        command += ["resume"] * resume
        for number, script in enumerate([*scripts, f"print('{_ANSWER.decode()}null')"]):
            path = Path(scratch) / str(number)
            path.write_bytes(script.encode())
            command += ["run", str(path)]
        yield from _answers(_lines([*command, then]))


def _pester(line: serial.SerialBase) -> None:
    """Land a Ctrl-C in the moment when the program is catching another.

    The board takes a burst as one, and an even beat can miss every time, so the gaps vary.
    """
    for _ in range(256):
        line.write(_CTRL_C)
        time.sleep(random.uniform(0, 0.0003))


def _open(port: str) -> serial.SerialBase:
    # Just after a Pico is plugged in, udev or ModemManager may still be busy with its port.
    deadline = time.monotonic() + SETTLING
    while True:
        try:
            return ports.open_port(port, timeout=KNOCKING / 8)
        except PicofairError:
            if time.monotonic() > deadline or port not in ports.find_ports():
                raise
            time.sleep(0.2)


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
            raise _lost() from error
        if answer is None:
            finished = True  # errors after this are only the port going away at the reset
        else:
            yield answer
    if not finished:
        raise _failure(rest)


def _failure(output: list[str]) -> PicofairError:
    if any("could not enter raw repl" in line for line in output):
        return PicofairError(
            "no MicroPython prompt: either this is not a Pico, or its program will not stop; "
            "plug it in again, and if that does not help, see docs/flashing.md"
        )
    traceback_from_board = any(line.startswith('File "<stdin>"') for line in output)
    return BoardError(output[-1]) if traceback_from_board else _lost()


def _lost() -> PicofairError:
    return PicofairError(
        "lost touch with the board; close any program that uses it, plug it in again, "
        "and run the same command"
    )
