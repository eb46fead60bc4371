"""Tries a game on the chip, when it needs more of a Pico than the emulator has."""

import re
from collections.abc import Mapping
from pathlib import Path

from picofair import LEFT, RIGHT, THRUST, settings
from picofair_desktop.chip.board import ChipBoard, booted
from picofair_desktop.chip.pico import micropython
from picofair_desktop.chip.process import CrashError
from picofair_portable.errors import PicofairError

_ROUNDS = 3
_STUCK_SECONDS = 8  # a board restarts itself sooner than this, and then says why
# These need a radio, a second core, or a part at the other end of a wire.
_NOT_EMULATED = re.compile(
    rb"^[^#\n]*?\b((?:Soft)?(?:I2C|SPI)|I2S|UART|time_pulse_us|_thread|network|socket|bluetooth"
    rb"|onewire|dht)\b",
    re.MULTILINE,
)
_ALWAYS_FAULTS = ("SyntaxError", "IndentationError", "NameError")  # whatever is plugged in


def try_on_chip(files: Mapping[str, bytes], name: str, firmware: Path | None) -> str | None:
    """Return what goes wrong in a game, with its line, or None. `files` are by board path.

    A PicofairError says why the game could not be tried.
    """
    with booted(micropython(firmware), files, settings.read({})) as board:
        board.echoes = False
        error = _play(board, name)
    lacking = _NOT_EMULATED.search(b"\n".join(files.values()))
    if error and lacking and not error.splitlines()[-1].startswith(_ALWAYS_FAULTS):
        raise PicofairError(
            f"it uses {lacking[1].decode()}, and the emulated chip has nothing there to answer "
            f"({error.splitlines()[-1]})"
        )
    return error


def _play(board: ChipBoard, name: str) -> str | None:
    board.timeout = _STUCK_SECONDS
    if name not in board.state["items"]:
        raise PicofairError(f"the chip's menu has no game called {name}")
    try:
        board.start(name, 0)
        for button in (LEFT, RIGHT, THRUST) * _ROUNDS:  # a game need not expect any other
            if board.state["result"] is None and not board.error:
                board.tap(button)
                board.wait(0.25)
        board.ask("ping")
    except CrashError:
        raise
    except PicofairError:  # no answer
        return _without_console_frames(board.error or "The game stopped the board")
    return board.error and _without_console_frames(board.error)


def _without_console_frames(traceback: str) -> str:
    """Return a traceback without the console's own frames, which are of no use to a student."""
    lines = traceback.strip().splitlines()
    shown = [
        line
        for line in lines
        if not re.match(r'Traceback| +File "(/lib/)?picofair(_pico)?[/."]', line)
    ]
    return "\n".join(line.strip() for line in shown)
