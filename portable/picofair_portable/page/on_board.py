"""A real board's half of sending it a game. This runs there, from memory."""

import binascii
import os

_FOLDER = "/picofair_games"
_PART = _FOLDER + "/sending.picofair-part"  # a game is out of the menu until all of it has come


def begin() -> None:
    if _FOLDER[1:] not in os.listdir("/"):
        os.mkdir(_FOLDER)
    open(_PART, "wb").close()


def add(text: bytes) -> None:
    try:
        with open(_PART, "ab") as file:
            file.write(binascii.a2b_base64(text))
    except OSError:
        os.remove(_PART)
        raise


def finish(name: str, expected: int) -> None:
    """Prints the new name of any other game that was called this."""
    if _checksum(_PART) != expected:
        os.remove(_PART)
        raise ValueError("the file arrived damaged")
    path, taken = f"{_FOLDER}/{name}.py", os.listdir(_FOLDER)
    if f"{name}.py" in taken and _checksum(path) != expected:
        number = 1
        while f"{name}.py.old{number}" in taken:
            number += 1
        os.rename(path, f"{path}.old{number}")
        print(f"{path}.old{number}")
    os.rename(_PART, path)


def _checksum(path: str) -> int:
    total = 0
    with open(path, "rb") as file:
        while data := file.read(1024):
            total = binascii.crc32(data, total)
    return total
