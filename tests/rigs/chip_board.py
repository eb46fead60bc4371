"""The emulated RP2040 as a Board: mirrored in chip time, with real pins and decoded LEDs."""

import functools

from picofair import settings, stored
from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.chip import board
from picofair_desktop.flashing import bundle
from rigs.chip import Chip, image

_built = functools.cache(bundle.build)


def flashed_chip(files=None, **changes):
    """A chip at power-on with Picofair on it, and these changes to its settings."""
    files = _built() | (files or {})
    if changes:
        files["/picofair-settings.txt"] = stored.dump(list(changes.items()))
    return Chip(image(), files=files)


class ChipBoard(board.ChipBoard):
    """`picture` is what the mirror shows, and `leds` is what the panel does.

    `press` goes over the link, and `switch` moves a real button.
    """

    is_virtual = False
    picture, leds = LinkedBoard.picture, board.ChipBoard.picture
    _set_button = LinkedBoard._set_button

    def __init__(self, chip, **wiring):
        self.mirroring = True
        self.output = bytearray()  # everything that has come over USB
        super().__init__(chip, settings.read(wiring))

    def wait_for(self, condition, seconds):
        for _ in range(round(seconds * 1000)):
            if condition():
                return
            self.wait(0.001)
        raise AssertionError(f"still waiting after {seconds} s: {bytes(self.output[-600:])}")

    def close(self):
        self.mirroring = False

    def _read_usb(self, data):
        self.output += data
        if self.mirroring:
            self._receive(data)
