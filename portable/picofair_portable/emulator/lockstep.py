"""The emulator on MicroPython, as Node and the page call it: all that goes in or out is JSON."""

from __future__ import annotations

import gc
import os

from picofair_portable.emulator.emulator import Emulator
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
_files: Flash = {}  # as last reported
_reported_ms, _reported_scores = 0, ""  # when that was, and the board's scores then
_is_collected = False  # this build does that only between calls


def power_on(files: Flash, *arguments: Any) -> str | None:
    """Start a board with these files, and `Emulator`'s arguments. Return any refusal."""
    global board, _files, _is_collected
    for path in sorted(files):
        data = files[path]
        if (path + "/").startswith("/lib/"):
            continue
        if data is None:
            os.mkdir(path)
        else:
            with open(path, "wb") as file:
                file.write(bytes.fromhex(data))
    _files = _read_folder("", [])
    try:
        board = Emulator(MicroPython(), *arguments)
    except ValueError as error:
        return str(error)
    gc.collect()
    _is_collected = True
    return None


def step(
    ms: int, inputs: list[Input], listening: bool, overhead: Callable[[], int] = int
) -> StepResult:
    """Do as `Emulator.step` does, and return all that the board then shows.

    `overhead` gives the bytes of the heap that the caller holds.
    """
    global _is_collected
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
    if is_due or inputs:
        _report_files(result)
    if _is_collected := is_due or any(name != "switch" for name, *_ in inputs):
        gc.collect()
    return result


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
    }


def reported_files() -> Flash:
    """Return the board's files, as a step last reported them."""
    return _files


def read(what: str) -> Any:
    return between_steps().read(what)


def between_steps() -> Emulator:
    """Return the board for other work, and skip the next measurement, which would count that."""
    global _is_collected
    _is_collected = False
    return board


def _report_files(result: StepResult) -> None:
    global _files, _reported_ms, _reported_scores
    _reported_ms, _reported_scores = board.circuit.now, repr(result["scores"])
    files = _read_folder("", board.games.given)
    if files != _files:
        result["files"] = _files = files


def _read_folder(folder: str, given: list[str]) -> Flash:
    files: Flash = {}
    for name in os.listdir(folder or "/"):
        path = f"{folder}/{name}"
        if path in given:
            continue
        if not os.stat(path)[0] & _FOLDER:
            with open(path, "rb") as file:
                files[path] = file.read().hex()
        elif path != "/lib":
            files[path] = None
            files.update(_read_folder(path, given))
    return files
