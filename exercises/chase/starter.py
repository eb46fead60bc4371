"""Cat and mouse. The handout has the rules: finish Position, and write Cat.move."""

import math


class Position:
    """A place near the statue: metres from its centre, and radians counterclockwise."""

    def __init__(self, radius, angle):
        self._radius = radius
        self._angle = angle

    def __str__(self):
        return f"radius {self._radius:.2f} m, angle {self._angle:.2f} rad"

    def polar(self):
        return self._radius, self._angle

    def to_pixels(self, centre_x, centre_y, per_metre):
        reach = self._radius * per_metre
        x = centre_x + round(reach * math.cos(self._angle))
        y = centre_y - round(reach * math.sin(self._angle))
        return x, y

    # Your methods go here, under any names: one that updates this position, and
    # those that compare it with others. Only this class may use _radius and _angle.


class Mouse:
    """This class is finished."""

    def __init__(self, position):
        self.position = position

    def move(self):
        radius, angle = self.position.polar()
        self.position = Position(radius, angle + 1 / radius)


class Cat:
    def __init__(self, position):
        self.position = position

    def move(self, mouse):
        """Make one minute's move, and return whether the cat ate the mouse."""
        pass
