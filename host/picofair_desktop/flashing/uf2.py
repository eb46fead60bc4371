"""Checks a UF2 firmware image, because the chip ignores a wrong or short one without a word."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from picofair_desktop.errors import PicofairError
from picofair_desktop.flashing import picos

_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
LARGEST = 32 * 1024 * 1024  # either chip addresses 16 MB of flash, and UF2 doubles that


@dataclass(frozen=True)
class Image:
    name: str
    data: bytes
    chip: str
    pico: picos.Pico | None  # the board that it says it is for, if that is one of the four


def read(path: Path) -> Image:
    with path.open("rb") as file:
        return parse(file.read(LARGEST + 1), path.name)


def parse(data: bytes, name: str) -> Image:
    """A whole image for an RP2040 or an RP2350. Anything else is refused."""
    if not data.startswith(b"UF2\n") or len(data) > LARGEST:
        raise PicofairError(f"{name} is not a UF2 image; get one from micropython.org/download")
    damaged = PicofairError(f"{name} is cut short or damaged; download it again")
    if len(data) % _BLOCK.size:
        raise damaged
    blocks, program = [], bytearray()
    for block in _BLOCK.iter_unpack(data):
        first, second, flags, _address, _size, number, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise damaged
        # Other families ride along: an RP2350 image may begin with a lone "absolute" block.
        if flags & _HAS_FAMILY and family in _CHIPS:
            blocks.append((number, count, _CHIPS[family]))
            program += payload
    if not blocks:
        raise PicofairError(f"{name} holds no program for a Pico; check which file you downloaded")
    chip = blocks[0][2]
    if sorted(blocks) != [(number, len(blocks), chip) for number in range(len(blocks))]:
        raise damaged
    board = re.search(rb"Raspberry Pi Pico[ 2W]* with RP\d+", program)
    return Image(name, data, chip, picos.named(board[0].decode()) if board else None)
