"""The panels' loops, which must run at machine speed.

Viper code is tied to one chip and one MicroPython version, so this file goes to the board as
source, and is kept short because the board compiles it at every start. Viper has no
`-> None`, hence `-> object`.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    ptr8 = bytearray
    ptr32 = array[int]


@micropython.viper
def pack_max7219(pixels: ptr8, table: ptr8, rows: ptr8, chips: int) -> int:
    """Fill in eight rows of (register, bits) pairs. Returns a bit for each row that changed."""
    changed = 0
    for byte in range(chips << 3):
        led, bits = byte << 3, 1
        while bits < 256:  # until that 1 is pushed out: in viper, a `for` takes twice as long
            bits += bits + (pixels[table[led]] + 7 >> 3)
            led += 1
        bits &= 255
        # The first pair of a row travels farthest.
        at = (((byte & 7) + 1) * chips - (byte >> 3) << 1) - 1
        if rows[at] != bits:
            rows[at] = bits
            changed |= 1 << (byte & 7)
    return changed


@micropython.viper
def count_channels(pixels: ptr8, count: int) -> int:
    """How many red, green and blue dies are lit."""
    lit = 0
    for led in range(count):
        colour = pixels[led]
        lit += colour - (colour >> 1) - (colour >> 2)
    return lit


@micropython.viper
def pack_ws2812(pixels: ptr8, table: ptr8, palette: ptr32, words: ptr32, count: int) -> object:
    for led in range(count):
        words[led] = palette[pixels[table[led]] & 7] << 8  # PIO sends the top 24 bits
    return None
