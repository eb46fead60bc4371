"""Runs a script on the chip under test, emulated or real, and mirrors it if the script asks."""

import json
import time
from pathlib import Path
from typing import Any

from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.boards.ports import open_port
from picofair_portable.errors import PicofairError
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard

_SCRIPTS = Path(__file__).parent / "on_board"
_PATIENCE_SECONDS = 3600  # of the chip's own time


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
    """A real Pico's port, or an emulated one's flash."""
    if isinstance(pico, str):
        return PortBoard(pico)
    board = ChipBoard(Chip(image(), pico))
    board.mirroring = False
    board.wait(0.1)
    return board


def run(board: Any, script: str, **given: object) -> dict[str, Any]:
    """Run on a fresh heap, with `given` as globals. The script prints its result as JSON."""
    _say(board, b"\r\x03\x03\x01", b"CTRL-B to exit\r\n>")
    _say(board, b"\x04", b"CTRL-B to exit\r\n>")
    source = "".join(f"{name} = {value!r}\n" for name, value in given.items())
    source += (_SCRIPTS / f"{script}.py").read_text(encoding="utf-8")
    output = _say(board, source.encode() + b"\x04", b"\x04>")
    printed, traceback, _ = output.decode(errors="replace").split("\x04")[-3:]
    if traceback:
        raise PicofairError(f"{script} failed on the board:\n{traceback}")
    result: dict[str, Any] = json.loads(printed.rpartition("RESULT")[2])
    return result


def _say(board: Any, text: bytes, reply: bytes) -> bytes:
    board.output.clear()
    board._send(text)
    deadline = board._now() + _PATIENCE_SECONDS
    while reply not in board.output[-400:]:
        if board._now() > deadline:
            raise PicofairError("the board stopped answering")
        board.mirroring = b"MIRROR" in board.output[:20] and b"RESULT" not in board.output[-400:]
        board.wait(0.001)
    return bytes(board.output)
