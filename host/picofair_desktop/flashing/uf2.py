"""Checks a UF2 firmware image, because the chip ignores a wrong or short one without a word."""

import struct
from pathlib import Path

from picofair_desktop.errors import PicofairError

_BLOCK = struct.Struct("<8I476xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
LARGEST = 32 * 1024 * 1024  # either chip addresses 16 MB of flash, and UF2 doubles that


def read(path: Path) -> bytes:
    """The file's bytes, or enough of them for `chip_of` to refuse it."""
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def chip_of(image: bytes, name: str) -> str:
    """The chip that a whole image is for: RP2040 or RP2350. Any other image is refused."""
    if not image.startswith(b"UF2\n") or len(image) > LARGEST:
        raise PicofairError(f"{name} is not a UF2 image; get one from micropython.org/download")
    damaged = PicofairError(f"{name} is cut short or damaged; download it again")
    if len(image) % _BLOCK.size:
        raise damaged
    blocks = []
    for first, second, flags, _, _, number, count, family, last in _BLOCK.iter_unpack(image):
        if (first, second, last) != _MAGIC:
            raise damaged
        # Other families ride along: an RP2350 image may begin with a lone "absolute" block.
        if flags & _HAS_FAMILY and family in _CHIPS:
            blocks.append((number, count, _CHIPS[family]))
    if not blocks:
        raise PicofairError(f"{name} holds no program for a Pico; check which file you downloaded")
    chip = blocks[0][2]
    if sorted(blocks) != [(number, len(blocks), chip) for number in range(len(blocks))]:
        raise damaged
    return chip
