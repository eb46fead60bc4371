"""Why a board that holds our files does not run them, in words that say what to do."""

from __future__ import annotations

from picofair_portable.installer import repl
from picofair_portable.messages import translated
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.installer.plan import Contents
    from picofair_portable.installer.repl import Repl, Task

BOOT = "/boot.py"


class _Traceback:
    def __init__(self, frames: list[str], error: str) -> None:
        """Read a traceback. Each frame is as in: File "main.py", line 2, in run."""
        self.began_in_boot = frames[0].split('"')[1].lstrip("/") == BOOT[1:]
        self.is_stuck = error.startswith("KeyboardInterrupt")
        file, _, rest = frames[-1][len('File "') :].partition('"')
        self._place = plain(" ".join([file] + rest.split(", ")[1:2]))
        self._error = plain(error.strip(": ")[:200])

    def __str__(self) -> str:
        if self.is_stuck:
            return translated("is stuck at {place}", place=self._place)
        return translated("raised {error} at {place}", error=self._error, place=self._place)


def endless_boot(received: bytes) -> str:
    if traceback := _last_traceback(received):
        return translated(
            "its /boot.py never ends (it {fails}), so nothing else can run; do not unplug the "
            "board, as USB would not start again",
            fails=str(traceback),
        )
    return translated(
        "its /boot.py never ends, so nothing else can run; do not unplug the board, as USB "
        "would not start again"
    )


def not_back(contents: Contents) -> str:
    if BOOT in contents.sizes:
        return translated(
            "the board did not come back from its reset, and USB starts only when its /boot.py "
            "ends; plug it in again, and if that does not help, see docs/flashing.md"
        )
    return translated(
        "the board did not come back from its reset; plug it in again, and try once more"
    )


def not_running(board: Repl, contents: Contents) -> Task[str]:
    """See where the board is stuck. If it has stopped, start it again, and hear why it does.

    What it said the first time is lost, as USB starts only after boot.py.
    """
    yield from board.interrupt()
    stuck = _last_traceback(board.received)
    if not (stuck and stuck.is_stuck):
        yield from board.reboot(repl.TIMEOUT_SECONDS, True)
    traceback = _last_traceback(board.received)
    if traceback and traceback.began_in_boot:
        return translated(
            "Picofair did not start: its /boot.py {fails}, so main.py is never run; mend or "
            "rename /boot.py with Thonny or mpremote, and try once more",
            fails=str(traceback),
        )
    symptom = f"main.py {traceback}" if traceback else translated("main.py was not run")
    if BOOT in contents.sizes:
        return translated(
            "Picofair did not start: {symptom}; its /boot.py runs first and may be to blame, so "
            "rename that with Thonny or mpremote, and try once more",
            symptom=symptom,
        )
    return translated(
        "Picofair did not start: {symptom}; try the official MicroPython: plug it in with "
        "BOOTSEL held, and install",
        symptom=symptom,
    )


def _last_traceback(received: bytes) -> _Traceback | None:
    _, found, rest = repl.readable(received).rpartition("Traceback (most recent call last):")
    frames: list[str] = []
    for line in rest.strip().split("\n") if found else ():
        if not line.strip().startswith('File "'):
            return _Traceback(frames, line.strip()) if frames else None
        frames.append(line.strip())
    return None
