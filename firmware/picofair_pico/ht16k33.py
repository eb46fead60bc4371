"""An HT16K33 backpack, with one 8x8 module or two. Wire SDA and SCL, and VCC to 3V3."""

from picofair import panels
from picofair_pico.fast_modules import pack_bits
from picofair_pico.i2c_panel import I2CPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Settings

_CLOCK_ON, _ALL_ROWS, _DIMMING, _LIGHT, _STANDBY = b"\x21", b"\xa0", 0xE0, b"\x81", b"\x20"
_DIMMER, _PICTURE = 2, 3  # places among the messages


class Ht16k33(I2CPanel):
    def __init__(self, settings: "Settings") -> None:
        # Its memory has each digit of the first module, and then that digit of the second.
        leds = panels.table(settings["panel"], settings["mapping"])
        self._table = bytearray([(led & 56) << 1 | led >> 6 << 3 | led & 7 for led in leds])
        self._shown = bytearray(len(leds))
        self._dimmer = bytearray((_DIMMING | settings["brightness"],))
        memory = bytearray(17)  # the address 0, and what goes there
        self._digits: Any = memoryview(memory)[1:]
        self._messages = (_CLOCK_ON, _ALL_ROWS, self._dimmer, memory, _LIGHT)
        super().__init__(settings, len(self._messages))

    def set_picture(self, pixels: bytearray) -> None:
        if pack_bits(pixels, self._shown, len(pixels), self._table, self._digits):
            self.pending[_PICTURE] = 1

    def message(self, number: int) -> "bytes | bytearray":
        return self._messages[number]

    def set_brightness(self, brightness: int) -> None:
        self._dimmer[0] = _DIMMING | brightness
        self.pending[_DIMMER] = 1

    def close(self) -> None:
        self.send(_STANDBY)
        super().close()
