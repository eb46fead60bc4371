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

_SEEN = "state settings scores error fault tone frame playback printed meter".split()  # noqa: SIM905
_FOLDER = 0x4000
_FILES_MS = 250  # how often to look for files that a game has written, and to weigh the heap

board: Emulator
prints_are_events = False  # and not `printed`, as the page rewinds them frame by frame
_files: dict[str, str | None] = {}  # as last told
_told: tuple[int, str] = (0, "")  # when that was, and what the board held in memory then
_is_collected = False  # this build does that only between calls


def power_on(files: dict[str, str | None], *arguments: Any) -> str | None:
    """Each file is in hex, and a folder is None. The rest are Emulator's. Returns any refusal."""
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
    _files = _read("", [])
    try:
        board = Emulator(MicroPython(), *arguments)
    except ValueError as error:
        return str(error)
    gc.collect()
    _is_collected = True
    return None


def step(
    ms: int, inputs: list[list[Any]], listening: bool, besides: Callable[[], int] = int
) -> dict[str, Any]:
    """All that `Emulator` shows, with pixels in hex. `files` is there only if they changed.

    `besides` gives the bytes of the heap that the caller holds.
    """
    global _is_collected
    events: list[list[Any]] = []
    board.listener = listener(events) if listening else None
    if _is_collected:
        board.weigh(besides)
    reply = board.step(ms, inputs)
    _note_prints(events)
    seen = dict(look_round(), reply=reply, events=[in_hex(it) for it in events])
    seen["usb"] = board.circuit.from_board.decode()
    board.circuit.from_board[:] = b""
    is_due = board.circuit.now - _told[0] >= _FILES_MS or repr(seen["scores"]) != _told[1]
    if is_due or inputs:
        _tell_files(seen)
    if _is_collected := is_due or any(it[0] != "switch" for it in inputs):
        gc.collect()
    return seen


def listener(events: list[list[Any]]) -> Callable[[list[Any]], None]:
    """Adds each of the board's events to a list, after whatever was printed before it."""

    def hear(event: list[Any]) -> None:
        _note_prints(events)
        events.append(event)

    return hear


def _note_prints(events: list[list[Any]]) -> None:
    if prints_are_events and (text := board.games.printed.take()):
        events.append(["print", board.console.frame, text])


def look_round() -> dict[str, Any]:
    width, height, pixels = board.look("picture")
    return dict({it: board.look(it) for it in _SEEN}, picture=(width, height, pixels.hex()))


def told_files() -> dict[str, str | None]:
    """As they were last told."""
    return _files


def look(what: str) -> Any:
    return borrowed().look(what)


def borrowed() -> Emulator:
    """The board, for work between steps. What that leaves in the heap must not be weighed."""
    global _is_collected
    _is_collected = False
    return board


def _tell_files(seen: dict[str, Any]) -> None:
    global _files, _told
    _told, files = (board.circuit.now, repr(seen["scores"])), _read("", board.games.given)
    if files != _files:
        seen["files"] = _files = files


def _read(folder: str, given: list[str]) -> dict[str, str | None]:
    files: dict[str, str | None] = {}
    for name in os.listdir(folder or "/"):
        path = f"{folder}/{name}"
        if path in given:
            continue
        if not os.stat(path)[0] & _FOLDER:
            with open(path, "rb") as file:
                files[path] = file.read().hex()
        elif path != "/lib":
            files[path] = None
            files.update(_read(path, given))
    return files
