"""The escape in words."""

from __future__ import annotations

from picofair.games.escape.garden import LEVELS
from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_list, as_number


def readout(state: State) -> list[str]:
    level, left, score = (as_number(state.get(key)) for key in ("level", "minutes_left", "score"))
    rows = [f"Level {level} of {len(LEVELS)}, minutes left {left}, score {score}"]
    rows += [_cat(as_list(cat)) for cat in as_list(state.get("cats"))[:4]]
    if state.get("phase") == "hide":
        rows.append("You are in sight!" if state.get("seen") else "You are hidden")
    return rows


def _cat(place: list[object]) -> str:
    radius, angle = (place + [None] * 2)[:2]
    if not (type(radius) is int and type(angle) is int and 0 < radius < 1000):
        return "Cat  ?"
    side = "ahead" if angle > 0 else "behind"
    return f"Cat  {radius // 10}.{radius % 10} m out, {as_number(abs(angle)):>3} degrees {side}"
