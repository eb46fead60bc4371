"""Cat and mouse: a cat stalks a mouse round a statue of radius 1 m."""

import math

BASE = 1


class Position:
    """A place near the statue: metres from its centre, and radians counterclockwise."""

    def __init__(self, radius, angle):
        self._radius = radius
        self._angle = angle

    def __str__(self):
        return f"radius {self._radius:.2f} m, angle {self._angle:.2f} rad"

    def polar(self):
        """The radius and the angle."""
        return self._radius, self._angle

    def moved(self, inward, along):
        """The place that is so many metres further in, and so many further round."""
        return Position(max(self._radius - inward, BASE), self._angle + along / self._radius)

    def is_at_base(self):
        """Is it up against the statue?"""
        return self._radius <= BASE

    def can_see(self, spot):
        """Is this spot on the base in sight?"""
        return self._radius * math.cos(self._angle - spot._angle) >= BASE

    def is_between(self, start, end):
        """Is this angle inside a short sweep from one place to another?"""
        sweep = math.cos(end._angle - start._angle)
        is_past = math.cos(self._angle - start._angle) > sweep
        return is_past and math.cos(end._angle - self._angle) > sweep


class Mouse:
    def __init__(self, position):
        self.position = position

    def move(self):
        """Run 1 m along the base."""
        self.position = self.position.moved(0, 1)


class Cat:
    def __init__(self, position):
        self.position = position

    def move(self, mouse):
        """Make one minute's move, and return whether the cat ate the mouse."""
        start = self.position
        if start.can_see(mouse.position) and not start.is_at_base():
            self.position = start.moved(1, 0)
            return False
        self.position = start.moved(0, 1.25)
        return start.is_at_base() and mouse.position.is_between(start, self.position)
