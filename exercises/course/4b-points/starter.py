# Sums for a game.


def double(points):
    """Return 2 times the points."""
    pass


def best(first, second):
    """Return the bigger number."""
    pass


def lives_left(lives, hits):
    """Return the lives that are left. It is never less than 0."""
    pass


# These lines try your functions. They should print 8, 9 and 2.
print(double(4))
print(best(3, 9))
print(lives_left(3, 1))
