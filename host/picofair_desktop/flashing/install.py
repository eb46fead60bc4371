"""Installing our files on one board that runs MicroPython.

Each file arrives under another name, is checked there, and is then renamed, which littlefs does
all at once. main.py goes last. So a pulled cable leaves nothing that a second run cannot mend.
"""

import base64
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from picofair_desktop.flashing import causes, picos, plan, prompt, remote, room
from picofair_desktop.flashing.bundle import MAIN
from picofair_desktop.flashing.greeting import Identity
from picofair_portable.errors import PicofairError

BOOTING = 20.0  # seconds that a boot.py may take
CIRCUITPYTHON = (
    "it runs CircuitPython, and MicroPython will erase its files; copy them off its CIRCUITPY "
    "drive, plug it in again with BOOTSEL held, and run `picofair flash`"
)
# This much runs on every version of MicroPython, and on CircuitPython. The new path is so that
# nobody's json.py or time.py is imported, by us or by mpremote.
_WHO = """import sys
sys.path[:] = ['.frozen']
import json, os
i = sys.implementation
print('picofair:' + json.dumps([i.name, list(i.version[:3]), os.uname().machine]))"""


@dataclass(frozen=True)
class Found:
    """A Pico that is stopped at MicroPython's prompt."""

    identity: Identity
    version: tuple[int, ...]
    chip: str
    pico: picos.Pico | None  # as its firmware has it
    contents: plan.Contents | None  # None if its MicroPython is too old for us

    @property
    def port(self) -> str:
        return self.identity.port

    def __str__(self) -> str:
        version = ".".join(map(str, self.version))
        board = f"a {self.pico.title}" if self.pico else f"an {self.chip} board"
        return f"{board} with MicroPython {version}"


def survey(port: str, files: dict[str, bytes]) -> Found:
    """Stop the board, and see what it is and what it holds. Nothing is written."""
    with prompt.at(port) as board:
        board.interrupt()
        if b"Adafruit CircuitPython" in board.heard:
            raise PicofairError(CIRCUITPYTHON)
        if not board.reboot(BOOTING, with_main=False):  # a reset would then lock us out
            raise PicofairError(causes.endless_boot(port, board.heard))
    wanted = plan.folders_of(files) + [path for path in files if not path.startswith("/lib/")]
    mark = files[MAIN].splitlines()[0]
    helpers = Path(__file__).with_name("on_board.py").read_text("utf-8")
    suits_us = f"i.name == 'micropython' and i.version >= {picos.OLDEST} and sys.platform == 'rp2'"
    scripts = [
        f"{_WHO}\nassert {suits_us}",
        f"{helpers}\nstop_watchdog()\nsurvey({wanted!r}, {mark!r})",
    ]
    answers = remote.run(port, scripts)
    name, version, machine = next(answers)
    try:
        *entries, (marked, block_size, free_blocks) = answers
    except remote.BoardError as error:
        if error.cause.rstrip(":") != "AssertionError":
            raise
        contents = None
    else:
        sizes = {path: size for path, size, _ in entries if size is not None}
        digests = {path: digest for path, _, digest in entries if digest}
        folders = {path for path, size, _ in entries if size is None}
        contents = plan.Contents(sizes, digests, folders, marked, block_size, free_blocks)
    if name == "circuitpython":
        raise PicofairError(CIRCUITPYTHON)
    chip = re.search("|".join(picos.CHIPS), machine)
    if not chip:
        raise PicofairError(f"this is not a Pico, but '{machine}'; check --port")
    return Found(Identity.of(port), tuple(version), chip[0], picos.named(machine), contents)


def prepare(files: dict[str, bytes], contents: plan.Contents) -> plan.Plan:
    """The changes to make, if there is room for them."""
    changes = plan.make(files, contents)
    if (short := room.needed(changes, contents) - contents.free_blocks) > 0:
        raise _full(f"about {math.ceil(short * contents.block_size / 1024)} KB")
    return changes


def install(port: str, changes: plan.Plan, sent: Callable[[int, str], None]) -> None:
    """Change a board that was just surveyed, and reset it. `sent` hears of each file."""
    try:
        answers = remote.run(port, list(_scripts(changes)), then="reset")
        for count, (path,) in enumerate(answers, 1):
            sent(count, path)
    except remote.BoardError as error:
        if re.search(r"OSError: (\[Errno )?28\b", error.cause):
            raise _full("some room") from error
        raise


def enter_bootloader(port: str) -> None:
    """Restart in BOOTSEL mode. MicroPython does not answer the usual 1200-baud signal."""
    list(remote.run(port, [], then="bootloader"))


def _scripts(changes: plan.Plan) -> Iterator[str]:
    steps = [f"os.remove({path!r})" for path in changes.delete]
    moves = {old: f"os.rename({old!r}, {new!r})" for old, new in changes.set_aside.items()}
    # Someone's main.py or game stays until ours is ready, so that it still runs if we give up.
    make_way = {path: moves.pop(path, "") for path in changes.send}
    steps += [*moves.values(), *(f"os.mkdir({folder!r})" for folder in changes.create)]
    yield from steps
    for path, data in changes.send.items():
        part = path + plan.PART
        chunks = [data[at : at + plan.CHUNK] for at in range(0, len(data) or 1, plan.CHUNK)]
        *first, last = [
            f"write({part!r}, '{'ab' if number else 'wb'}', {base64.b64encode(chunk)!r})"
            for number, chunk in enumerate(chunks)
        ]
        yield from first
        yield "\n".join(
            [
                last,
                f"check({part!r}, '{plan.digest(data)}')",
                make_way[path],
                f"os.rename({part!r}, {path!r})",
                f"answer({path!r})",
            ]
        )


def _full(amount: str) -> PicofairError:
    return PicofairError(
        f"the board's flash is full; free {amount} by deleting files with Thonny or "
        "`mpremote rm`, and run the same command"
    )
