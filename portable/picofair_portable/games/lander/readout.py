"""The lander's instruments in words."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import State


def readout(state: State) -> list[str]:
    second, altitude, velocity, safe, fuel, burning = (
        as_number(state.get(key))
        for key in ("second", "altitude", "velocity", "safe", "fuel", "burning")
    )
    return [
        translated("Time      {second} s", second=f"{second:>4}"),
        translated("Altitude  {altitude} m", altitude=f"{altitude:>4}"),
        translated(
            "Velocity  {velocity} m/s  (safe: {safe})", velocity=f"{velocity:>4}", safe=safe
        ),
        translated("Fuel      {fuel}      (burning {burning})", fuel=f"{fuel:>4}", burning=burning)
        if state.get("burning")
        else translated("Fuel      {fuel}", fuel=f"{fuel:>4}"),
    ]
