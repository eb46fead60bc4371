"""The exact odds in the dog race.

Dogs never hinder each other, so everything follows from how many spins one dog needs to finish.
"""

from __future__ import annotations

from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Traps can hold a dog for ever, so the sums stop once what is left is lost in a float's rounding.
NEGLIGIBLE = 1e-16
DOGS = len(DogTrack.NAMES)


def odds(size: int) -> dict[str, float]:
    """Return a race's mean length, a given dog's chance to win or tie, and the chance of a tie."""
    running = _still_running(size, [0], NEGLIGIBLE)[0]
    rounds = list(zip([1.0] + running, running))  # before and after each one
    alone = sum((before - after) * after ** (DOGS - 1) for before, after in rounds)
    return {
        "mean_rounds": sum(chance**DOGS for chance in running),
        "a_dog_wins": _chance_to_win(running, [running] * (DOGS - 1)),
        "shared_win": 1 - DOGS * alone,
    }


def chances(
    size: int, squares: Sequence[int], next_dog: int = 0, negligible: float = NEGLIGIBLE
) -> tuple[float, float, float]:
    """Return each dog's chance to win or tie. Dogs before `next_dog` have had their spin."""
    running = _still_running(size, squares, negligible)
    if next_dog:  # in mid-round, the others have one spin in hand
        running[next_dog:] = [dog[1:] or dog for dog in running[next_dog:]]
    fido, spot, rover = running
    return (
        _chance_to_win(fido, [spot, rover]),
        _chance_to_win(spot, [fido, rover]),
        _chance_to_win(rover, [fido, spot]),
    )


def _chance_to_win(dog: list[float], others: list[list[float]]) -> float:
    """Return the chance that it finishes in some round that the others began still running."""
    total = 0.0
    for spins, (before, after) in enumerate(zip([1.0] + dog, dog + [0.0])):
        chance = before - after
        for other in others if spins else []:
            chance *= other[spins - 1] if spins <= len(other) else 0.0
        total += chance
    return min(max(total, 0.0), 1.0)  # rounding can stray a hair outside


def _still_running(size: int, starts: Sequence[int], negligible: float) -> list[list[float]]:
    """Return for each start the chance that a dog has not finished after 0, 1 and more spins."""
    moves = _moves(size)[:-1]
    from_square = [1.0] * len(moves) + [0.0]  # that chance after so many spins, from each square
    running = [[from_square[start]] for start in starts]
    while max([dog[-1] for dog in running]) > negligible:
        from_square = [
            sum([from_square[square] for square in landings]) / len(landings) for landings in moves
        ] + [0.0]
        for dog, start in zip(running, starts):
            dog.append(from_square[start])
    return running


def _moves(size: int) -> list[list[int]]:
    """Return where each spin takes a dog from each square, as the model has it."""
    track = DogTrack(size)

    def landing(square: int, spin: int) -> int:
        track.squares[0] = square
        track.move(0, spin)
        return track.squares[0]

    spins = range(1, track.HIGHEST_SPIN + 1)
    return [[landing(square, spin) for spin in spins] for square in range(size)]
