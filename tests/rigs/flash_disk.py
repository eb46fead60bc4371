"""A Pico's file system as bytes, and back."""

import subprocess
from pathlib import Path

from picofair_desktop.flashing import filesystem
from rigs import unix_port

_LISTER = Path(__file__).parent / "on_board" / "list_disk.py"


def pack(files, size):
    """Blank flash, with these files put on it as `picofair image` would."""
    image = bytearray(b"\xff" * size)
    for offset, block in filesystem.pack(files, size).items():
        image[offset : offset + len(block)] = block
    return image


def unpack(image):
    """The files, as MicroPython's own littlefs reads them."""
    command = [unix_port.program(), "-X", "heapsize=64M", _LISTER, str(len(image))]
    lines = subprocess.check_output(command, input=bytes(image)).decode().splitlines()
    listed = (map(bytes.fromhex, line.split(" ")) for line in lines)
    return {path.decode(): data for path, data in listed}
