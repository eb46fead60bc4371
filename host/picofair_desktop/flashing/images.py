"""Which MicroPython image a board gets: the user's file, else the official one for that board."""

from pathlib import Path

from picofair_desktop.flashing import download, picos, uf2
from picofair_desktop.flashing.picos import Pico
from picofair_portable.errors import PicofairError


class Images:
    """What --board and --firmware ask for. A bad file is refused here, before any board is met."""

    def __init__(self, board: Pico | None, firmware: Path | None) -> None:
        self._own = own = uf2.read(firmware) if firmware else None
        if own and board and (own.chip != board.chip or own.pico not in (None, board)):
            raise PicofairError(
                f"{own.name} is for {f'a {own.pico.title}' if own.pico else f'an {own.chip}'}, "
                f"but --board says {board.title}; change the one that is wrong"
            )
        self.board = board or (own.pico if own else None)
        self.chosen = bool(board or own)

    def check(self, chip: str) -> None:
        """Refuse a choice that was made for the other chip."""
        names = " or ".join(pico.name for pico in _built_on(chip))
        if self._own and self._own.chip != chip:
            raise PicofairError(
                f"{self._own.name} is for an {self._own.chip}, but this board has an {chip}; "
                f"leave out --firmware, or use the image for {names}"
            )
        if self.board and self.board.chip != chip:
            raise PicofairError(
                f"a {self.board.title} has an {self.board.chip}, but this board has an {chip}; "
                f"use --board {names}"
            )

    def for_chip(self, chip: str, count: int) -> uf2.Image:
        """Return the image for `count` boards in BOOTSEL mode. It may ask, and download."""
        self.check(chip)
        if self._own:
            if self._own.holds_files:
                print(
                    f"{self._own.name} holds files too, which would replace all of a board's own. "
                    "Only its MicroPython is used."
                )
            return self._own.sparing_files()
        pico = self.board or _ask(chip, count)
        print(f"Getting MicroPython for the {pico.title}", flush=True)
        return uf2.read(download.official_image(pico)).sparing_files()


def _built_on(chip: str) -> list[Pico]:
    return [pico for pico in picos.PICOS.values() if pico.chip == chip]


def _ask(chip: str, count: int) -> Pico:
    plain, wireless = _built_on(chip)
    print(
        f"In BOOTSEL mode a {plain.title} looks just like a {wireless.title}, and the wrong image "
        "wipes its files.\nA W has a square metal can on it, at the far end from the USB socket."
    )
    subject = "is this" if count == 1 else f"are all {count} (press Ctrl-C if they are mixed)"
    try:
        while True:
            answer = picos.named(input(f"Which {subject}: {plain.name} or {wireless.name}? "))
            if answer and answer.chip == chip:
                return answer
    except EOFError:
        print()
        raise PicofairError(
            f"say which board this is, with --board {plain.name} or --board {wireless.name}"
        ) from None
