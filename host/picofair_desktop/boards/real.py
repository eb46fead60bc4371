"""A real board, on a serial port or at a pyserial URL."""

import contextlib
import threading
import time

from serial import SerialBase

from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.boards.ports import Identity, choose_port, open_port
from picofair_portable.emulator.types import Event
from picofair_portable.errors import PicofairError

_READ_SECONDS = 0.05
_RETRY_SECONDS = 0.2


class SerialBoard(LinkedBoard):
    """Attaches to the board at `port`, or to the only one plugged in, without disturbing it.

    A thread keeps the picture and the state fresh, and reconnects after an unplug or a reset.
    """

    def __init__(self, port: str | None = None) -> None:
        super().__init__()
        self.port = choose_port(port)
        self._identity = Identity.of(self.port)
        self._serial: SerialBase | None = open_port(self.port, _READ_SECONDS)
        self._writing = threading.Lock()
        self._closing = threading.Event()
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._read_loop, daemon=True)
        self._thread.start()
        try:
            self._wait_for_board()
        except BaseException:
            self.close()
            raise

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def close(self) -> None:
        try:
            if self.connected:
                for button in list(self._held):
                    self.release(button)
                self.timeout = min(self.timeout, 2)
                with contextlib.suppress(PicofairError):  # its silence will let go for us
                    self.ask("ping")  # so that the port does not close on unsent presses
        finally:
            self._closing.set()
            self._thread.join()

    def _notify(self, event: Event) -> None:
        try:
            super()._notify(event)
        except Exception as error:  # a listener's, which must not end the thread
            self._failure = error

    def _wait_for_board(self) -> None:
        start = self._now()
        while not self.connected:
            waited = self._now() - start
            if waited > self.timeout or (self.notice and waited > 2):
                hint = "Picofair does not answer; replug the board, or run `picofair flash`"
                raise PicofairError(f"{self.port}: {self.notice or hint}")
            self.wait(0.005)

    def _now(self) -> float:
        return time.monotonic()

    def _send(self, data: bytes) -> None:
        # A dead port is the reading thread's to notice. What pyserial raises varies by system.
        with self._writing, contextlib.suppress(Exception):
            if self._serial:
                self._serial.write(data)

    def _read_loop(self) -> None:
        while not self._closing.is_set():
            if self._serial is None:
                self._reopen()
                continue
            try:
                data = self._serial.read_until(b"\n", 1024)
            except Exception:
                self._drop()
            else:
                self._receive(data)
        self._drop()

    def _drop(self) -> None:
        with self._writing:
            serial, self._serial = self._serial, None
        self._hang_up()
        if serial:
            with contextlib.suppress(Exception):
                serial.close()

    def _reopen(self) -> None:
        if self._closing.wait(_RETRY_SECONDS):
            return
        if port := self._identity.find():
            self.port = port
            with contextlib.suppress(PicofairError):
                self._serial = open_port(port, _READ_SECONDS)
