"""The voyage in words."""

from __future__ import annotations

from picofair.games.voyage.worlds import WORLDS
from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_number, as_text


def readout(state: State) -> list[str]:
    world, gravity, altitude, speed, safe, fuel, score = (
        as_number(state.get(key))
        for key in ("world", "gravity", "altitude", "speed", "safe", "fuel", "score")
    )
    return [
        f"World {world} of {len(WORLDS)}: {as_text(state.get('name'))}, gravity {gravity}",
        f"Altitude  {altitude:>4} m" + ("    BRAKE!" if state.get("warning") else ""),
        f"Speed     {speed:>4} m/s  (safe: {safe})",
        f"Fuel      {fuel:>4}",
        f"Score     {score:>4}",
    ]
