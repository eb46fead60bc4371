"""The link's loops, in viper. They are apart from the panels' so that the logo need not wait."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr8 = bytearray


@micropython.viper
def write_pixels(pixels: ptr8, line: ptr8, at: int, pairs: int, first: int) -> object:
    for pair in range(pairs):
        line[at + pair] = first + (pixels[pair << 1] << 3) + pixels[(pair << 1) + 1]
    return None


@micropython.viper
def write_hex(value: int, line: ptr8, at: int, digits: int) -> bool:
    """Write a number into a line, and say whether it was there already."""
    same = True
    while digits:
        digits -= 1
        letter = (value & 15) + (48 if value & 15 < 10 else 87)
        if line[at + digits] != letter:
            line[at + digits] = letter
            same = False
        value >>= 4
    return same


@micropython.viper
def checksum(line: ptr8, end: int) -> int:
    """CRC-16/CCITT, a byte at a time, of all but the line's first byte."""
    crc = 0xFFFF
    for at in range(1, end):
        top = crc >> 8 ^ line[at]
        top ^= top >> 4
        crc = (crc << 8 ^ top << 12 ^ top << 5 ^ top) & 0xFFFF
    return crc
