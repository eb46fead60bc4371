"""A Pico's pins, its clock, and the parts that are wired to it."""

from __future__ import annotations

import heapq

from picofair import panels
from picofair_portable.emulator.leds import Ht16k33, Max7219Chain, Ws2812Strip
from picofair_portable.emulator.oleds import Sh1106, Ssd1306

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair.types import Settings

GPIOS, LED_GPIO = 30, 25
_PULL_UP = 1
# Each chip's model, which is made from its panel's columns and rows.
MODELS = {
    "max7219": Max7219Chain,
    "ws2812": Ws2812Strip,
    "ht16k33": Ht16k33,
    "ssd1306": Ssd1306,
    "sh1106": Sh1106,
}


class Circuit:
    """The parts that `wiring` connects. That has the keys of the board's settings."""

    def __init__(self, wiring: Settings) -> None:
        self.now = 0  # milliseconds since power-on
        self.grounded: set[int] = set()  # the pins that a closed button is pulling low
        self.raised: set[int] = set()  # or high
        self.pulled_up: set[int] = set()
        self.driven: set[int] = set()  # the pins that the Pico has ever made outputs
        self.is_output, self.written = bytearray(GPIOS), bytearray(GPIOS)  # by pin
        self.interrupts: dict[int, Callable[[], None]] = {}
        self.tones: dict[int, int] = {}  # the hertz on each PWM pin
        self.analogue: dict[int, int] = {}  # what an ADC reads on a pin, if not half way
        self.to_board, self.from_board = bytearray(), bytearray()  # USB serial
        self.edges: list[tuple[int, int, int, bool]] = []  # a heap of those still to come
        self.before_bus: Callable[[], None] = lambda: None  # called as a bus is set up
        self.idle: Callable[[], None] = lambda: None  # called as the firmware's own loop dozes
        self._scheduled = 0
        self.connect(wiring)

    def connect(self, wiring: Settings) -> None:
        """Swap the parts for new ones, which have only just got power."""
        self.wiring = wiring
        self.plugged = True  # an I2C panel's wires are in
        self._chip = panels.chip(wiring["panel"])
        self._table = panels.table(wiring["panel"], wiring["mapping"])
        leds: Any = MODELS[self._chip.name](*panels.shape(wiring["panel"]))
        if not self._chip.light:
            leds.order = panels.colour_order(wiring)
        self.leds = leds

    def pixels(self) -> bytes:
        """Return the colours that the panel shows of the game's screen, row by row."""
        return self._colours(self._table)

    def face(self) -> bytes:
        """Return the colours of the whole panel, which may be larger."""
        kind = self.wiring["panel"]
        columns, rows = panels.shape(kind)
        return self._colours(panels.leds(kind, self.wiring["mapping"], range(columns), range(rows)))

    def tone(self) -> int:
        gpio = self.wiring["buzzer_pin"]
        return 0 if gpio is None else self.tones.get(gpio, 0)

    def level(self, gpio: int) -> int:
        """Return whether a pin is high."""
        if self.is_output[gpio]:
            return self.written[gpio]
        return int(gpio in self.raised or (gpio in self.pulled_up and gpio not in self.grounded))

    def set_mode(self, gpio: int, is_output: bool) -> None:
        self.is_output[gpio] = is_output
        if is_output:
            self.driven.add(gpio)

    def set_pull(self, gpio: int, pull: int | None) -> None:
        (self.pulled_up.add if pull == _PULL_UP else self.pulled_up.discard)(gpio)
        self.notice(gpio)

    def read(self, gpio: int) -> int:
        """Return a pin's level to a program."""
        return self.level(gpio)

    def read_analogue(self, gpio: int) -> int:
        return self.analogue.get(gpio, 0x8000)

    def write(self, gpio: int, level: int) -> None:
        has_risen = level > self.written[gpio]
        self.written[gpio] = level
        if has_risen and self.is_output[gpio]:
            self.pin_rose(gpio)

    def pulse(self, gpio: int, hertz: int, duty: int) -> None:
        self.tones[gpio] = hertz if duty else 0

    def call_handler(self, handler: Callable[[Any], None], argument: object) -> None:
        handler(argument)

    def set_timer(self, timer: Any, is_running: bool) -> None:
        """The firmware's timer never fires: the emulator has its own guard against stuck games."""

    def clock_out(self, bits: int, hertz: int) -> None:
        """The firmware's transfers take no time."""

    def switch(self, gpio: int, closed: bool, at: int) -> None:
        """Close or open the contacts of a button on this pin, at some time to come."""
        self._scheduled += 1  # keeps edges at one time in order
        heapq.heappush(self.edges, (at, self._scheduled, gpio, closed))

    def run_edges(self) -> None:
        """Make the edges that are due."""
        while self.edges and self.edges[0][0] <= self.now:
            _, _, gpio, closed = heapq.heappop(self.edges)
            self.grounded.discard(gpio)
            self.raised.discard(gpio)
            if closed:
                (self.raised if self.wiring.get("pressed") == "high" else self.grounded).add(gpio)
            self.notice(gpio)

    def notice(self, gpio: int) -> None:
        """Run a pin's interrupt, as its level may have changed."""
        if interrupt := self.interrupts.get(gpio):
            interrupt()

    def spi_write(self, clk: int, din: int, data: bytes, baud: int) -> None:
        if din != self.wiring["din_pin"]:
            return
        if self._chip.bus == panels.ONE_WIRE:
            self.leds.overhear(data, 1_000_000_000 // baud, self.now)
        elif self._chip.bus == panels.SPI and clk == self.wiring["clk_pin"]:
            self.leds.shift(data)

    def pin_rose(self, gpio: int) -> None:
        if gpio == self.wiring["cs_pin"] and self._chip.bus == panels.SPI:
            self.leds.latch()

    def pio_write(self, gpio: int, data: bytes) -> None:
        if gpio == self.wiring["din_pin"] and self._chip.bus == panels.ONE_WIRE:
            self.leds.receive(data)

    def i2c_scan(self, sda: int, scl: int) -> list[int]:
        return [self.leds.address] if self._is_on_i2c(sda, scl) else []

    def i2c_write(self, sda: int, scl: int, address: int, data: bytes) -> bool:
        """Send a transfer, and return whether anything answered."""
        if not self._is_on_i2c(sda, scl) or address != self.leds.address:
            return False
        if data:
            self.leds.write(data)
        return True

    def _is_on_i2c(self, sda: int, scl: int) -> bool:
        wiring = self.wiring
        is_there = self._chip.bus == panels.I2C and self.plugged
        return is_there and sda == wiring["sda_pin"] and scl == wiring["scl_pin"]

    def _colours(self, leds: list[int]) -> bytes:
        return bytes(self.leds.colours(leds) if self.plugged else len(leds))
