"""The lander's instruments in words."""

from __future__ import annotations

from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_number


def readout(state: State) -> list[str]:
    second, altitude, velocity, safe, fuel, burning = (
        as_number(state.get(key))
        for key in ("second", "altitude", "velocity", "safe", "fuel", "burning")
    )
    return [
        f"Time      {second:>4} s",
        f"Altitude  {altitude:>4} m",
        f"Velocity  {velocity:>4} m/s  (safe: {safe})",
        f"Fuel      {fuel:>4}" + (f"      (burning {burning})" if state.get("burning") else ""),
    ]
