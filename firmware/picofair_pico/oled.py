"""SSD1306 and SH1106 OLEDs. Wire SDA and SCL, and VCC to 3V3.

They show the 32x8 screen with 4 by 4 dots to a pixel. The glass is sent in pieces of 32 by 8 dots,
each of which takes a millisecond.
"""

from picofair import panels
from picofair_pico.fast_oled import mark_pieces, pack_piece
from picofair_pico.i2c_panel import I2CPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Settings

# A control byte says what follows: commands, one command and another control byte, or dots.
_COMMANDS, _ONE_COMMAND, _DOTS = 0x00, 0x80, 0x40
_LIGHT, _DARK = b"\0\xaf", b"\0\xae"
_PAGE, _COLUMN_HIGH = 0xB0, 0x10


class _Oled(I2CPanel):
    """Drives an OLED. Its messages are the set-up, each piece, and then the command to light up."""

    own_set_up = b""
    first_column = 0

    def __init__(self, settings: "Settings") -> None:
        rows, corner = panels.shape(settings["panel"])[1], settings["mapping"]
        commands = (
            # An SSD1306's charge pump. An SH1106 has no such command, and takes the 0x14 for a
            # column. So either lights up when it is mistaken for the other.
            (0x8D, 0x14),
            (0xA8, rows - 1),  # how many rows the glass has
            (0xDA, 0x12 if rows == 64 else 0x02),  # and whether they alternate between its sides
            (0xD3, 0, 0x40),  # no vertical offset or scroll
            (0xA1 if corner.endswith("left") else 0xA0,),
            (0xC8 if corner.startswith("top") else 0xC0,),
            (0xA4, 0xA6),  # show the memory, and not inverted
            (0x81, _contrast(settings["brightness"])),
        )
        self._set_up = bytearray((_COMMANDS,)) + self.own_set_up + b"".join(map(bytes, commands))
        self._shown = bytearray(256)
        self._above = panels.place(settings["panel"])[1] // 2  # pieces, above the screen
        self._piece = bytearray(bytes((_ONE_COMMAND, 0)) * 3 + bytes((_DOTS,)) + bytes(32))
        self._dots: Any = memoryview(self._piece)[7:]
        super().__init__(settings, rows // 2 + 2)

    def set_picture(self, pixels: bytearray) -> None:
        mark_pieces(pixels, self._shown, len(pixels), self.pending, 1 + self._above)

    def message(self, number: int) -> "bytes | bytearray":
        if number == 0:
            return self._set_up
        if number == len(self.pending) - 1:
            return _LIGHT
        piece, message = number - 1, self._piece
        column = self.first_column + 32 * (piece & 3)
        message[1] = _PAGE | piece >> 2
        message[3] = column & 15
        message[5] = _COLUMN_HIGH | column >> 4
        pack_piece(self._shown, piece - self._above, self._dots)
        return message

    def set_brightness(self, brightness: int) -> None:
        self._set_up[-1] = _contrast(brightness)
        self.pending[0] = 1

    def close(self) -> None:
        self.send(_DARK)
        super().close()


class Ssd1306(_Oled):
    own_set_up = b"\x20\x02\x2e"  # addressing by page, and no scrolling


class Sh1106(_Oled):
    """The SH1106 wakes with its charge pump on, and has addressing by page alone."""

    first_column = 2  # the glass is in the middle of its 132 columns


def _contrast(brightness: int) -> int:
    return 16 * brightness + 15
