"""Typing at MicroPython's prompt, for what mpremote does badly: stopping and starting programs."""

import contextlib
import random
import time
from collections.abc import Iterator

import serial

from picofair_desktop.boards import ports
from picofair_desktop.flashing import remote
from picofair_portable.errors import PicofairError

KNOCKING = 8.0  # seconds spent on stopping the board's program
SETTLING = 3.0  # seconds that the system may keep a new port to itself
_MOST_HEARD = 8192  # bytes: a program may print for ever
_CTRL_A, _CTRL_B, _CTRL_C, _CTRL_D = b"\x01", b"\x02", b"\x03", b"\x04"
_PROMPT, _RAW_PROMPT, _REBOOTING = b">>> ", b"raw REPL; CTRL-B to exit\r\n>", b"soft reboot\r\n"


class Prompt:
    def __init__(self, line: serial.SerialBase) -> None:
        self._line = line
        self.heard = b""  # the end of what the board has said

    def interrupt(self) -> None:
        """Try to stop the board's program.

        mpremote sends one Ctrl-C, which a bare `except:` swallows.
        """
        start = time.monotonic()
        while (waited := time.monotonic() - start) < KNOCKING:
            if waited > KNOCKING / 8:
                self._pester()
            self._line.write(_CTRL_C + _CTRL_B)
            if self._await(KNOCKING / 8, _PROMPT):
                break
        while self._listen() and time.monotonic() - start < KNOCKING:
            pass

    def reboot(self, seconds: float, *, with_main: bool) -> bool:
        """Run boot.py again, and perhaps main.py. If they take too long, stop them: False."""
        self.heard = b""
        self._line.write(_CTRL_D if with_main else _CTRL_A + _CTRL_D)
        if not self._await(KNOCKING, _REBOOTING):
            raise remote.no_prompt()
        self.heard = self.heard.partition(_REBOOTING)[2]
        prompt = _PROMPT if with_main else _RAW_PROMPT
        if prompt in self.heard or self._await(seconds, prompt):
            return True
        self.interrupt()
        return False

    def _await(self, seconds: float, words: bytes) -> bool:
        deadline, news = time.monotonic() + seconds, self.heard[1 - len(words) :]
        while words not in news:
            if time.monotonic() > deadline:
                return False
            news = news[-len(words) :] + self._listen()
        return True

    def _listen(self) -> bytes:
        data = self._line.read(_MOST_HEARD)
        self.heard = (self.heard + data)[-_MOST_HEARD:]
        return data

    def _pester(self) -> None:
        """Land a Ctrl-C in the moment when the program is catching another.

        The board takes a burst as one, and an even beat can miss every time, so the gaps vary.
        """
        for _ in range(256):
            self._line.write(_CTRL_C)
            time.sleep(random.uniform(0, 0.0003))


@contextlib.contextmanager
def at(port: str) -> Iterator[Prompt]:
    """Unlike mpremote, this says why a port will not open."""
    with _open(port) as line:
        try:
            line.timeout = 0.05
            yield Prompt(line)
        except OSError as error:
            raise remote.lost() from error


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
