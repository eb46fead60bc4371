"""A Pico on the desk: wired up, on a port for other programs, and with flash that is kept."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from picofair.types import Settings
from picofair_desktop.chip.board import ChipBoard
from picofair_desktop.chip.pico import FLASH_SIZE, Chip
from picofair_desktop.chip.port import Port
from picofair_desktop.flashing import uf2
from picofair_portable.errors import PicofairError

_TURN_SECONDS = 0.002
_LONGEST_STALL = 0.05  # seconds. After a longer one, carry on rather than race


class ServedChip(ChipBoard):
    """A chip whose USB is the port's, so a view has only its LEDs, buzzer and buttons."""

    def __init__(self, chip: Chip, wiring: Settings, port: Port) -> None:
        super().__init__(chip, wiring)
        self.port = port

    @property
    def connected(self) -> bool:
        return True

    @property
    def settings(self) -> Settings:
        return self.circuit.wiring.copy()

    def ask(self, verb: str, *arguments: object) -> Any:
        raise PicofairError("only the buttons are wired here; its port is for other programs")

    def run(self) -> None:
        """Serve in real time, or as near as the computer can, until interrupted."""
        then = time.monotonic()
        while True:
            time.sleep(max(then + _TURN_SECONDS - time.monotonic(), 0))
            now = time.monotonic()
            self.wait(min(now - then, _LONGEST_STALL))
            then = now

    def _turn(self) -> None:
        self.port.turn()

    def _send(self, data: bytes) -> None:
        pass  # the press of a button that is not wired


@contextlib.contextmanager
def served(
    image: uf2.Image, folder: Path, wiring: Settings, seed: int, number: int
) -> Iterator[ServedChip]:
    """Serve a chip. Each write to flash is saved at once, so stopping is like a pulled cable."""
    assert image.file_area
    # A MicroPython that keeps its files elsewhere would wipe these, so it has a flash of its own.
    path = folder / f"flash-{image.file_area.start:x}.bin"
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        try:
            stack.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
        except Timeout:
            raise PicofairError(
                "the chip is being served already; for a second, set PICOFAIR_DATA to a new folder"
            ) from None
        path.touch()
        file = stack.enter_context(path.open("r+b", buffering=0))
        chip = stack.enter_context(
            contextlib.closing(Chip(image, file.read(FLASH_SIZE), seed=seed))
        )
        port = stack.enter_context(contextlib.closing(Port(chip, number)))

        def keep(offset: int, data: bytes) -> None:
            file.seek(offset)
            file.write(data)

        keep(0, chip.flash_image())
        chip.on_flash(keep)
        yield ServedChip(chip, wiring, port)
