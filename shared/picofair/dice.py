"""Random numbers that come out the same on every Python, from the same seed."""

SEEDS = 1 << 30  # seeds are below this, so they fit MicroPython's small ints
_FACES = 32362


class Dice:
    """L'Ecuyer's 16-bit combined generator (1988). No product reaches 2**30 and allocates."""

    def __init__(self, seed: int) -> None:
        self._a = 1 + seed % 32362
        self._b = 1 + seed % 31726
        self._c = 1 + seed % 31656
        for _ in range(4):  # neighbouring seeds begin alike
            self._next()

    def roll(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included and all equally likely."""
        count = high - low + 1
        if not 1 <= count <= _FACES:
            raise ValueError(f"high must be from 0 to {_FACES - 1} more than low")
        face = self._next()
        while face >= _FACES - _FACES % count:  # these few would favour the low numbers
            face = self._next()
        return low + face % count

    def seed(self) -> int:
        """Return a seed for another Dice."""
        return self._next() << 15 | self._next()

    def _next(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % _FACES
