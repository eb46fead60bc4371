# Sums for a game.


def double(points):
    """Return 2 times the points."""
    return 2 * points


def best(first, second):
    """Return the bigger number."""
    if first > second:
        return first
    else:
        return second


def lives_left(lives, hits):
    """Return the lives that are left. It is never less than 0."""
    if hits > lives:
        return 0
    else:
        return lives - hits
