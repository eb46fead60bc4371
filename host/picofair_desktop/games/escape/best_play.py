"""The way through a level of the escape in which the mouse is seen least."""

from functools import cache

from picofair.games.escape import garden

_prowl = cache(garden.prowl)


def best_escape(cats: list[tuple[int, int]]) -> tuple[int, str] | None:
    """Return the minutes in sight, and each minute's choice: 'r' runs and '.' keeps still.

    It is None if the mouse is caught whatever it does. Every choice is tried, but of the ways
    that leave the cats in the same places, only the best is carried on.
    """
    ways = {tuple(cats): (0, "")}
    for _ in range(garden.MINUTES):
        before, ways = ways, {}
        for places, (sightings, choices) in before.items():
            for choice, chosen in ((".", list(places)), ("r", garden.after_run(list(places)))):
                moves = tuple(move for cat in chosen if (move := _prowl(*cat)))
                if len(moves) == len(places):
                    way = sightings + garden.is_seen(chosen), choices + choice
                    ways[moves] = min(way, ways.get(moves, way))
    return min(ways.values(), default=None)
