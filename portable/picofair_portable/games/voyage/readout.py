"""The voyage in words."""

from __future__ import annotations

from picofair.games.voyage.worlds import WORLDS
from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_number, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import State


def readout(state: State) -> list[str]:
    world, gravity, altitude, speed, safe, fuel, score = (
        as_number(state.get(key))
        for key in ("world", "gravity", "altitude", "speed", "safe", "fuel", "score")
    )
    return [
        translated(
            "World {world} of {total}: {name}, gravity {gravity}",
            world=world,
            total=len(WORLDS),
            name=as_text(state.get("name")),
            gravity=gravity,
        ),
        translated("Altitude  {altitude} m    BRAKE!", altitude=f"{altitude:>4}")
        if state.get("warning")
        else translated("Altitude  {altitude} m", altitude=f"{altitude:>4}"),
        translated("Speed     {speed} m/s  (safe: {safe})", speed=f"{speed:>4}", safe=safe),
        translated("Fuel      {fuel}", fuel=f"{fuel:>4}"),
        translated("Score     {score}", score=f"{score:>4}"),
    ]
