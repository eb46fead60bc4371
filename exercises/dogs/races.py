"""The races that a student's DogTrack is given: a size, and each round's three spins."""

# It meets no trap, and its first round shows which dog has which spin.
FIRST = [20, [[1, 2, 3], [4, 5, 5], [5, 4, 4], [5, 5, 5], [4, 3, 2]]]
SMALL = (8, 4, 5, 6, 7, 9)  # on these, every dog has every spin on every square
LARGE = (10, 11, 12, 14, 17, 31, 50)
FACES = range(1, 6)


def traps(size):
    return size // 3, 2 * size // 3


def after(size, square, spin):
    """Where a dog ends its turn, which may be past the finish."""
    return max(square - 1, 0) if square + spin in traps(size) else square + spin


def plans():
    yield FIRST
    # On a track of 5, a spin of 2 falls short, 4 reaches the finish and 5 passes it.
    for ending in range(1, 27):
        yield [5, [[(2, 4, 5)[ending // 3**dog % 3] for dog in range(3)]]]
    for size in SMALL + LARGE:
        tried = set()
        for count in range(3 * size if size in SMALL else 1):
            before = len(tried)
            rounds = race(size, tried, count)
            if len(tried) > before:
                yield [size, rounds]


def race(size, tried, luck):
    """Each dog has a spin that it has not had on its square, and for choice one into a trap."""
    rounds, squares = [], [0, 0, 0]
    while max(squares) < size - 1:
        rounds.append([])
        for dog, square in enumerate(squares):
            fresh = [face for face in FACES if (dog, square, face) not in tried]
            trapping = [face for face in fresh if square + face in traps(size) and square > 1]
            spins, luck = trapping or fresh or FACES, (luck * 75 + 74) % 65537
            spin = spins[luck % len(spins)]
            tried.add((dog, square, spin))
            squares[dog] = after(size, square, spin)
            rounds[-1].append(spin)
    return rounds
