"""The installer's tasks, carried out over a serial port."""

from __future__ import annotations

import contextlib
import random
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import serial

from picofair_desktop.boards import ports
from picofair_portable.errors import PicofairError
from picofair_portable.installer import repl

if TYPE_CHECKING:
    from picofair_portable.installer.repl import Task

SETTLING = 3.0  # seconds that the system may keep a new port to itself
_WRITING = 2.0  # seconds that a board may take over each _PIECE
_PIECE = 512  # bytes
_T = TypeVar("_T")


def perform(port: str, begin: Callable[[repl.Repl], Task[_T]]) -> _T:
    """Open the port, run a task to its end, and return its result."""
    with _open(port) as line:
        try:
            line.timeout = 0
            task = begin(repl.Repl(time.monotonic))
            keys = next(task)
            while True:
                keys = task.send(_exchange(line, keys))
        except StopIteration as end:
            result: _T = end.value
            return result
        except OSError as error:
            raise repl.lost() from error
        finally:
            with contextlib.suppress(OSError):
                line.write(repl.LEAVE)


def _exchange(line: serial.SerialBase, keys: bytes) -> bytes:
    for at in range(0, len(keys), _PIECE):
        line.write(keys[at : at + _PIECE])
    # A board takes a burst of Ctrl-Cs as one, and an even beat can miss every time.
    time.sleep(random.uniform(0, 0.0003) if keys else 0.003)
    return line.read(8192)


def _open(port: str) -> serial.SerialBase:
    # Just after a Pico is plugged in, udev or ModemManager may still be busy with its port.
    deadline = time.monotonic() + SETTLING
    while True:
        try:
            return ports.open_port(port, timeout=_WRITING)
        except PicofairError:
            if time.monotonic() > deadline or port not in ports.find_ports():
                raise
            time.sleep(0.2)
