"""Why a board that holds our files does not run them, in words that say what to do."""

import re
import shlex
from dataclasses import dataclass

from picofair_desktop.flashing import greeting, plan, prompt
from picofair_portable.errors import PicofairError
from picofair_portable.stage.readout import plain

BOOT = "/boot.py"
_TRACEBACK = re.compile(r'Traceback \(most recent call last\):\s*((?:File ".*\s*)+)(\S.*)')
_AGAIN = "with Thonny or mpremote, and run the same command"


@dataclass(frozen=True)
class _Traceback:
    first_file: str
    place: str  # where it ended
    error: str

    def __str__(self) -> str:
        stuck = self.error.startswith("KeyboardInterrupt")
        return f"is stuck at {self.place}" if stuck else f"raised {self.error} at {self.place}"


def endless_boot(port: str, heard: bytes) -> str:
    traceback = _last_traceback(heard)
    mpremote = f"mpremote connect {shlex.quote(port)} resume"
    return (
        f"its {BOOT} never ends{f' (it {traceback})' if traceback else ''}, so nothing else can "
        "run; do not unplug the board, as USB would not start again, but move that file to this "
        f"computer with `{mpremote} cp :boot.py boot_old.py + rm :boot.py`"
    )


def of_silence(port: str | None, contents: plan.Contents) -> str:
    """Why no console was heard after a reset. `port` is None if the board has none now."""
    if port is None:
        return _not_back(contents)
    try:
        return f"Picofair did not start: {_not_running(port, contents)}"
    except PicofairError as error:
        return f"Picofair could not be heard: {error}"


def _not_back(contents: plan.Contents) -> str:
    if BOOT in contents.sizes:
        return (
            f"the board did not come back from its reset, and USB starts only when its {BOOT} "
            "ends; plug it in again, and if that does not help, see docs/flashing.md"
        )
    return "the board did not come back from its reset; plug it in again, and run the same command"


def _not_running(port: str, contents: plan.Contents) -> str:
    """See where the board is stuck. If it has stopped, start it again, and hear why it does.

    What it said the first time is lost, as USB starts only after boot.py.
    """
    with prompt.at(port) as board:
        board.interrupt()
        stuck = _last_traceback(board.heard)
        if not (stuck and stuck.error.startswith("KeyboardInterrupt")):
            board.reboot(greeting.PATIENCE, with_main=True)
    traceback = _last_traceback(board.heard)
    if traceback and traceback.first_file == "boot.py":
        return f"its {BOOT} {traceback}, so main.py is never run; mend or rename {BOOT} {_AGAIN}"
    symptom = f"main.py {traceback}" if traceback else "main.py was not run"
    if BOOT in contents.sizes:
        return f"{symptom}; its {BOOT} runs first and may be to blame, so rename that {_AGAIN}"
    return f"{symptom}; try the official MicroPython: plug it in with BOOTSEL held, and flash again"


def _last_traceback(heard: bytes) -> _Traceback | None:
    tracebacks = _TRACEBACK.findall(heard.decode(errors="replace"))
    if not tracebacks:
        return None
    frames, error = tracebacks[-1]
    places = re.findall(r'File "([^"]*)"(?:, (line \d+))?', frames) or [("", "")]
    place = " ".join(places[-1]).strip()
    return _Traceback(places[0][0].lstrip("/"), plain(place), plain(error.strip(": \r")[:200]))
