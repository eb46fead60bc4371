"""The WS2812 driver's loops. Viper has no `-> None`, hence `-> object`."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    ptr8 = bytearray
    ptr16 = array[int]
    ptr32 = array[int]


@micropython.viper
def count_channels(pixels: ptr8, count: int) -> int:
    """Count the red, green and blue dies that are lit."""
    lit = 0
    for at in range(count):
        colour = pixels[at]
        if colour:
            lit += (colour & 1) + (colour >> 1 & 1) + (colour >> 2 & 1)
    return lit


@micropython.viper
def pack_words(pixels: ptr8, count: int, table: ptr16, palette: ptr32, words: ptr32) -> object:
    for at in range(count):
        words[table[at]] = palette[pixels[at] & 7] << 8  # PIO sends the top 24 bits
    return None
