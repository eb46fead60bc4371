"""The emulated RP2040 as a Board: mirrored in chip time, with real pins and decoded LEDs."""

import functools

from picofair import panels, settings, stored
from picofair_desktop.boards.linked import LinkedBoard
from picofair_desktop.boards.picture import Picture
from picofair_desktop.flashing import bundle
from picofair_portable.emulator.circuit import Circuit
from rigs.chip import Chip, image

_built = functools.cache(bundle.build)


def flashed_chip(files=None, **changes):
    """A chip at power-on with Picofair on it, and these changes to its settings."""
    files = _built() | (files or {})
    if changes:
        files["/picofair-settings.txt"] = stored.dump(list(changes.items()))
    return Chip(image(), files=files)


class ChipBoard(LinkedBoard):
    """`picture` is what the mirror shows, and `leds` is what the panel does."""

    def __init__(self, chip, **wiring):
        self.chip = chip
        self.mirroring = True
        self.output = bytearray()  # everything that has come over USB
        self.circuit = Circuit(settings.read(wiring))
        self.on_latch = lambda: None
        super().__init__()
        pins = self.circuit.wiring
        bus = panels.chip(pins["panel"]).bus
        if bus == panels.SPI:
            chip.on_spi(self._latch_max7219, pins["cs_pin"])
        elif bus == panels.ONE_WIRE:
            chip.on_ws2812(self._latch_ws2812, pins["din_pin"])
        else:
            chip.on_i2c(self._latch_i2c)
            chip.plug_i2c(self.circuit.leds.address)

    @property
    def leds(self):
        return Picture(*panels.size(self.circuit.wiring["panel"]), self.circuit.pixels())

    def switch(self, button, closed, after_us=0):
        """Move a real button's contacts."""
        gpio = self.circuit.wiring[f"{button}_pin"]
        if after_us:
            self.chip.at(after_us, lambda: self.chip.set_pin(gpio, closed))
        else:
            self.chip.set_pin(gpio, closed)

    def wait(self, seconds):
        for _ in range(round(seconds * 1000)):  # USB's own frames are a millisecond apart
            self.chip.run(1)
            data = self.chip.receive()
            self.output += data
            if self.mirroring:
                self._receive(data)

    def wait_for(self, condition, seconds):
        for _ in range(round(seconds * 1000)):
            if condition():
                return
            self.wait(0.001)
        raise AssertionError(f"still waiting after {seconds} s: {bytes(self.output[-600:])}")

    def close(self):
        self.mirroring = False

    def _send(self, data):
        self.chip.send(data)

    def _now(self):
        return self.chip.now_us / 1e6

    def _latch_max7219(self, data):
        self.circuit.leds.shift(data)
        self.circuit.leds.latch()
        self.on_latch()

    def _latch_ws2812(self, data):
        self.circuit.leds.receive(data)
        self.on_latch()

    def _latch_i2c(self, _address, data, _acknowledged):
        if data:
            self.circuit.leds.write(data)
            self.on_latch()
