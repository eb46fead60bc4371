"""What a board is, and what it holds. Nothing here writes to it."""

from __future__ import annotations

import json

from picofair_portable.errors import PicofairError
from picofair_portable.installer import diagnosis, repl
from picofair_portable.installer.plan import GAMES, MAIN, PACKAGE_FOLDERS, Contents
from picofair_portable.messages import translated
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.installer.repl import Repl, Task

BOOTING = 20.0  # seconds that a boot.py may take
_ANSWER = "picofair:"
# This much runs on every version of MicroPython, and on CircuitPython. The new path is so that
# nobody's json.py or time.py is imported.
_IDENTIFY = """import sys
sys.path[:] = ['.frozen']
import json, os
i = sys.implementation
print('picofair:' + json.dumps([i.name, list(i.version[:3]), sys.platform, os.uname().machine]))"""
_FREE_MEMORY = """import gc
gc.collect()
print('picofair:[%d]' % gc.mem_free())"""


class CircuitPythonError(PicofairError):
    """The board runs CircuitPython. The caller says how to replace it."""


class EndlessBootError(PicofairError):
    """Its boot.py never ends. Do not reset it, as USB starts only after that."""


class Found:
    """A Pico that is stopped at MicroPython's prompt."""

    def __init__(self, version: tuple[int, ...], machine: str, contents: Contents | None) -> None:
        self.version = version
        self.machine = machine  # as in "Raspberry Pi Pico W with RP2040"
        self.contents = contents  # None if its MicroPython is too old


def survey(board: Repl, oldest: tuple[int, ...]) -> Task[Found]:
    """Stop the board, and find what it is and holds. `oldest` is the least MicroPython."""
    yield from board.interrupt()
    if b"Adafruit CircuitPython" in board.received:
        raise CircuitPythonError
    if not (yield from board.reboot(BOOTING, False)):
        raise EndlessBootError(diagnosis.endless_boot(board.received))
    name, version, platform, machine = (yield from answers(board, _IDENTIFY))[-1]
    if name == "circuitpython":
        raise CircuitPythonError
    if platform != "rp2":
        raise PicofairError(
            translated(
                "this is not a Pico, but '{board}'; choose another port", board=plain(machine)
            )
        )
    if tuple(version) < oldest:
        return Found(tuple(version), machine, None)
    (free_memory,) = (yield from answers(board, _FREE_MEMORY))[-1]  # before we take any of it
    with open(__file__[: -len("survey.py")] + "on_board.py", "rb") as file:
        yield from board.run(file.read().decode() + "\nstop_watchdog()")
    *entries, disk = yield from answers(board, f"survey({PACKAGE_FOLDERS + [GAMES, MAIN]!r})")
    block_size, free_blocks = disk
    contents = Contents(block_size, free_blocks, free_memory)
    for path, size, digest in entries:
        contents.add(path, size, digest)
    return Found(tuple(version), machine, contents)


def read(board: Repl, contents: Contents, path: str, most: int | None = None) -> Task[bytes]:
    """Return a file, or its first `most` bytes. One that is not there is empty."""
    if path not in contents.sizes:
        return b""
    pieces = yield from answers(board, f"read({path!r}, {most or contents.sizes[path]})")
    data = bytes.fromhex("".join(piece for (piece,) in pieces))
    if len(data) != min(most or contents.sizes[path], contents.sizes[path]):
        raise repl.lost()
    return data


def answers(board: Repl, script: str) -> Task[list[Any]]:
    """Run a script and return its answers, without what else the board prints meanwhile."""
    lines = (yield from board.run(script)).split("\n")
    try:
        return [json.loads(line[len(_ANSWER) :]) for line in lines if line.startswith(_ANSWER)]
    except ValueError:
        pass
    raise repl.lost()
