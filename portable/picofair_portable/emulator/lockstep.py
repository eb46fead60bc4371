"""The emulator on MicroPython, as Node and the page call it: all that goes in or out is JSON."""

from __future__ import annotations

import binascii
import gc
import os

from picofair import stored
from picofair_portable.emulator.emulator import Emulator
from picofair_portable.emulator.merging import LIBRARY, PIECE_BYTES, SCORES, SETTINGS
from picofair_portable.emulator.playback import in_hex
from picofair_portable.interpreter.on_micropython import MicroPython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.types import Event, Flash, Input, Outputs, StepResult

_FOLDER = 0x4000
_FILES_MS = 250  # how often to look for files that a game has written, and to measure the heap

board: Emulator
prints_are_events = False  # and not `printed`, as the page rewinds them frame by frame
_checksums: dict[str, int | None] = {}  # of the board's files, as last reported
_reported_ms, _reported_scores = 0, ""  # when that was, and the board's scores then
_is_collected = False  # this build does that only between calls


def append_to_file(path: str, piece: str | None) -> None:
    """Add some bytes, in hex, to one of the board's files. With None, make a folder."""
    if piece is None:
        os.mkdir(path)
    else:
        with open(path, "ab") as file:
            file.write(bytes.fromhex(piece))


def read_file(path: str, start: int, count: int = PIECE_BYTES) -> str:
    """Return a piece of one of the board's files, in hex. It is empty at the end."""
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(count).hex()


def power_on(files: Flash, *arguments: Any) -> str | None:
    """Start a board with these files, and `Emulator`'s arguments. Return any refusal."""
    global board, _checksums
    for path in sorted(files):
        append_to_file(path, files[path])
    _checksums = _checksums_in("", [])
    try:
        board = Emulator(MicroPython(), *arguments)
    except ValueError as error:
        return str(error)
    collect_garbage()
    return None


def step(
    ms: int,
    inputs: list[Input],
    listening: bool,
    overhead: Callable[[], int] = int,
    may_collect: bool = True,
) -> StepResult:
    """Do as `Emulator.step` does, and return all that the board then shows.

    `overhead` gives the bytes of the heap that the caller holds. Unless it `may_collect`, the
    caller must call `collect_garbage` whenever the result `has_garbage`.
    """
    global _is_collected, _reported_ms
    events: list[Event] = []
    board.listener = listener(events) if listening else None
    if _is_collected:
        board.measure_heap(overhead)
    reply = board.step(ms, inputs)
    _note_prints(events)
    result: StepResult = outputs()  # type: ignore[assignment]  # the rest is added here
    result["reply"], result["events"] = reply, [in_hex(event) for event in events]
    result["usb"] = board.circuit.from_board.decode()
    board.circuit.from_board[:] = b""
    has_scored = repr(result["scores"]) != _reported_scores
    is_due = has_scored or board.circuit.now - _reported_ms >= _FILES_MS
    if is_due:
        _reported_ms = board.circuit.now
    if is_due or inputs:
        _report_files(result)
    _is_collected = False
    result["has_garbage"] = is_due or any(name != "switch" for name, *_ in inputs)
    if may_collect and result["has_garbage"]:
        collect_garbage()
    return result


def collect_garbage() -> None:
    """Have the heap collected as this call ends, so that the next step can measure it."""
    global _is_collected
    gc.collect()
    _is_collected = True


def listener(events: list[Event]) -> Callable[[Event], None]:
    """Return a listener that adds each event to a list, after whatever was printed before it."""

    def hear(event: Event) -> None:
        _note_prints(events)
        events.append(event)

    return hear


def _note_prints(events: list[Event]) -> None:
    if prints_are_events and (text := board.games.printed.take()):
        events.append(["print", board.console.frame, text])


def outputs() -> Outputs:
    """Return all that the board shows."""
    read = board.read
    width, height, pixels = read("picture")
    return {
        "picture": (width, height, pixels.hex()),
        "state": read("state"),
        "settings": read("settings"),
        "scores": read("scores"),
        "error": read("error"),
        "fault": read("fault"),
        "tone": read("tone"),
        "frame": read("frame"),
        "playback": read("playback"),
        "printed": read("printed"),
        "meter": read("meter"),
        "hardware": read("hardware"),
    }


def reported_files() -> Flash:
    """Return the board's settings file and its scores file, if it has them."""
    present = [f"/{name}" for name in os.listdir("/")]
    paths = [path for path in (SETTINGS, SCORES) if path in present and not _is_folder(path)]
    return {path: read_file(path, 0, stored.MAX_BYTES + 1) for path in paths}


def read(what: str) -> Any:
    return between_steps().read(what)


def between_steps() -> Emulator:
    """Return the board for other work, and skip the next measurement, which would count that."""
    global _is_collected
    _is_collected = False
    return board


def _report_files(result: StepResult) -> None:
    global _checksums, _reported_scores
    _reported_scores = repr(result["scores"])
    checksums = _checksums_in("", board.games.folder.paths)
    if checksums != _checksums:
        result["checksums"] = _checksums = checksums
        result["files"] = reported_files()


def _checksums_in(folder: str, skipped: list[str]) -> dict[str, int | None]:
    """Return the CRC-32 of each file below a folder, and None for each folder."""
    checksums: dict[str, int | None] = {}
    for name in os.listdir(folder or "/"):
        path = f"{folder}/{name}"
        if path in skipped or path == LIBRARY:
            continue
        if _is_folder(path):
            checksums[path] = None
            checksums.update(_checksums_in(path, skipped))
        else:
            checksums[path] = _checksum(path)
    return checksums


def _is_folder(path: str) -> bool:
    return bool(os.stat(path)[0] & _FOLDER)


def _checksum(path: str) -> int:
    checksum, buffer = 0, memoryview(bytearray(4096))
    with open(path, "rb") as file:
        while count := file.readinto(buffer):
            checksum = binascii.crc32(buffer[:count], checksum)
    return checksum
