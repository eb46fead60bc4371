"""The landing on a world that burns least fuel, with a limit on the presses in each tick."""

from picofair.models import LunarLander


def best_landing(lander: LunarLander, most: int) -> list[int] | None:
    """Return each tick's presses for a lander at its start, or None if every flight crashes.

    The velocity depends only on the ticks flown and the fuel spent. So for each of those pairs
    it is enough to know which altitudes can be reached, and they are kept as the bits of a number.
    """

    def velocity(tick: int, spent: int) -> int:
        return lander.get_velocity() + lander.GRAVITY * tick - lander.THRUST * spent

    reached = [{0: 1 << lander.get_altitude()}]  # for each tick, by the fuel spent
    landings = []
    while reached[-1]:
        tick = len(reached)
        reached.append({})
        for before, altitudes in reached[-2].items():
            for spent in range(before, min(before + most, lander.get_fuel()) + 1):
                fall = velocity(tick, spent)
                if 0 < fall <= lander.SAFE_LANDING and (low := altitudes % (2 << fall)):
                    landings.append((spent, tick, before, low.bit_length() - 1))
                if aloft := (altitudes >> fall if fall >= 0 else altitudes << -fall) & ~1:
                    reached[-1][spent] = reached[-1].get(spent, 0) | aloft
    if not landings:
        return None
    spent, ticks, before, altitude = min(landings)
    presses = [spent - before]
    for tick in range(ticks - 1, 0, -1):  # back to the start, burning as late as can be
        spent, altitude = before, altitude + velocity(tick, before)
        before = next(
            earlier
            for earlier in range(spent - most, spent + 1)
            if reached[tick - 1].get(earlier, 0) >> altitude & 1
        )
        presses.append(spent - before)
    return presses[::-1]
