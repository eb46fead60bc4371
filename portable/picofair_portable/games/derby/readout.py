"""The derby in words."""

from __future__ import annotations

from picofair.games.derby.flow import BUTTONS
from picofair.models import DogTrack
from picofair_portable.games.dogs.readout import lane_of
from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_list, as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import State


def readout(state: State) -> list[str]:
    columns = [
        as_list(state.get(key)) + [None] * 3 for key in ("players", "places", "spins", "wins")
    ]
    rows = []
    for name, button, is_played, place, spin, wins in zip(DogTrack.NAMES, BUTTONS, *columns):
        track = lane_of(state.get("size"), place, as_list(state.get("traps")), name[0])
        who = button if is_played else translated("console")
        rows.append(
            translated(
                "{name} {track} spin {spin}, won {wins}, {who}",
                name=f"{name:5}",
                track=track,
                spin=as_number(spin),
                wins=as_number(wins),
                who=who,
            )
        )
    if state.get("phase") == "join":
        return rows + [translated("Press to join: left for Fido, right for Spot, thrust for Rover")]
    race, score = as_number(state.get("race")), as_number(state.get("score"))
    is_alone = columns[0].count(True) == 1
    return rows + [
        translated("Race {race}, score {score}", race=race, score=score)
        if is_alone
        else translated("Race {race}", race=race)
    ]
