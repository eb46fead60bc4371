"""The OLED driver's loops. Viper has no `-> None`, hence `-> object`."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr8 = bytearray


@micropython.viper
def mark_pieces(pixels: ptr8, shown: ptr8, at: int, pending: ptr8, first: int) -> object:
    """Update `shown` from `at` pixels, and mark each piece of 8 by 2 that has changed."""
    while at:
        at -= 1
        if pixels[at] != shown[at]:
            if not (pixels[at] and shown[at]):
                pending[first + (at >> 6 << 2) + (at >> 3 & 3)] = 1
            shown[at] = pixels[at]
    return None


@micropython.viper
def pack_piece(shown: ptr8, piece: int, dots: ptr8) -> object:
    """Fill `dots` with a piece, a byte for each column. Pieces off the screen are dark."""
    at = (piece >> 2 << 6) + (piece & 3) * 8
    for x in range(8):
        column = 0
        if piece >= 0 and piece < 16:
            column = (15 if shown[at + x] else 0) | (240 if shown[at + x + 32] else 0)
        dots[4 * x] = dots[4 * x + 1] = dots[4 * x + 2] = dots[4 * x + 3] = column
    return None
