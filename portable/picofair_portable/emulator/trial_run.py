"""How a game is tried on the emulator before it goes to a real board: three seconds of taps."""

from __future__ import annotations

from picofair import LEFT, RIGHT, THRUST
from picofair_portable.errors import PicofairError
from picofair_portable.messages import message, show
from picofair_portable.meter import meter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.emulator.types import Input, TrialOutcome
    from picofair_portable.meter.types import Need

ANY_BOARD = meter.ANY_BOARD  # the board in hand is asked what it has free afterwards
FIRST_PICTURE_MS = 12  # less than a frame, but long enough for a WS2812 panel to take a picture


def steps(name: str) -> list[tuple[int, list[Input]]]:
    """Return the arguments of each `Emulator.step`. Stop early if the game ends."""
    found: list[Any] = [(0, [["ask", ["start", name, 0, {}, False]]]), (FIRST_PICTURE_MS, [])]
    for button in (LEFT, RIGHT, THRUST) * 3:  # a game need not expect any other
        found += [(40, [["switch", button, True]]), (290, [["switch", button, False]])]
    return found


def outcome(read: Callable[[str], Any], title: str) -> TrialOutcome:
    """Return how the trial went, given the board's `read`."""
    needs_a_board = bool((read("fault") or {}).get("needs_a_board"))
    error = None if needs_a_board else read("error")
    if read("is_a_script") and not error:
        error = show(
            message(
                "{file}: there is no Game class here, so it has no place in a board's menu",
                file=title,
            )
        )
    return {
        "error": error,
        "needs_a_board": needs_a_board,
        "need": read("need"),
        "code": read("code"),
    }


def check_memory(needs: Sequence[Need], board: str, free: int) -> None:
    """Refuse a game that held more than the `free` bytes of a board, such as "a Pico W"."""
    for need in needs:
        if need["heap"] > free:
            refusal = message(
                "{board} has {free} KB of memory free for a game, which is too little:\n{details}",
                board=board,
                free=free // 1000,
                details=need["details"],
            )
            raise PicofairError(show(refusal))
