"""The dog race in words."""

from __future__ import annotations

from picofair.models import DogTrack
from picofair_portable.stage.game_info import State
from picofair_portable.stage.readout import as_list, as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST_LANE = 32


def readout(state: State) -> list[str]:
    size, backed = state.get("size"), _dog(state.get("backed"))
    if state.get("phase") == "size":
        return [f"Choose the track: {as_number(size)} squares"]
    lanes = []
    for name, place in zip(DogTrack.NAMES, as_list(state.get("places")) + [None] * 3):
        lane = lane_of(size, place, as_list(state.get("traps")), name[0])
        lanes.append(f"{name:5} {lane}" + (" <" if name == backed else ""))
    if state.get("phase") == "back":
        return lanes + [f"Back a dog: {backed}"]
    if state.get("phase") == "over":
        return lanes + [f"You backed {backed}"]
    turn = f"Round {as_number(state.get('round'))}: {_dog(state.get('dog'))} "
    if state.get("phase") == "trap":
        return lanes + [turn + "hits a trap"]
    return lanes + [turn + f"spins {as_number(state.get('spin'))}"]


def lane_of(size: object, place: object, traps: list[Any], initial: str) -> str:
    if not (isinstance(size, int) and 0 < size <= _LONGEST_LANE):
        return f"on square {as_number(place)}"
    squares = (initial if at == place else "x" if at in traps else "." for at in range(size))
    lane = "|" + "".join(squares) + "|"
    return lane if initial in lane else f"{lane} on square {as_number(place)}"


def _dog(number: object) -> str:
    return DogTrack.NAMES[number] if type(number) is int and 0 <= number < 3 else "?"
