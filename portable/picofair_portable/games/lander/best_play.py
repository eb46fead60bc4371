"""The landing that burns least fuel, and the moment at which a flight was lost.

Trying every flight would take too long for the window. But the velocity at touchdown depends only
on the fuel burnt and the seconds flown, so few such budgets end at a safe speed, and for each one
we can work backwards from the ground to all the altitudes from which it lands.
"""

from __future__ import annotations

from picofair.models import LunarLander
from picofair_portable.errors import PicofairError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    State = tuple[int, int, int]  # altitude, velocity, fuel

_known: dict[tuple[int, int, int, int], int] = {}  # what `_altitudes` has worked out

_MOST_ASKED = 200  # in a second: enough to show what a class does when the tank runs dry


def fly(lander: LunarLander, thrusts: Iterable[int]) -> Iterator[int]:
    """Fly to the ground on one number a second, then none. Yields the fuel burnt each second."""
    requests = iter(thrusts)
    while not lander.is_over():
        fuel = lander.get_fuel()
        for _ in range(min(next(requests, 0), _MOST_ASKED)):
            lander.thrust()
        lander.tick()
        yield fuel - lander.get_fuel()


def best_landing(most_thrusts: int = LunarLander.INITIAL_FUEL) -> list[int]:
    """Return each second's thrusts, for the landing with least fuel and then fewest seconds."""
    thrusts = _plan(_state(LunarLander()), most_thrusts)
    if thrusts is None:
        raise PicofairError(f"no landing is possible with at most {most_thrusts} thrusts a second")
    return thrusts


def flight(thrusts: Iterable[int]) -> list[State]:
    """Return the altitude, velocity and fuel at second 0, 1 and so on, to the ground."""
    lander = LunarLander()
    return [_state(lander)] + [_state(lander) for _ in fly(lander, thrusts)]


def last_chance(thrusts: Iterable[int]) -> int | None:
    """Return the last second at whose start a landing was possible, or None if it landed.

    Seconds count from 0, so it is an index into `flight(thrusts)`.
    """
    lander = LunarLander()
    states = [_state(lander)] + [_state(lander) for _ in fly(lander, thrusts)]
    if lander.has_landed():
        return None
    second = len(states) - 2
    while _plan(states[second], LunarLander.INITIAL_FUEL) is None:
        second -= 1
    return second


def _state(lander: LunarLander) -> State:
    return lander.get_altitude(), lander.get_velocity(), lander.get_fuel()


def _plan(state: State, most: int) -> list[int] | None:
    """Return the best thrusts from here, burning as late as possible, or None if all crash."""
    altitude, velocity, fuel = state
    for spend, seconds in _budgets(velocity, fuel):
        if not _altitudes(velocity, spend, seconds, most) >> altitude & 1:
            continue
        thrusts = []
        for left in range(seconds, 1, -1):
            burn = next(
                burn
                for burn in range(min(spend, most) + 1)
                if _altitudes_burning(burn, velocity, spend, left, most) >> altitude & 1
            )
            thrusts.append(burn)
            velocity = _velocity_after(velocity, burn)
            altitude -= velocity
            spend -= burn
        return thrusts + [spend]
    return None


def _budgets(velocity: int, fuel: int) -> Iterator[tuple[int, int]]:
    """List each amount of fuel and of seconds that ends in a safe descent, best first."""
    for spend in range(fuel + 1):
        seconds = 1
        while _velocity_after(velocity, spend, seconds) <= LunarLander.SAFE_LANDING:
            if _velocity_after(velocity, spend, seconds) > 0:
                yield spend, seconds
            seconds += 1


def _altitudes(velocity: int, spend: int, seconds: int, most: int) -> int:
    """Return the altitudes from which this budget ends on the ground. Bit n stands for n m."""
    if seconds == 1:
        last_fall = _velocity_after(velocity, spend)
        return (2 << last_fall) - 2 if spend <= most else 0  # bits 1 to last_fall
    key = velocity, spend, seconds, most
    if key not in _known:
        found = 0
        for burn in range(min(spend, most) + 1):
            found |= _altitudes_burning(burn, velocity, spend, seconds, most)
        _known[key] = found
    return _known[key]


def _altitudes_burning(burn: int, velocity: int, spend: int, seconds: int, most: int) -> int:
    """Return those of `_altitudes` from which the first second's burn can be this one."""
    fall = _velocity_after(velocity, burn)
    later = _altitudes(fall, spend - burn, seconds - 1, most)
    return (later << fall if fall >= 0 else later >> -fall) & ~1  # 0 m is already on the ground


def _velocity_after(velocity: int, burnt: int, seconds: int = 1) -> int:
    return velocity + LunarLander.GRAVITY * seconds - LunarLander.THRUST * burnt
