"""How a game is tried on the emulator before it goes to a real board: three seconds of taps."""

from __future__ import annotations

from picofair import LEFT, RIGHT, THRUST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ROOMIEST = "pico2"  # the board in hand is not yet known
FIRST_PICTURE_MS = 12  # less than a frame, but long enough for a WS2812 panel to take a picture


def steps(name: str) -> list[tuple[int, list[list[Any]]]]:
    """Each is for `Emulator.step`. Stop early if the game ends."""
    found: list[Any] = [(0, [["ask", ["start", name, 0, {}, False]]]), (FIRST_PICTURE_MS, [])]
    for button in (LEFT, RIGHT, THRUST) * 3:  # a game need not expect any other
        found += [(40, [["switch", button, True]]), (290, [["switch", button, False]])]
    return found


def outcome(look: Callable[[str], Any], title: str) -> dict[str, Any]:
    """The `error` that keeps it off any board; if it `needs_a_board`; its `misfits` and `code`."""
    needs_a_board = bool((look("fault") or {}).get("needs_a_board"))
    error = None if needs_a_board else look("error")
    if look("is_a_script") and not error:
        error = f"{title}: there is no Game class here, so it has no place in a board's menu"
    return {
        "error": error,
        "needs_a_board": needs_a_board,
        "misfits": look("misfits"),
        "code": look("code"),
    }
