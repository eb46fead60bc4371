"""A Pico's file system, littlefs, made on the desktop as MicroPython would make it."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, LittleFSError, UserContext
from littlefs.lfs import LFSConfig

from picofair_portable.errors import PicofairError

BLOCK_SIZE = 4096
_SPARE_BLOCKS = 4  # for the board to save its settings and scores in


class _Flash(UserContext):
    """Notes each block that littlefs looks at, even one that it leaves blank.

    A folder is a pair of blocks, and the one with the higher revision counts. Only one is written
    at first, so whatever a used board still held in the other could take its place.
    """

    def __init__(self, image: bytearray) -> None:
        super().__init__(buffer=image)
        self.needed: set[int] = set()

    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        self.needed.add(block)  # littlefs reads back all that it writes
        return super().read(cfg, block, off, size)


def pack(files: Mapping[str, bytes], size: int) -> dict[int, bytes]:
    """The blocks of a file system of `size` bytes, by offset. The others may hold anything."""
    flash = _Flash(bytearray(b"\xff" * size))
    disk = on(flash)
    full = PicofairError(f"the files do not fit in the board's {size // 1024} KB; leave some out")
    try:
        disk.format()
        disk.mount()
        for path, data in files.items():
            disk.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
            with disk.open(path, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        if error.code == LittleFSError.Error.LFS_ERR_NOSPC:
            raise full from error
        raise
    if disk.used_block_count + _SPARE_BLOCKS > disk.block_count:
        raise full
    disk.unmount()
    offsets = sorted(block * BLOCK_SIZE for block in flash.needed)
    return {offset: bytes(flash.buffer[offset : offset + BLOCK_SIZE]) for offset in offsets}


def on(flash: UserContext) -> LittleFS:
    """littlefs as MicroPython sets it up, not yet mounted."""
    return LittleFS(
        flash,
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(flash.buffer) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        disk_version=0x0002_0001,  # a board erases a later format, as it cannot mount it
    )
