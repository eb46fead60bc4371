"""The lunar lander, one second at a time."""


class LunarLander:
    """A lander falling towards the Moon. Velocity is positive downward."""

    INITIAL_ALTITUDE = 1000  # m
    INITIAL_VELOCITY = 40  # m/s
    INITIAL_FUEL = 25  # units
    GRAVITY = 2  # m/s gained each second
    THRUST = 4  # m/s lost for each unit burnt
    SAFE_LANDING = 4  # m/s

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Go back to the start, and forget any waiting requests."""
        self._altitude = self.INITIAL_ALTITUDE
        self._velocity = self.INITIAL_VELOCITY
        self._fuel = self.INITIAL_FUEL
        self._requests = 0

    def get_altitude(self) -> int:
        return self._altitude

    def get_velocity(self) -> int:
        return self._velocity

    def get_fuel(self) -> int:
        return self._fuel

    def thrust(self) -> None:
        """Ask for one unit of fuel to be burnt at the next tick."""
        self._requests += 1

    def tick(self) -> None:
        """Let one second pass. Once the flight is over, nothing changes."""
        if self.is_over():
            return
        burnt = min(self._requests, self._fuel)
        self._requests = 0
        self._velocity += self.GRAVITY - self.THRUST * burnt
        self._altitude -= self._velocity
        self._fuel -= burnt

    def is_over(self) -> bool:
        return self._altitude <= 0

    def has_landed(self) -> bool:
        """Is it down, and in one piece?"""
        return self.is_over() and self._velocity <= self.SAFE_LANDING
