"""Lunar lander. Velocity is positive downward."""


class LunarLander:
    INITIAL_ALTITUDE = 1000
    INITIAL_VELOCITY = 40
    INITIAL_FUEL = 25
    GRAVITY = 2
    THRUST = 4
    SAFE_LANDING = 4

    def reset(self):
        """Get ready for a new flight."""
        self._altitude = self.INITIAL_ALTITUDE
        self._velocity = self.INITIAL_VELOCITY
        self._fuel = self.INITIAL_FUEL
        self._requests = 0

    def get_altitude(self):
        """The height above the ground, in metres."""
        return self._altitude

    def get_velocity(self):
        """The speed downward, in metres a second."""
        return self._velocity

    def get_fuel(self):
        """The units that are left."""
        return self._fuel

    def thrust(self):
        """Ask for one unit to be burnt at the next tick."""
        self._requests += 1

    def tick(self):
        """Let one second pass."""
        burnt = min(self._requests, self._fuel)
        self._requests = 0
        self._velocity += self.GRAVITY - self.THRUST * burnt
        self._altitude -= self._velocity
        self._fuel -= burnt
