"""The chip as a Board: its LEDs are decoded from the wires, and its buttons are on its pins."""

import math
import sys
import time
from collections.abc import Callable, Mapping

from picofair import panels, settings, stored
from picofair.settings import value_of
from picofair.types import Settings
from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.boards.picture import Picture
from picofair_desktop.chip.pico import Chip
from picofair_desktop.flashing import bundle, uf2
from picofair_portable.emulator.circuit import Circuit
from picofair_portable.emulator.merging import SETTINGS
from picofair_portable.emulator.types import Event
from picofair_portable.errors import PicofairError
from picofair_portable.link.wire import Lines

_EDGE_GAP_US = 12_000  # between a button's moves, so that they are not taken for bounce
_BOOT_SECONDS = 15  # enough to compile all of Picofair, where there is no mpy-cross
_SPEED_SECONDS = 2  # the chip's speed is judged over this long
_SLOW = 0.9


class ChipBoard(LinkedBoard):
    """The emulated chip, with its parts wired as `wiring` says. The rest comes over the link."""

    is_virtual = echoes = True
    # The real seconds that a `wait` may take. A view sets this, so that a slow computer slows the
    # game and not the window.
    longest_wait = math.inf

    def __init__(self, chip: Chip, wiring: Settings) -> None:
        self.chip = chip
        self.circuit = Circuit(wiring)
        self.on_latch: Callable[[], None] = lambda: None
        self._edge_at_us: dict[str, float] = {}  # when each button last moved, or will
        self._spare_us = 0.0
        self._asked = self._dropped = 0.0  # seconds, since the speed was last judged
        self._slowness: str | None = None
        self._frame = 0
        self._unread, self._line = b"", b""  # the starts of a line of USB, and of a printed one
        super().__init__()
        bus = panels.chip(wiring["panel"]).bus
        if bus == panels.SPI:
            chip.on_spi(self._latch_max7219, wiring["cs_pin"])
        elif bus == panels.ONE_WIRE:
            chip.on_ws2812(self._latch_ws2812, wiring["din_pin"])
        else:
            chip.on_i2c(self._latch_i2c)
            chip.plug_i2c(self.circuit.leds.address)

    @property
    def picture(self) -> Picture:
        return Picture(*panels.size(self.circuit.wiring["panel"]), self.circuit.pixels())

    @property
    def tone(self) -> int:
        gpio = self.circuit.wiring["buzzer_pin"]
        return 0 if gpio is None else self.chip.hertz(gpio)

    @property
    def frame(self) -> int:
        return self._frame

    def switch(self, button: str, closed: bool, after_us: float = 0) -> None:
        """Move a button's contacts."""
        wiring = self.circuit.wiring
        gpio = value_of(wiring, f"{button}_pin")
        level = wiring.get("pressed") == "high" if closed else None
        if after_us:
            self.chip.at(after_us, lambda: self.chip.tie(gpio, level))
        else:
            self.chip.tie(gpio, level)

    def wait(self, seconds: float) -> None:
        end_us = self.chip.now_us + self._spare_us + seconds * 1e6
        deadline = time.monotonic() + self.longest_wait
        while end_us - self.chip.now_us >= 500:
            self._turn()
            if time.monotonic() >= deadline:
                self._dropped += max(end_us - self.chip.now_us, 0) / 1e6
                end_us = self.chip.now_us
        self._spare_us = end_us - self.chip.now_us
        self._check_speed(seconds)

    def close(self) -> None:
        self.chip.close()

    def _turn(self) -> None:
        self.chip.run(1)  # USB's own frames are a millisecond apart
        self._read_usb(self.chip.receive())

    def _check_speed(self, seconds: float) -> None:
        self._asked += seconds
        if self._asked >= _SPEED_SECONDS:
            speed, self._asked, self._dropped = 1 - self._dropped / self._asked, 0, 0
            slowness = f"This computer cannot keep up: the chip runs at {speed:.0%} of its speed"
            self._slowness = slowness if speed < _SLOW else None
        if self.connected:  # or the link may have something worse to say
            self.notice = self._slowness

    def _read_usb(self, data: bytes) -> None:
        """Split USB's bytes into the link's lines and printed text, which such a line may cut."""
        self._receive(data)
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            if any(Lines().feed(line + b"\n")):
                self._line += line.rpartition(b"#")[0]
            else:
                text, self._line = (self._line + line).decode(errors="replace").rstrip("\r"), b""
                self._printed.add(text + "\n")
                if self.echoes:
                    sys.stdout.write(text + "\n")

    def _set_button(self, button: str, down: bool) -> None:
        if self.circuit.wiring.get(f"{button}_pin") is None:  # it can still be sent its presses
            super()._set_button(button, down)
            return
        now_us = self.chip.now_us
        at_us = max(now_us, self._edge_at_us.get(button, -math.inf) + _EDGE_GAP_US)
        self._edge_at_us[button] = at_us
        self.switch(button, down, at_us - now_us)

    def _notify(self, event: Event) -> None:
        if event[0] == "picture":
            self._frame = event[1]
        super()._notify(event)

    def _send(self, data: bytes) -> None:
        self.chip.send(data)

    def _now(self) -> float:
        return self.chip.now_us / 1e6

    def _latch_max7219(self, data: bytes) -> None:
        self.circuit.leds.shift(data)
        self.circuit.leds.latch()
        self.on_latch()

    def _latch_ws2812(self, data: bytes) -> None:
        self.circuit.leds.receive(data)
        self.on_latch()

    def _latch_i2c(self, address: int, data: bytes, _acknowledged: bool) -> None:
        if data and address == self.circuit.leds.address:
            self.circuit.leds.write(data)
            self.on_latch()


def booted(
    image: uf2.Image, games: Mapping[str, bytes], wiring: Settings, seed: int | None = None
) -> ChipBoard:
    """Return a new chip with Picofair, these files and these settings, once it is in the menu."""
    files = bundle.build() | dict(games) | {SETTINGS: stored.dump(settings.pairs(wiring))}
    board = ChipBoard(Chip(image, files=files, seed=seed), wiring)
    while not board.connected:
        if board.chip.now_us > _BOOT_SECONDS * 1e6:
            board.close()
            raise PicofairError(f"Picofair did not start on {image.name}; leave out --firmware")
        board.wait(0.02)
    return board
