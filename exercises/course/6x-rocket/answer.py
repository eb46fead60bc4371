"""A rocket that burns fuel to go up, and falls back down."""


class Rocket:
    PUSH = 3

    def __init__(self, fuel):
        """Start on the ground, with this much fuel."""
        self.height = 0
        self.speed = 0
        self.fuel = fuel

    def get_height(self):
        """Return the height."""
        return self.height

    def get_fuel(self):
        """Return the fuel that is left."""
        return self.fuel

    def burn(self):
        """Use 1 fuel to go faster, if there is any."""
        if self.fuel > 0:
            self.fuel = self.fuel - 1
            self.speed = self.speed + self.PUSH

    def tick(self):
        """Move, and then slow down. Stop on the ground."""
        self.height = self.height + self.speed
        self.speed = self.speed - 1
        if self.height <= 0:
            self.height = 0
            self.speed = 0
