"""The chase in words."""

from __future__ import annotations

from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_number, as_text


def readout(state: State) -> list[str]:
    radius, cat, mouse = (
        as_number(state.get(key), 2) for key in ("cat_radius", "cat_angle", "mouse_angle")
    )
    rows = [
        f"Cat    radius {radius} m, angle {cat} rad",
        f"Mouse  radius 1.00 m, angle {mouse} rad",
    ]
    if state.get("sees") is not None:
        rows.append("The cat sees the mouse" if state["sees"] else "The cat cannot see the mouse")
    rows.append(
        "Choose a start" if state.get("phase") == "choose" else as_text(state.get("status"))
    )
    return rows
