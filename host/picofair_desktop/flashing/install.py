"""The portable installer on one board's port, with the cures that a command line has."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from picofair_desktop.boards.ports import Identity
from picofair_desktop.flashing import picos, remote
from picofair_portable.errors import PicofairError
from picofair_portable.installer import diagnosis
from picofair_portable.installer import install as installer
from picofair_portable.installer import survey as surveyor
from picofair_portable.installer.plan import Contents, Plan

if TYPE_CHECKING:
    from picofair_portable.installer.repl import Repl, Task

CIRCUITPYTHON = (
    "it runs CircuitPython, and MicroPython will erase its files; copy them off its CIRCUITPY "
    "drive, plug it in again with BOOTSEL held, and run `picofair flash`"
)


@dataclass(frozen=True)
class Found:
    """A Pico that is stopped at MicroPython's prompt."""

    identity: Identity
    version: tuple[int, ...]
    chip: str
    pico: picos.Pico | None  # as its firmware has it
    contents: Contents | None  # None if its MicroPython is too old for us

    @property
    def port(self) -> str:
        return self.identity.port

    def __str__(self) -> str:
        version = ".".join(map(str, self.version))
        board = f"a {self.pico.title}" if self.pico else f"an {self.chip} board"
        return f"{board} with MicroPython {version}"


def survey(port: str) -> Found:
    """Stop the board, and see what it is and what it holds. Nothing is written."""
    try:
        found = remote.perform(port, lambda board: surveyor.survey(board, picos.OLDEST))
    except surveyor.CircuitPythonError:
        raise PicofairError(CIRCUITPYTHON) from None
    except surveyor.EndlessBootError as error:
        hint = f"mpremote connect {shlex.quote(port)} resume cp :boot.py boot_old.py + rm :boot.py"
        raise PicofairError(f"{error}, but move that file to this computer with `{hint}`") from None
    chip = re.search("|".join(picos.CHIPS), found.machine)
    if not chip:
        raise PicofairError(f"this is not a Pico, but {found.machine!r}; choose another port")
    pico = picos.named(found.machine)
    return Found(Identity.of(port), found.version, chip[0], pico, found.contents)


def prepare(port: str, contents: Contents, order: installer.Order) -> Plan:
    """Return the changes to make to a board that was just surveyed, if there is room for them."""
    return remote.perform(port, lambda board: installer.prepare(board, contents, order))


def install(port: str, plan: Plan, sent: Callable[[int, str], None]) -> None:
    """Make the changes, and reset the board. `sent` is called for each file."""

    def task(board: Repl) -> Task[None]:
        yield from installer.apply(board, plan, sent)
        yield from board.call_last("reset")

    remote.perform(port, task)


def enter_bootloader(port: str) -> None:
    """Restart in BOOTSEL mode. MicroPython does not answer the usual 1200-baud signal."""
    remote.perform(port, lambda board: board.call_last("bootloader"))


def why_silent(port: str | None, contents: Contents) -> str:
    """Explain why no console answered after a reset. `port` is None if the board has none."""
    if port is None:
        return diagnosis.not_back(contents)
    try:
        return remote.perform(port, lambda board: diagnosis.not_running(board, contents))
    except PicofairError as error:
        return f"Picofair could not be heard: {error}"
