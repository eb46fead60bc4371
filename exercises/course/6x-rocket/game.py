"""Flies a student's Rocket: thrust burns fuel."""

import work
from student_classes import Unfinished, message

from picofair import GREEN, THRUST, YELLOW, Game

FUEL, FRAMES_A_TICK, HEIGHT_OF_AN_LED = 8, 15, 3


class YourRocket(Game):
    def start(self):
        self.rocket = work.Rocket(FUEL)
        self.state["best"] = 0
        self.look()

    def press(self, button):
        if button == THRUST:
            self.rocket.burn()
            self.look()

    def update(self):
        if self.frame % FRAMES_A_TICK == 0:
            self.rocket.tick()
            self.look()
            if self.state["fuel"] <= 0 and self.state["height"] <= 0:
                self.finish(f"Top {self.state['best']}")

    def look(self):
        height = whole(self.rocket.get_height(), "get_height")
        fuel = whole(self.rocket.get_fuel(), "get_fuel")
        self.state.update(height=height, fuel=fuel, best=max(height, self.state["best"]))

    def draw(self, screen):
        height, fuel = self.state["height"], self.state["fuel"]
        screen.box(0, self.height - fuel, 1, fuel, GREEN)
        screen.pixel(4, max(self.height - 1 - height // HEIGHT_OF_AN_LED, 0), YELLOW)


def whole(value, method):
    """Return a whole number. Anything else is shown at the student's own line."""
    if not isinstance(value, int):
        words = message(
            "{name} should return a whole number, and gives {yours}", name=method, yours=repr(value)
        )
        raise Unfinished(words, "Rocket", method)
    return value
