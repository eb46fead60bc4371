"""A Pico's file system, littlefs 2.1, written as its SPEC.md lays out.

The library for this is in C, and has no wheel for the newest Python. Writing each thing once, on
blank flash, needs little of it. The tests read what this writes with MicroPython's own littlefs.
"""

import struct
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from picofair_portable.errors import PicofairError

BLOCK_SIZE = 4096
_SPARE_BLOCKS = 4  # for the board to save its settings and scores in
_MOST_INLINE = BLOCK_SIZE // 8  # a file this small is kept in its folder's block
_MOST_LISTED = BLOCK_SIZE // 2  # the rest of a folder's block is left for changes
_VERSION = 0x0002_0001
_LIMITS = (255, 0x7FFF_FFFF, 1022)  # on a name, a file and an attribute

# The types of tag: what an entry is, where its contents are, which block is next, and a checksum.
_FILE, _FOLDER, _SUPERBLOCK = 0x001, 0x002, 0x0FF
_IN_PAIR, _INLINE, _IN_SKIP_LIST = 0x200, 0x201, 0x202
_NEXT_FOLDER, _SAME_FOLDER, _CHECKSUM = 0x600, 0x601, 0x500
_NO_ENTRY = 0x3FF
_ONES = 0xFFFF_FFFF


class _Entry(NamedTuple):
    kind: int
    name: bytes
    place: int
    contents: bytes


def pack(files: Mapping[str, bytes], size: int) -> dict[int, bytes]:
    """Return the blocks of a file system of `size` bytes, by offset. Others may hold anything."""
    disk = _Disk()
    root = PurePosixPath("/")
    paths = {root / path: data for path, data in files.items()}
    folders = sorted({root, *(folder for path in paths for folder in path.parents)})
    pairs = {folder: disk.new_pair() for folder in folders}
    listings: dict[PurePosixPath, list[_Entry]] = {folder: [] for folder in folders}
    for folder in folders[1:]:
        entry = _Entry(_FOLDER, folder.name.encode(), _IN_PAIR, _both(pairs[folder]))
        listings[folder.parent].append(entry)
    for path, data in paths.items():
        listings[path.parent].append(_Entry(_FILE, path.name.encode(), *disk.store(data)))
    for listing in listings.values():
        listing.sort(key=lambda entry: entry.name + b"\xff")  # littlefs puts "ab" before "a"
    geometry = struct.pack("<6I", _VERSION, BLOCK_SIZE, size // BLOCK_SIZE, *_LIMITS)
    listings[root].insert(0, _Entry(_SUPERBLOCK, b"littlefs", _INLINE, geometry))
    for folder, following in zip(folders, [*folders[1:], None], strict=True):
        disk.write_folder(pairs[folder], listings[folder], pairs[following] if following else None)
    if len(disk.blocks) + _SPARE_BLOCKS > size // BLOCK_SIZE:
        raise PicofairError(
            f"the files do not fit in the board's {size // 1024} KB; leave some out"
        )
    return {
        at * BLOCK_SIZE: block.ljust(BLOCK_SIZE, b"\xff") for at, block in enumerate(disk.blocks)
    }


class _Disk:
    def __init__(self) -> None:
        self.blocks: list[bytes] = []

    def new_pair(self) -> int:
        """Allocate a folder's two blocks. The newer one counts, so the spare one is wiped."""
        self.blocks += [b"", b""]
        return len(self.blocks) - 2

    def store(self, data: bytes) -> tuple[int, bytes]:
        """Store a file's contents.

        Block n of a file begins with the number of block n - k, for each power of two k in n.
        """
        if len(data) <= _MOST_INLINE:
            return _INLINE, data
        first, done = len(self.blocks), 0
        while done < len(data):
            at = len(self.blocks)
            lowest_bit = (at - first) & -(at - first)
            back = [at - 2**power for power in range(lowest_bit.bit_length())]
            room = BLOCK_SIZE - 4 * len(back)
            self.blocks.append(struct.pack(f"<{len(back)}I", *back) + data[done : done + room])
            done += room
        return _IN_SKIP_LIST, struct.pack("<2I", len(self.blocks) - 1, len(data))

    def write_folder(self, pair: int, entries: list[_Entry], following: int | None) -> None:
        """Write a folder's entries.

        A long folder takes several pairs, and all the pairs on a disk form one chain.
        """
        tags: list[tuple[int, int, bytes]] = []
        for kind, name, place, contents in entries:
            if sum(4 + len(data) for _, _, data in tags) + len(name + contents) > _MOST_LISTED:
                more = self.new_pair()
                self.blocks[pair] = _commit([*tags, (_SAME_FOLDER, _NO_ENTRY, _both(more))])
                pair, tags = more, []
            number = len(tags) // 2
            tags += [(kind, number, name), (place, number, contents)]
        if following:
            tags.append((_NEXT_FOLDER, _NO_ENTRY, _both(following)))
        self.blocks[pair] = _commit(tags)


def _both(pair: int) -> bytes:
    return struct.pack("<2I", pair, pair + 1)


def _commit(tags: list[tuple[int, int, bytes]]) -> bytes:
    """Return a folder's block at its first revision. Each tag is stored as a difference."""
    block, last = struct.pack("<I", 1), _ONES
    for kind, number, data in [*tags, (_CHECKSUM, _NO_ENTRY, bytes(4))]:
        tag = kind << 20 | number << 10 | len(data)
        block += struct.pack(">I", tag ^ last) + data
        last = tag
    return block[:-4] + struct.pack("<I", zlib.crc32(block[:-4]) ^ _ONES)
