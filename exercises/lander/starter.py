"""Lunar lander. The handout has the rules: write each method in place of its `pass`."""


class LunarLander:
    # The six constants go here, one to a line, as NAME = value:
    # INITIAL_ALTITUDE, INITIAL_VELOCITY, INITIAL_FUEL, GRAVITY, THRUST and SAFE_LANDING.

    def reset(self):
        """Get ready for a new flight. This is called before anything else."""
        pass

    def get_altitude(self):
        """Return the height above the ground, in metres."""
        pass

    def get_velocity(self):
        """Return the speed downward, in metres a second."""
        pass

    def get_fuel(self):
        """Return the units of fuel that are left."""
        pass

    def thrust(self):
        """Ask for one unit of fuel to be burnt at the next tick."""
        pass

    def tick(self):
        """Let one second pass."""
        pass
