"""The circuit as a script that imports `machine` finds it: the same parts, just powered on.

The console's drivers go on with a circuit of their own, so neither can upset the other. The buttons
and the knob follow the console's, which are what a recording holds.
"""

from __future__ import annotations

from picofair import panels
from picofair.game import BUTTONS
from picofair.settings import value_of
from picofair_portable.emulator.circuit import LED_GPIO, Circuit
from picofair_portable.emulator.wiring_advice import Usage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair.console import Console
    from picofair.types import Settings
    from picofair_portable.emulator.peripherals import Timer

_FULL = 65535
_HIGHEST_TONE = 20_000  # hertz
_MOST_QUEUED = 8  # handlers, as in MicroPython's scheduler


class ScriptCircuit(Circuit):
    """`clock` gives the script's microseconds, and `spend` hears of those that a bus takes."""

    def __init__(
        self,
        wiring: Settings,
        console: Console,
        clock: Callable[[], int],
        spend: Callable[[int], None],
        on_read: Callable[[], None],
    ) -> None:
        super().__init__(wiring)
        self.usage = Usage()
        self.has_sent = False  # on a bus, since this was last cleared
        self.led = 0  # the Pico's own, in percent
        self.queued: list[tuple[Any, Any]] = []  # each handler, and its argument
        self.timers: list[Timer] = []
        self._console, self._clock, self._spend, self._on_read = console, clock, spend, on_read
        self._buttons = {value_of(wiring, f"{button}_pin"): button for button in BUTTONS}
        self._buttons.pop(None, None)
        self._pressed_at = {button: -1 for button in BUTTONS}
        self._picture: bytes | None = None
        self._burst = self._longest_burst = 0  # bytes between selects: two for each MAX7219
        self._clocked = 1  # bits that were sent to a MAX7219 by hand, after a leading 1
        self.follow_buttons()

    def follow_buttons(self) -> None:
        """Move each button's contacts to match the console's."""
        for gpio in sorted(self._buttons):
            button = self._buttons[gpio]
            before, now = self._pressed_at[button], self._console.pressed_at[button]
            if now != before:
                self._pressed_at[button] = now
                self.switch(gpio, False, self.now)
                self.switch(gpio, now >= 0, self.now)
                self.run_edges()

    def picture(self) -> tuple[int, int, bytes]:
        """Return the whole panel: its columns, its rows and their colours."""
        if self._picture is None:
            self._picture = self.face()
        columns, rows = panels.shape(self.wiring["panel"])
        return columns, rows, self._picture

    def set_mode(self, gpio: int, is_output: bool) -> None:
        super().set_mode(gpio, is_output)
        if is_output:
            self.usage.add("output", gpio)

    def set_pull(self, gpio: int, pull: int | None) -> None:
        super().set_pull(gpio, pull)
        self.usage.pulled_up = self.pulled_up

    def read(self, gpio: int) -> int:
        if not self.is_output[gpio]:
            self.usage.add("input", gpio)
            self._on_read()
            if gpio in self._buttons:
                self._console.watched[self._buttons[gpio]] = True
        return self.level(gpio)

    def read_analogue(self, gpio: int) -> int:
        self.usage.add("analogue", gpio)
        self._on_read()
        is_the_knob = gpio == value_of(self.wiring, "knob_pin")
        return self._console.knob * _FULL // 100 if is_the_knob else 0

    def write(self, gpio: int, level: int) -> None:
        if level != self.written[gpio]:
            self.has_sent = True
        super().write(gpio, level)
        if gpio == LED_GPIO and self.is_output[gpio]:
            self.led = 100 * level

    def pulse(self, gpio: int, hertz: int, duty: int) -> None:
        super().pulse(gpio, hertz if duty < _FULL and hertz <= _HIGHEST_TONE else 0, duty)
        if gpio == LED_GPIO:
            self.led = 100 * duty // _FULL if hertz else 0
        elif duty:
            self.usage.add("pwm", gpio)

    def pin_rose(self, gpio: int) -> None:
        super().pin_rose(gpio)
        wiring = self.wiring
        if self.usage.spi and self.usage.select is None and gpio != LED_GPIO:
            self.usage.select = gpio
        if gpio == self.usage.select:
            self._longest_burst, self._burst = max(self._longest_burst, self._burst), 0
            self.usage.panel = "max7219-8x8" if self._longest_burst == 2 else None
        if self._chip.bus != panels.SPI:
            return
        if gpio == wiring["cs_pin"]:
            self._picture = None
        elif gpio == wiring["clk_pin"] and self.is_output[wiring["din_pin"]]:
            self._clocked = self._clocked << 1 | self.written[wiring["din_pin"]]
            if self._clocked > 255:
                self.leds.shift(bytes([self._clocked & 255]))
                self._clocked = 1

    def clock_out(self, bits: int, hertz: int) -> None:
        self.has_sent = True
        self._spend(bits * 1_000_000 // hertz)

    def spi_write(self, clk: int, din: int, data: bytes, baud: int) -> None:
        self.clock_out(8 * len(data), baud)
        self.usage.spi = clk, din
        self._burst += len(data)
        super().spi_write(clk, din, data, baud)
        self._picture = None

    def pio_write(self, gpio: int, data: bytes) -> None:
        self.usage.strip = gpio, len(data) // 3
        super().pio_write(gpio, data)
        self._picture = None

    def i2c_scan(self, sda: int, scl: int) -> list[int]:
        self.usage.i2c = sda, scl
        return super().i2c_scan(sda, scl)

    def i2c_write(self, sda: int, scl: int, address: int, data: bytes) -> bool:
        self.usage.i2c, self.usage.address = (sda, scl), address
        has_answered = super().i2c_write(sda, scl, address, data)
        if has_answered:
            self._picture = None
            if self._chip.name == "ssd1306":
                self.usage.panel = self.leds.kind_set_up_for()
        return has_answered

    def call_handler(self, handler: Callable[[Any], None], argument: object) -> None:
        if len(self.queued) < _MOST_QUEUED:
            self.queued.append((handler, argument))

    def set_timer(self, timer: Timer, is_running: bool) -> None:
        if timer in self.timers:
            self.timers.remove(timer)
        if is_running:
            timer.due_us = self._clock() + timer.period_us
            self.timers.append(timer)
