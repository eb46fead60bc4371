# mypy: ignore-errors
"""The board's half of the installer: this runs there, from memory."""

import binascii
import hashlib
import json
import os


def answer(*values: object) -> None:
    print("picofair:" + json.dumps(values))


def stop_watchdog() -> None:
    import machine

    # One that the old main.py started would reset the board. This clears its ENABLE bit.
    machine.mem32[0x4005B000 if "RP2040" in os.uname().machine else 0x400DB000] = 1 << 30


def digest(path: str) -> str:
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while data := file.read(1024):
            total.update(data)
    return binascii.hexlify(total.digest()[:8]).decode()


def survey(ours: list) -> None:
    """List what is in / and /lib, and all that is in `ours`. Last, give the free space."""
    waiting, folders = [""], 0
    while waiting:
        folder = waiting.pop()
        for name, kind, _, *size in os.ilistdir(folder or "/"):  # a mount point has no size
            path = folder + "/" + name
            inside = path in ours or folder not in ("", "/lib")
            if kind != 0x4000:
                answer(path, size[0], digest(path) if inside else None)
                continue
            answer(path, None, None)
            folders += len(size)
            if inside or path == "/lib":
                waiting.append(path)
    disk = os.statvfs("/")
    # statvfs counts each folder's two blocks twice, and so can even go below zero.
    answer(disk[0], max(0, disk[3] + 2 * folders))


def read(path: str, most: int) -> None:
    with open(path, "rb") as file:
        while data := file.read(min(most, 512)):
            answer(binascii.hexlify(data).decode())
            most -= len(data)


def search(path: str, words: list) -> None:
    """Answer if the file holds any of the words."""
    text = b""
    with open(path, "rb") as file:
        while data := file.read(1024):
            text = text[-256:] + data
            if any(word in text for word in words):
                answer(path)
                return


def write(part: str, mode: str, text: bytes) -> None:
    try:
        with open(part, mode) as file:
            file.write(binascii.a2b_base64(text))
    except OSError as error:
        os.remove(part)
        raise error


def check(part: str, expected: str) -> None:
    if digest(part) != expected:
        os.remove(part)
        raise ValueError("a file arrived damaged")
