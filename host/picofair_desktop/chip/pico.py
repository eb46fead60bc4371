"""A Pico's pins, buses, flash and USB. Time passes only in `run`, so it repeats to the cycle."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from picofair_desktop.chip.process import Process
from picofair_desktop.flashing import download, filesystem, picos, uf2
from picofair_portable.errors import PicofairError

FLASH_SIZE = 2 * 1024 * 1024  # as flash.js has it
_SECTOR = 4096


def micropython(firmware: Path | None) -> uf2.Image:
    """Return the user's image without any files that it holds, else the official one."""
    image = uf2.read(firmware or download.official_image(picos.PICOS["pico"]))
    area = image.file_area
    if image.chip != "RP2040" or not area or area.stop > picos.FLASH.start + FLASH_SIZE:
        raise PicofairError(
            f"the emulated chip needs MicroPython for a Pico or a Pico W, and {image.name} is not"
        )
    if image.version and image.version < picos.OLDEST:
        raise PicofairError(f"the MicroPython in {image.name} is {picos.TOO_OLD}")
    return image.sparing_files()


class Chip:
    """A Pico at power-on, after the image was dragged onto it.

    Before that its flash was blank, or `flash`. `files`, by path, replace its file system.
    With no `seed` for its source of noise, its random numbers are the same at every start.
    """

    def __init__(
        self,
        image: uf2.Image,
        flash: bytes | None = None,
        files: Mapping[str, bytes] | None = None,
        seed: int | None = None,
    ) -> None:
        from rp2040py.device.bootrom import BOOTROM_B1  # slow to import; rp2040js has none

        contents = bytearray(flash or b"").ljust(FLASH_SIZE, b"\xff")
        if files is not None:
            assert image.file_area
            blocks = filesystem.pack(files, len(image.file_area))
            image = image.adding(
                {image.file_area.start + at: block for at, block in blocks.items()}
            )
        _burn(image, contents)
        self.now_us = 0.0  # a power cycle does not restart it; in a listener, when that happened
        self._received = bytearray()
        self._listeners: dict[str, list[Callable[..., None]]] = defaultdict(list)
        self._listeners["usb"].append(lambda data: self._received.extend(bytes.fromhex(data)))
        self._alarms: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._process = Process()
        self._call("load", BOOTROM_B1, contents.hex(), seed)

    def close(self) -> None:
        self._process.close()

    def run(self, ms: float) -> None:
        end_us = self.now_us + ms * 1000
        while self._alarms and self._alarms[0][0] <= end_us:
            due_us, _, callback = heapq.heappop(self._alarms)
            self._call("runUntil", round(due_us * 1000))
            callback()
        self._call("runUntil", round(end_us * 1000))

    def at(self, delay_us: float, callback: Callable[[], None]) -> None:
        """Call back after that much more chip time."""
        heapq.heappush(self._alarms, (self.now_us + delay_us, next(self._order), callback))

    def power_cycle(self) -> None:
        self._call("powerCycle")

    def flash_image(self) -> bytes:
        return bytes.fromhex(self._call("flash"))

    def tie(self, gpio: int, level: bool | None) -> None:
        """Join a pin to 3V3 (True), to ground (False), or to nothing."""
        self._call("tie", gpio, level)

    def pin(self, gpio: int) -> str:
        """How the chip holds a pin: "Low", "High", "Input", "InputPullUp" or "InputPullDown"."""
        return str(self._call("drive", gpio))

    def hertz(self, gpio: int) -> int:
        """Return the frequency of the PWM on a pin, or 0."""
        return int(self._call("hertz", gpio))

    def send(self, data: bytes) -> None:
        self._call("send", data.hex())

    def receive(self) -> bytes:
        """Return what the chip has sent over USB since the last call.

        What it prints before USB is up, such as its banner, comes with whatever it prints next.
        """
        data = bytes(self._received)
        self._received.clear()
        return data

    def on_flash(self, callback: Callable[[int, bytes], None]) -> None:
        """Call back with the offset and the new contents of each part that is erased or written."""
        self._listeners["flash"].append(lambda at, data: callback(at, bytes.fromhex(data)))

    def on_pin(self, callback: Callable[[str], None], gpio: int) -> None:
        """Call back with each new value of `pin(gpio)`. What SPI and I2C drive is not seen."""
        self._watch("watchPin", gpio, callback)

    def on_spi(self, callback: Callable[[bytes], None], cs: int = 17) -> None:
        """Call back, each time that `cs` rises, with the bytes shifted out while it was low."""
        self._watch("watchSpi", cs, lambda data: callback(bytes.fromhex(data)))

    def on_ws2812(self, callback: Callable[[bytes], None], gpio: int) -> None:
        """Call back with the bytes of each frame that LEDs on this pin would latch."""
        self._watch("watchWs2812", gpio, lambda data: callback(bytes.fromhex(data)))

    def on_i2c(self, callback: Callable[[int, bytes, bool], None]) -> None:
        """Call back as each transfer ends, with (address, bytes written, whether all were taken).

        This hears the two I2C blocks, on any pins. MicroPython bit-bangs `scan` and empty writes,
        so nothing answers those.
        """
        self._listeners["i2c"].append(lambda to, data, ack: callback(to, bytes.fromhex(data), ack))

    def plug_i2c(self, address: int, present: bool = True) -> None:
        """Connect or unplug a part that takes every byte sent to this address, and reads as 0."""
        self._call("plugI2c", address, present)

    def _watch(self, method: str, gpio: int, callback: Callable[..., None]) -> None:
        topic = f"{method} {gpio}"
        if topic not in self._listeners:
            self._call(method, topic, gpio)
        self._listeners[topic].append(callback)

    def _call(self, method: str, *arguments: object) -> Any:
        result, now_ns, events = self._process.call(method, *arguments)
        for at_ns, topic, *details in events:
            self.now_us = at_ns / 1000
            for listener in self._listeners.get(topic, ()):
                listener(*details)
        self.now_us = now_ns / 1000
        return result


def _burn(image: uf2.Image, flash: bytearray) -> None:
    """Write an image to flash, erasing each sector whole before any of its pages is written."""
    pages = {address - picos.FLASH.start: page for address, page in image.pages().items()}
    for sector in {at - at % _SECTOR for at in pages}:
        flash[sector : sector + _SECTOR] = b"\xff" * _SECTOR
    for at, page in pages.items():
        flash[at : at + len(page)] = page
