"""The emulated RP2040, with the image that tests run, and a port that is served by a thread."""

import contextlib
import os
import threading
import time
from pathlib import Path

from picofair_desktop.chip import pico
from picofair_desktop.chip.port import Port
from picofair_desktop.flashing import download, picos, uf2
from rigs import flash_disk


def image():
    """The MicroPython image to run: PICO_UF2, else the one that `picofair flash` downloads."""
    named = os.environ.get("PICO_UF2")
    return Path(named) if named else download.official_image(picos.PICOS["pico"])


def version():
    """Of that image, as in (1, 28)."""
    return uf2.read(image()).version


class Chip(pico.Chip):
    def __init__(self, uf2_path, flash=None, files=None):
        self._image = uf2.read(Path(uf2_path))
        self._lock = threading.RLock()  # lets a test use the chip while it is being served
        self._port = None
        super().__init__(self._image, flash, files)

    def files(self):
        """What the file system holds, as {path: bytes}."""
        return flash_disk.unpack(self.flash_image()[-len(self._image.file_area) :])

    def set_pin(self, gpio, low):
        """Close or open a button between this pin and ground."""
        self.tie(gpio, False if low else None)

    def power_cycle(self):
        """Pull the cable and plug it in again. A client of `serving` is cut off."""
        with self._lock:
            super().power_cycle()
            if self._port:
                self._port.hang_up()

    @contextlib.contextmanager
    def serving(self):
        """Run in the background, at most in real time, with USB serial at the URL yielded."""
        done = threading.Event()
        with contextlib.closing(Port(self)) as self._port:
            thread = threading.Thread(target=self._serve, args=(done,))
            thread.start()
            try:
                yield self._port.url
            finally:
                done.set()
                thread.join()

    def _serve(self, done):
        while not done.is_set():
            with self._lock:
                offset = time.monotonic() - self.now_us / 1e6
                self._port.turn()
            time.sleep(max(0, offset + self.now_us / 1e6 - time.monotonic()))

    def _call(self, method, *arguments):
        with self._lock:
            return super()._call(method, *arguments)
