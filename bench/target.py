"""The chip under test, emulated or real."""

import time
from pathlib import Path
from typing import Any

from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.boards.ports import open_port
from rigs import raw_repl
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard

_SCRIPTS = Path(__file__).parent / "on_board"


class PortBoard(LinkedBoard):
    """A serial port with no thread, so that the REPL and the link can take turns on it."""

    def __init__(self, port: str) -> None:
        self._serial = open_port(port, 0.001)
        self.mirroring = False
        self.output = bytearray()
        super().__init__()

    def wait(self, seconds: float) -> None:
        data = self._serial.read_until(b"\n", 1024)
        self.output += data
        if self.mirroring:
            self._receive(data)

    def close(self) -> None:
        self._send(b"\x03\x02\x04")  # leave the raw REPL, and start the console again
        self._serial.close()

    def _send(self, data: bytes) -> None:
        for at in range(0, len(data), 64):
            self._serial.write_timeout = None
            self._serial.write(data[at : at + 64])

    def _now(self) -> float:
        return time.monotonic()


def connect(pico: str | bytes) -> Any:
    """Return a board on a real Pico's port, or on an emulated one with this flash."""
    if isinstance(pico, str):
        return PortBoard(pico)
    board = ChipBoard(Chip(image(), pico))
    board.mirroring = False
    board.wait(0.1)
    return board


def run(board: Any, script: str, **given: object) -> dict[str, Any]:
    result: dict[str, Any] = raw_repl.run(board, _SCRIPTS / f"{script}.py", **given)
    return result
