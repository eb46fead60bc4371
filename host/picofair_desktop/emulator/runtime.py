"""Stand-ins for the parts of MicroPython's standard modules that the firmware uses."""

import json
import os
import traceback
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, TextIO

from picofair_desktop.emulator.circuit import Circuit

TICKS = 1 << 30  # the counters wrap here
POLLIN, POLLOUT = 1, 4
USB_BUFFER = 256


def standard_modules(circuit: Circuit, flash: "Flash") -> dict[str, object]:
    stdin = SimpleNamespace(buffer=SimpleNamespace(readinto=partial(_read, circuit)))
    stdout = SimpleNamespace(buffer=SimpleNamespace(write=partial(_write, circuit)))
    return {
        "time": SimpleNamespace(
            ticks_ms=lambda: circuit.now % TICKS,
            ticks_us=lambda: circuit.now * 1000 % TICKS,
            ticks_add=lambda ticks, delta: (ticks + delta) % TICKS,
            ticks_diff=lambda end, start: (end - start + TICKS // 2) % TICKS - TICKS // 2,
        ),
        "sys": SimpleNamespace(stdin=stdin, stdout=stdout, print_exception=_print_exception),
        "select": SimpleNamespace(poll=partial(_Poll, circuit), POLLIN=POLLIN, POLLOUT=POLLOUT),
        "json": SimpleNamespace(dumps=dumps, loads=json.loads),
        "gc": SimpleNamespace(collect=lambda: None),
        "micropython": SimpleNamespace(
            viper=lambda function: function, heap_lock=lambda: None, heap_unlock=lambda: 0
        ),
        "os": flash,
    }


def dumps(value: object) -> str:
    """Like MicroPython's, this has something to say for any value."""
    return json.dumps(value, default=repr, skipkeys=True)


class Flash:
    """The board's file system, kept in a folder. `extra` files appear there from elsewhere."""

    def __init__(self, folder: Path, extra: dict[str, Path]) -> None:
        self._folder = folder
        self._extra = extra

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        if "w" in mode:
            self._folder.mkdir(parents=True, exist_ok=True)
        return self.real(path).open(mode)

    def stat(self, path: str) -> object:
        return self.listdir(path) or self.real(path).stat()

    def listdir(self, folder: str) -> list[str]:
        return [path.rpartition("/")[2] for path in self._extra if path.startswith(folder + "/")]

    def rename(self, old: str, new: str) -> None:
        os.replace(self.real(old), self.real(new))

    def real(self, path: str) -> Path:
        return self._extra.get(path) or self._folder / path.lstrip("/")


class _Poll:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def register(self, _stream: object, event: int) -> None:
        self._reading = event == POLLIN

    def ipoll(self, _timeout: int) -> range:
        if self._reading:
            return range(1 if self._circuit.to_board else 0)
        return range(1 if len(self._circuit.from_board) < USB_BUFFER else 0)


def _read(circuit: Circuit, byte: bytearray) -> int:
    byte[0] = circuit.to_board.pop(0)
    return 1


def _write(circuit: Circuit, data: bytes) -> None:
    """A full buffer costs a real board half a second, and the rest of what it was writing."""
    room = USB_BUFFER - len(circuit.from_board)
    circuit.from_board += data[:room]
    if len(data) > room:
        circuit.now += 500


def _print_exception(error: BaseException, file: TextIO) -> None:
    traceback.print_exception(error, file=file)
