"""The escape in words."""

from __future__ import annotations

from picofair.games.escape.garden import LEVELS
from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_list, as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import State


def readout(state: State) -> list[str]:
    level, left, score = (as_number(state.get(key)) for key in ("level", "minutes_left", "score"))
    rows = [
        translated(
            "Level {level} of {total}, minutes left {left}, score {score}",
            level=level,
            total=len(LEVELS),
            left=left,
            score=score,
        )
    ]
    rows += [_cat(as_list(cat)) for cat in as_list(state.get("cats"))[:4]]
    if state.get("phase") == "hide":
        rows.append(
            translated("A cat can see you!") if state.get("seen") else translated("You are hidden")
        )
    return rows


def _cat(place: list[object]) -> str:
    radius, angle = (place + [None] * 2)[:2]
    if not (type(radius) is int and type(angle) is int and 0 < radius < 1000):
        return translated("Cat  ?")
    metres, degrees = f"{radius // 10}.{radius % 10}", f"{as_number(abs(angle)):>3}"
    if angle > 0:
        return translated(
            "Cat  {metres} m away, {degrees} degrees ahead", metres=metres, degrees=degrees
        )
    return translated(
        "Cat  {metres} m away, {degrees} degrees behind", metres=metres, degrees=degrees
    )
