"""A chain of MAX7219 modules. Wire CLK, DIN and CS to the Pico, and VCC to VBUS.

This is the panel that a new board expects, so DIN may well lead to a WS2812 panel instead. That
takes any pulse for a bit, and lights an LED with each 24, at any brightness. So DIN never has 24
pulses without a rest, which makes a WS2812 forget them.
"""

from time import ticks_diff, ticks_us

from machine import SPI, Pin

from picofair import panels
from picofair.settings import block
from picofair_pico.fast_modules import pack_bits, send_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Settings

_DECODE, _INTENSITY, _SCAN_LIMIT, _RUN, _TEST = 0x9, 0xA, 0xB, 0xC, 0xF
# In this order, the junk that a chip wakes up with is never seen.
_REGISTERS = bytes((_TEST, _DECODE, _SCAN_LIMIT, _INTENSITY, 1, 2, 3, 4, 5, 6, 7, 8, _RUN))
BAUD = 4_000_000  # the chip's limit is 10 MHz
_REST_US = 284  # the newest WS2812s need 280
_REST = bytes(BAUD // 8000 * _REST_US // 1000)  # MicroPython 1.23 takes no long int here


class Max7219:
    busy_ms = 0
    error = None  # nothing can be read back

    def __init__(self, settings: "Settings") -> None:
        self._table = bytearray(panels.table(settings["panel"], settings["mapping"]))
        self._leds = len(self._table)
        self._shown = bytearray(self._leds)
        self._chips = chips = self._leds // 64
        self._wires = Pin(settings["clk_pin"]), Pin(settings["din_pin"])
        # SPI claims an input pin too, so it comes first, and any later Pin takes that back.
        spi = SPI(block(settings), BAUD, sck=self._wires[0], mosi=self._wires[1])
        self._write = spi.write
        self._select = Pin(settings["cs_pin"], Pin.OUT, value=1)
        self._message = bytearray(2 * chips)
        self._bus = self._select, self._write, _REST, self._message
        # Eight bytes a chip: its digits, as they should be and as they were sent, and the rest.
        self._digits, self._held = bytearray(8 * chips), bytearray(8 * chips)
        self._controls = bytearray(bytes((0, settings["brightness"], 7, 1, 0, 0, 0, 0)) * chips)
        self._inverse = bytearray(8 * chips)
        self._pulses, self._sent_at = 24, ticks_us()  # begin with a rest
        self._ticks = 0
        for register in _REGISTERS:
            self._rewrite(register)

    def show(self, pixels: bytearray) -> bool:
        """Send the rows that changed. This panel is never too busy, so the answer is True."""
        rows = pack_bits(pixels, self._shown, self._leds, self._table, self._digits)
        if rows:
            self._send(rows, self._digits, self._held)
        return True

    def refresh(self) -> None:
        """Rewrite all 13 registers over 52 frames, as noise can upset any."""
        self._ticks = (self._ticks + 1) % 52
        if not self._ticks & 3:
            self._rewrite(_REGISTERS[self._ticks >> 2])

    def set_brightness(self, brightness: int) -> None:
        self._set(_INTENSITY, brightness)

    def close(self) -> None:
        self._set(_RUN, 0)
        for pin in self._wires:
            pin.init(Pin.OUT, value=0)

    def _set(self, register: int, value: int) -> None:
        for chip in range(self._chips):
            self._controls[8 * chip + register - 9] = value
        self._rewrite(register)

    def _rewrite(self, register: int) -> None:
        values = self._digits if register <= 8 else self._controls
        for at in range(register - 1 & 7, len(values), 8):
            self._inverse[at] = values[at] ^ 255
        self._send(1 << register - 1, values, self._inverse)

    def _send(self, registers: int, values: bytearray, held: bytearray) -> None:
        """Send the values that differ from `held`. `registers` has a bit for each, from 1."""
        # With one more variable, each call would have to borrow heap, which is slow.
        if not 0 <= ticks_diff(ticks_us(), self._sent_at) < _REST_US:
            self._pulses = 0
        self._pulses = send_rows(self._message, values, held, registers, self._pulses, self._bus)
        if self._message[-1] & 1:
            self._write(b"\0")  # in case SPI leaves the wire as its last bit was
        self._sent_at = ticks_us()
