"""The derby in words."""

from __future__ import annotations

from picofair.games.derby.flow import BUTTONS
from picofair.models import DogTrack
from picofair_portable.games.dogs.readout import lane_of
from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_list, as_number


def readout(state: State) -> list[str]:
    columns = [
        as_list(state.get(key)) + [None] * 3 for key in ("players", "places", "spins", "wins")
    ]
    rows = []
    for name, button, is_played, place, spin, wins in zip(DogTrack.NAMES, BUTTONS, *columns):
        track = lane_of(state.get("size"), place, as_list(state.get("traps")), name[0])
        who = button if is_played else "console"
        rows.append(f"{name:5} {track} spin {as_number(spin)}, won {as_number(wins)}, {who}")
    if state.get("phase") == "join":
        return rows + ["Press to join: left for Fido, right for Spot, thrust for Rover"]
    score = f", score {as_number(state.get('score'))}" if columns[0].count(True) == 1 else ""
    return rows + [f"Race {as_number(state.get('race'))}{score}"]
