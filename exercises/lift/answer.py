"""A lift that carries people down to the ground floor."""


class Lift:
    TOP_FLOOR = 5
    CAPACITY = 4

    def __init__(self):
        """Start empty, on the ground floor."""
        self._floor = 0
        self._load = 0

    def get_floor(self):
        """Return the floor that the lift is on."""
        return self._floor

    def get_load(self):
        """Return how many people are in it."""
        return self._load

    def up(self):
        """Go up a floor, if there is one."""
        if self._floor < self.TOP_FLOOR:
            self._floor += 1

    def down(self):
        """Go down a floor, if there is one."""
        if self._floor > 0:
            self._floor -= 1

    def board(self, waiting):
        """Take in as many as fit, and return how many are left behind."""
        entering = min(waiting, self.CAPACITY - self._load)
        self._load += entering
        return waiting - entering

    def unload(self):
        """On the ground floor, let everyone out. Return how many got out."""
        if self._floor != 0:
            return 0
        leaving = self._load
        self._load = 0
        return leaving
