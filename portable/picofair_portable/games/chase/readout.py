"""The chase in words."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_number, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import State


def readout(state: State) -> list[str]:
    radius, cat, mouse = (
        as_number(state.get(key), 2) for key in ("cat_radius", "cat_angle", "mouse_angle")
    )
    rows = [
        translated("Cat    radius {radius} m, angle {cat} rad", radius=radius, cat=cat),
        translated("Mouse  radius 1.00 m, angle {mouse} rad", mouse=mouse),
    ]
    if state.get("sees") is not None:
        rows.append(
            translated("The cat sees the mouse")
            if state["sees"]
            else translated("The cat cannot see the mouse")
        )
    rows.append(
        translated("Choose a start")
        if state.get("phase") == "choose"
        else as_text(state.get("status"))
    )
    return rows
