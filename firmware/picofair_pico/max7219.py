"""A chain of MAX7219 modules. Wire CLK, DIN and CS to the Pico, and VCC to VBUS."""

from machine import SPI, Pin

from picofair import panels
from picofair.settings import spi_block
from picofair_pico.fast_leds import pack_max7219

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DECODE, _INTENSITY, _SCAN_LIMIT, _RUN, _TEST = 0x9, 0xA, 0xB, 0xC, 0xF
BAUD = 1_000_000  # a tenth of the chip's limit, for long jumper wires and 3.3 V logic


class Max7219:
    def __init__(self, settings: "dict[str, Any]") -> None:
        self._table = panels.table(settings["panel"], settings["mapping"])
        self._chips = chips = len(self._table) // 64
        self._wires = Pin(settings["clk_pin"]), Pin(settings["din_pin"])
        # SPI claims an input pin too, so it comes first, and any later Pin takes that back.
        spi = SPI(spi_block(settings), BAUD, sck=self._wires[0], mosi=self._wires[1])
        self._write = spi.write
        self._select = Pin(settings["cs_pin"], Pin.OUT, value=1)

        self._pairs = bytearray(b"".join([self._to_all(digit + 1, 0) for digit in range(8)]))
        view = memoryview(self._pairs)
        self._rows = [view[2 * chips * digit : 2 * chips * (digit + 1)] for digit in range(8)]
        self._intensity = bytearray(self._to_all(_INTENSITY, settings["brightness"]))
        # In this order, the junk that a chip wakes up with is never seen.
        self._everything: list[Any] = [self._to_all(_TEST, 0), self._to_all(_DECODE, 0)]
        self._everything += [self._to_all(_SCAN_LIMIT, 7), self._intensity]
        self._everything += self._rows + [self._to_all(_RUN, 1)]
        self._ticks = 0
        for message in self._everything:
            self._send(message)

    def show(self, pixels: bytearray) -> bool:
        """Send the rows that changed. This panel is never too busy, so the answer is True."""
        changed = pack_max7219(pixels, self._table, self._pairs, self._chips)
        select, write = self._select, self._write
        for row in self._rows:
            if changed & 1:
                select(0)
                write(row)
                select(1)
            changed >>= 1
        return True

    def tend(self) -> None:
        """Call each frame. Noise can upset any register, so all 13 are rewritten in 52 frames."""
        self._ticks = (self._ticks + 1) % 52
        if not self._ticks & 3:
            self._send(self._everything[self._ticks >> 2])

    def set_brightness(self, brightness: int) -> None:
        self._intensity[:] = self._to_all(_INTENSITY, brightness)
        self._send(self._intensity)

    def close(self) -> None:
        self._send(self._to_all(_RUN, 0))
        for pin in self._wires:
            pin.init(Pin.OUT, value=0)

    def _to_all(self, register: int, value: int) -> bytes:
        return bytes((register, value)) * self._chips

    def _send(self, message: "Any") -> None:
        self._select(0)
        self._write(message)
        self._select(1)
