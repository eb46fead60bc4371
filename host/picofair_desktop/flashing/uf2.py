"""UF2 images. They are checked, because the chip ignores a wrong or short one without a word."""

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from picofair_desktop import outputs
from picofair_desktop.flashing import picos
from picofair_portable.errors import PicofairError

_BLOCK = struct.Struct("<8I256s220sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
_PAGE, _SECTOR = 256, 4096  # flash is written by the one, and erased by the other
_LITTLEFS = b"\xf0\x0f\xff\xf7littlefs"  # four bytes into a file system's first block
# The SDK's "binary info" on a block device that is MicroPython's, and that may be written to.
_FILE_AREA = re.compile(rb"\x07\x00MP...\x10(...\x10....)\x00{4}\x03\x00", re.DOTALL)
LARGEST = 32 * 1024 * 1024  # either chip addresses 16 MB of flash, and UF2 doubles that
_MARK = b"Picofair"  # in a block's padding, which no boot ROM reads
OURS = outputs.Kind("an image that Picofair made", rb"(?s)UF2\n(.{512})*.{284}" + _MARK)


@dataclass(frozen=True)
class Image:
    name: str
    data: bytes
    chip: str
    pico: picos.Pico | None  # the board that it says it is for, if that is one of the four

    @property
    def version(self) -> tuple[int, ...] | None:
        """Return its MicroPython's version, if the image has one."""
        banner = re.search(rb"MicroPython v(\d+)\.(\d+)", self._program())
        return tuple(map(int, banner.groups())) if banner else None

    @property
    def file_area(self) -> range | None:
        """Return where its MicroPython keeps files. A custom build may not use the usual place."""
        if declared := _FILE_AREA.search(self._program()):
            start, size = struct.unpack("<2I", declared[1])
            return range(start, start + size)
        return self.pico.file_area if self.pico else None

    @property
    def holds_files(self) -> bool:
        return self._files_start() is not None

    def sparing_files(self) -> "Image":
        """Return its MicroPython alone, which leaves a board's files as they are."""
        image = self
        if (start := self._files_start()) is not None:
            image = self._with_pages({at: page for at, page in self.pages().items() if at < start})
        return image._with_lone_block_moved()

    def adding(self, sectors: Mapping[int, bytes]) -> "Image":
        """Return this image, and these sectors of flash too, by address."""
        return self._with_pages(
            self.pages()
            | {
                address + offset: sector[offset : offset + _PAGE]
                for address, sector in sectors.items()
                for offset in range(0, _SECTOR, _PAGE)
            }
        )

    def pages(self) -> dict[int, bytes]:
        """Return what it writes to flash, by address."""
        return {block.address: block.page for block in _blocks(self.data) if block.chip}

    def _program(self) -> bytes:
        return b"".join(self.pages().values())

    def _files_start(self) -> int | None:
        pages = self.pages()
        starts = [at for at in pages if at % _SECTOR == 0 and pages[at].startswith(_LITTLEFS, 4)]
        return min(starts, default=None)

    def _with_lone_block_moved(self) -> "Image":
        """Return the image with an RP2350's lone block moved.

        An RP2350's lone block (erratum E10) is aimed at the end of 16 MB, and erases its sector.

        On less flash that wraps onto the last block of the files, so aim it just past the program.
        """
        if not (area := self.file_area):
            return self
        spare = min((max(self.pages()) // _SECTOR + 1) * _SECTOR, area.start - _SECTOR)
        data = [block.data if block.chip else block.aimed(spare) for block in _blocks(self.data)]
        return Image(self.name, b"".join(data), self.chip, self.pico)

    def _with_pages(self, pages: Mapping[int, bytes]) -> "Image":
        """Return an image of these pages in one numbered run, as a board restarts after one.

        Every sector is whole: an RP2040 erases at each 16th block, whatever its address (E14).
        """
        blocks = _blocks(self.data)
        family = next(block.family for block in blocks if block.chip)
        sectors = sorted({at - at % _SECTOR for at in pages})
        addresses = [sector + offset for sector in sectors for offset in range(0, _SECTOR, _PAGE)]
        # These stay first: an RP2350's lone block erases a sector, which a later block may fill.
        data = [block.data for block in blocks if not block.chip]
        for number, at in enumerate(addresses):
            header = (*_MAGIC[:2], _HAS_FAMILY, at, _PAGE, number, len(addresses), family)
            data.append(_BLOCK.pack(*header, pages.get(at, b"\xff" * _PAGE), _MARK, _MAGIC[2]))
        return Image(self.name, b"".join(data), self.chip, self.pico)


class _Block:
    def __init__(self, data: bytes) -> None:
        self.data = data
        first, second, flags, self.address, _size, *fields, _padding, last = _BLOCK.unpack(data)
        self.number, self.count, self.family, self.page = fields
        self.sound = (first, second, last) == _MAGIC
        # Other families ride along: an RP2350 image may begin with a lone "absolute" block.
        self.chip = _CHIPS.get(self.family) if flags & _HAS_FAMILY else None

    def aimed(self, address: int) -> bytes:
        return self.data[:12] + struct.pack("<I", address) + self.data[16:]


def read(path: Path) -> Image:
    with path.open("rb") as file:
        return parse(file.read(LARGEST + 1), path.name)


def parse(data: bytes, name: str) -> Image:
    """Read a whole image for an RP2040 or an RP2350. Anything else is refused."""
    if not data.startswith(b"UF2\n") or len(data) > LARGEST:
        raise PicofairError(f"{name} is not a UF2 image; get one from micropython.org/download")
    damaged = PicofairError(f"{name} is cut short or damaged; download it again")
    if len(data) % _BLOCK.size:
        raise damaged
    blocks = _blocks(data)
    if not all(block.sound for block in blocks):
        raise damaged
    run = sorted((block.number, block.count, block.chip) for block in blocks if block.chip)
    if not run:
        raise PicofairError(f"{name} holds no program for a Pico; check which file you downloaded")
    chip = run[0][2]
    if run != [(number, len(run), chip) for number in range(len(run))]:
        raise damaged
    program = b"".join(block.page for block in blocks if block.chip)
    board = re.search(rb"Raspberry Pi Pico[ 2W]* with RP\d+", program)
    return Image(name, data, chip, picos.named(board[0].decode()) if board else None)


def _blocks(data: bytes) -> list[_Block]:
    return [_Block(data[at : at + _BLOCK.size]) for at in range(0, len(data), _BLOCK.size)]
