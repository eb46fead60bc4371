"""The races that a student's DogTrack is given: a size, and each round's three spins."""

from __future__ import annotations

from picofair.dice import Dice
from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Plan = tuple[int, list[list[int]]]

# It meets no trap, and its first round shows which dog has which spin.
FIRST = 20, [[1, 2, 3], [4, 5, 5], [5, 4, 4], [5, 5, 5], [4, 3, 2]]
_SMALL = (8, 4, 5, 6, 7, 9)  # on these, every dog has every spin on every square
_LARGE = (10, 11, 12, 14, 17, 31, 50)
_FACES = range(1, DogTrack.HIGHEST_SPIN + 1)


def plans() -> Iterator[Plan]:
    dice = Dice(1)
    # On a track of 5, a spin of 2 falls short, 4 reaches the finish and 5 passes it.
    for ending in range(1, 27):
        yield 5, [[(2, 4, 5)[ending // 3**dog % 3] for dog in range(3)]]
    for size in _SMALL + _LARGE:
        tried: set[tuple[int, int, int]] = set()
        for _ in range(3 * size if size in _SMALL else 1):
            before = len(tried)
            rounds = _race(DogTrack(size), tried, dice)
            if len(tried) > before:
                yield size, rounds
    yield FIRST


def _race(track: DogTrack, tried: set[tuple[int, int, int]], dice: Dice) -> list[list[int]]:
    """Each dog has a spin that it has not had on its square, and for choice one into a trap."""
    rounds: list[list[int]] = []
    while not track.is_over():
        rounds.append([])
        for dog, square in enumerate(track.squares):
            fresh = [it for it in _FACES if (dog, square, it) not in tried]
            traps = [it for it in fresh if square + it in track.traps and square > 1]
            spins = traps or fresh or _FACES
            spin = spins[dice.roll(0, len(spins) - 1)]
            tried.add((dog, square, spin))
            track.move(dog, spin)
            rounds[-1].append(spin)
    return rounds
