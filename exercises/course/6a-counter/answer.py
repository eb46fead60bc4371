"""A counter that goes up by one at a time."""


class Counter:
    MOST = 8

    def __init__(self):
        """Start at 0."""
        self.count = 0

    def get_count(self):
        """Return the count."""
        return self.count

    def add(self):
        """Add 1, if the counter is not full."""
        if self.count < self.MOST:
            self.count = self.count + 1

    def reset(self):
        """Go back to 0."""
        self.count = 0
