"""Meeting a board again after its reset, and waiting for the console to speak."""

import contextlib
import time
from dataclasses import dataclass

import serial

from picofair_desktop.boards import ports
from picofair_desktop.boards.linked import LinkedBoard
from picofair_portable.installer import repl

_RETRY_SECONDS = 0.2


@dataclass(frozen=True)
class Heard:
    port: str | None  # None if the board never came back
    running: bool = False
    fault: str | None = None  # one that the console reports, and runs on with


def listen(board: ports.Identity) -> Heard:
    deadline = time.monotonic() + repl.TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        time.sleep(_RETRY_SECONDS)  # first, as a port that is open at the reset changes its name
        if (port := board.find()) is None:
            continue
        try:
            line = ports.open_port(port, timeout=0.05)
        except Exception:  # it is still going or coming, and what pyserial raises varies by system
            continue
        with contextlib.suppress(OSError), _Console(line) as console:
            while not (console.connected or console.notice) and time.monotonic() < deadline:
                console.wait(0)
            return Heard(port, console.connected, console.error)
    port = board.find()
    return Heard(port if port in ports.find_ports() else None)


class _Console(LinkedBoard):
    """Unlike a SerialBoard it never reconnects, which could be to the next board on the desk."""

    def __init__(self, line: serial.SerialBase) -> None:
        super().__init__()
        self._line = line

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)
        self._receive(self._line.read_until(b"\n", 1024))

    def close(self) -> None:
        self._line.close()

    def _send(self, data: bytes) -> None:
        self._line.write(data)

    def _now(self) -> float:
        return time.monotonic()
