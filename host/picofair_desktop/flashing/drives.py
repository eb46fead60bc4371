"""A Pico in BOOTSEL mode: a small USB drive that takes one UF2 image and restarts."""

import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

from picofair_desktop.flashing.uf2 import Image
from picofair_portable.errors import PicofairError

TIMEOUT = 30  # seconds, for a drive or a port to come or go
LABELS = Path("/dev/disk/by-label")  # where Linux lists drives, mounted or not
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}  # by a drive's label, which is its Board-ID too


@dataclass(frozen=True)
class Drive:
    path: Path
    chip: str

    def __str__(self) -> str:
        return str(self.path)


def at(path: Path) -> Drive | None:
    """Return the Pico whose drive is this folder, if it is one."""
    try:
        info = (path / "INFO_UF2.TXT").read_text("ascii", errors="replace")
    except OSError:
        return None
    board = re.search(r"^Board-ID: *(\S+)", info, re.MULTILINE)
    return Drive(path, _CHIPS[board[1]]) if board and board[1] in _CHIPS else None


def find_drives() -> list[Drive]:
    # Only likely drives are opened, because a look at a dead network drive can hang.
    mounts = {
        Path(mount.mountpoint)
        for mount in psutil.disk_partitions(all=True)
        if mount.fstype.lower() in ("fat", "vfat", "msdos")
        or Path(mount.mountpoint).name.startswith(tuple(_CHIPS))
    }
    return [drive for path in sorted(mounts) if (drive := at(path))]


def mount_command() -> str | None:
    """Return the command that mounts a Pico's drive, if the system has seen one."""
    seen = [LABELS / label for label in _CHIPS if (LABELS / label).exists()]
    return f"udisksctl mount -b {seen[0]}" if seen else None


def copy(image: Image, drive: Drive) -> None:
    """Hand over the image, and wait for the board to restart."""
    try:
        file = (drive.path / "firmware.uf2").open("wb")
    except OSError as error:
        raise PicofairError(
            f"cannot write to {drive.path} ({error.strerror}); allow this program to write to it"
        ) from error
    cause = "it did not restart"
    try:
        with file:  # the bytes alone: the drive cannot keep dates or permissions
            file.write(image.data)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:  # usual, as the board restarts the moment that it has the last block
        cause = error.strerror or cause
    if not wait_until(lambda: at(drive.path) is None):
        raise PicofairError(
            f"the board did not take {image.name} ({cause}); "
            "plug it in again with BOOTSEL held, and run the same command"
        )


def wait_until(done: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + TIMEOUT
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
