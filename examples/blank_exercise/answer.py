"""Your own solution goes here. Students are given only its headings and their descriptions."""

START = 0


class Counter:
    def __init__(self):
        """Start counting."""
        self._count = START

    def add(self, amount):
        """Add to the count."""
        self._count += amount

    def get_count(self):
        """Return the count."""
        return self._count
