# mypy: ignore-errors
"""The Pico's half of a flash: this runs there, from memory."""

import binascii
import hashlib
import json
import os

import machine


def answer(*values: object) -> None:
    print("picofair:" + json.dumps(values))


def stop_watchdog() -> None:
    # One that the old main.py started would reset the board. This clears its ENABLE bit.
    machine.mem32[0x4005B000 if "RP2040" in os.uname().machine else 0x400DB000] = 1 << 30


def digest(path: str) -> str:
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while data := file.read(1024):
            total.update(data)
    return binascii.hexlify(total.digest()[:8]).decode()


def walk(folder: str, wanted: list) -> None:
    for name, kind, _, size in os.ilistdir(folder or "/"):
        path = folder + "/" + name
        ours = folder.startswith("/lib/") or path in wanted
        if kind != 0x4000:
            answer(path, size, digest(path) if ours else None)
        else:
            answer(path, None, None)
            if ours:
                walk(path, wanted)


def survey(wanted: list, mark: bytes) -> None:
    walk("", wanted)
    try:
        with open("/main.py", "rb") as file:
            marked = mark in file.readline(200)
    except OSError:
        marked = False
    disk = os.statvfs("/")
    answer(marked, disk[0], disk[3])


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
