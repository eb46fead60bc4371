"""The dog race in words."""

from __future__ import annotations

from picofair.models import DogTrack
from picofair_portable.messages import translated
from picofair_portable.stage.readout import as_list, as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import State

_LONGEST_LANE = 32


def readout(state: State) -> list[str]:
    size, backed = state.get("size"), _dog(state.get("backed"))
    if state.get("phase") == "size":
        return [translated("Choose the track: {size} squares", size=as_number(size))]
    lanes = []
    for name, place in zip(DogTrack.NAMES, as_list(state.get("places")) + [None] * 3):
        lane = lane_of(size, place, as_list(state.get("traps")), name[0])
        lanes.append(f"{name:5} {lane}" + (" <" if name == backed else ""))
    if state.get("phase") == "back":
        return lanes + [translated("Choose a dog: {backed}", backed=backed)]
    if state.get("phase") == "over":
        return lanes + [translated("You chose {backed}", backed=backed)]
    turn, dog = as_number(state.get("round")), _dog(state.get("dog"))
    if state.get("phase") == "trap":
        return lanes + [translated("Round {turn}: {dog} hits a trap", turn=turn, dog=dog)]
    return lanes + [
        translated(
            "Round {turn}: {dog} spins {spin}",
            turn=turn,
            dog=dog,
            spin=as_number(state.get("spin")),
        )
    ]


def lane_of(size: object, place: object, traps: list[Any], initial: str) -> str:
    if not (isinstance(size, int) and 0 < size <= _LONGEST_LANE):
        return translated("on square {place}", place=as_number(place))
    squares = (initial if at == place else "x" if at in traps else "." for at in range(size))
    lane = "|" + "".join(squares) + "|"
    return (
        lane
        if initial in lane
        else translated("{lane} on square {place}", lane=lane, place=as_number(place))
    )


def _dog(number: object) -> str:
    return DogTrack.NAMES[number] if type(number) is int and 0 <= number < 3 else "?"
