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
    from picofair_portable.types import Value

ANY_BOARD = meter.ANY_BOARD  # the board in hand is asked what it has free afterwards
FIRST_PICTURE_MS = 12  # less than a frame, but long enough for a WS2812 panel to take a picture
_ANSWER = "1"  # to input(). A script may well want something else, and then raises one of these:
_FROM_A_WRONG_ANSWER = ("ValueError", "KeyError", "IndexError")


def steps(name: str) -> list[tuple[int, list[Input]]]:
    """Return the arguments of each `Emulator.step`."""
    found: list[Any] = [(0, [["ask", ["start", name, 0, {}, False]]]), (FIRST_PICTURE_MS, [])]
    for button in (LEFT, RIGHT, THRUST) * 3:  # a game need not expect any other
        found += [(40, [["switch", button, True]]), (290, [["switch", button, False]])]
    return found


class Trial:
    """Follows one game or script through the `steps`, given its board's `read`."""

    def __init__(self, read: Callable[[str], Any]) -> None:
        self._read = read
        self._has_typed = False

    def inputs(self, planned: list[Input]) -> list[Input] | None:
        """Return a step's inputs, with a line for a script that asks. None once it is over."""
        state = self._read("state")
        if self._read("error") or state["result"]:
            return None
        if "prompt" in state and self._read("is_a_script"):
            self._has_typed = True
            typing: Any = ["ask", ["type", _ANSWER]]
            return [typing] + planned
        return planned

    def outcome(self) -> TrialOutcome:
        """Return how the trial went."""
        read = self._read
        needs_a_board = bool((read("fault") or {}).get("needs_a_board"))
        error_class = (read("state")["result"] or "").partition(" ")[0]
        is_our_fault = self._has_typed and error_class in _FROM_A_WRONG_ANSWER
        return {
            "error": None if needs_a_board or is_our_fault else read("error"),
            "needs_a_board": needs_a_board,
            "need": read("need"),
            "code": read("code"),
        }


def check_memory(needs: Sequence[Need], board: Value, free: int) -> None:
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
