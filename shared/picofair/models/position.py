"""A place near the statue, which has radius 1 m and stands at the origin."""

from math import cos, isfinite, pi, sin

BASE = 1.0
TURN = 2 * pi
# Numbers this close count as equal, so that exact ties survive the Pico's 32-bit floats.
TIE = 1e-5


class Position:
    """A radius in metres and an angle in radians, counterclockwise."""

    def __init__(self, radius: float = BASE, angle: float = 0.0) -> None:
        if not (isfinite(radius) and isfinite(angle)):
            raise ValueError("a radius and an angle must be finite numbers")
        if radius < BASE:
            raise ValueError(f"a radius must be at least 1, the statue's own, not {radius}")
        self._radius = float(radius)
        self._angle = angle % TURN

    def __str__(self) -> str:
        return f"radius {self._radius:.2f} m, angle {self._angle:.2f} rad"

    def copy(self) -> "Position":
        return Position(self._radius, self._angle)

    def polar(self) -> tuple[float, float]:
        """The radius and the angle, to report or to draw."""
        return self._radius, self._angle

    def to_pixels(self, centre_x: int, centre_y: int, per_metre: float) -> tuple[int, int]:
        """Where this is on a screen whose y grows downward, with the statue at the centre."""
        reach = self._radius * per_metre
        return (
            centre_x + round(reach * cos(self._angle)),
            centre_y - round(reach * sin(self._angle)),
        )

    def step_radius(self, metres: float) -> None:
        """Move straight out, or in if `metres` is negative, stopping at the base."""
        self._radius = max(self._radius + metres, BASE)

    def step_angle(self, radians: float) -> None:
        self._angle = (self._angle + radians) % TURN

    def circle(self, metres: float) -> None:
        """Go this far counterclockwise round the statue."""
        self.step_angle(metres / self._radius)

    def is_at_base(self) -> bool:
        return self._radius <= BASE + TIE

    def is_same_place(self, other: "Position") -> bool:
        gap = abs(self._angle - other._angle)
        # Twice the tolerance, so no angle is both too far for this and too near for is_between.
        return abs(self._radius - other._radius) <= TIE and min(gap, TURN - gap) <= 2 * TIE

    def is_between(self, start: "Position", end: "Position") -> bool:
        """Is this angle strictly inside a short sweep from `start` to `end`?"""
        sweep = cos(end._angle - start._angle) + TIE
        return cos(self._angle - start._angle) > sweep and cos(end._angle - self._angle) > sweep

    def can_see(self, spot: "Position") -> bool:
        """Is this spot on the base in sight, rather than behind the statue?"""
        return self._radius * cos(self._angle - spot._angle) >= BASE - TIE
