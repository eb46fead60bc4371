"""Drives a student's Lift: right goes up, left goes down, and thrust opens the doors."""

import work
from student_classes import Unfinished, message

from picofair import BLUE, CYAN, GREEN, LEFT, RIGHT, THRUST, YELLOW, Game

FLOORS = work.ASKED["TOP_FLOOR"] + 1


class YourLift(Game):
    def start(self):
        self.lift = work.Lift()
        self.waiting = [0] + [self.random(1, 3) for _ in range(1, FLOORS)]
        self.state.update(presses=0, to_go=sum(self.waiting))
        self.look()

    def press(self, button):
        floor = self.state["floor"]
        if button == RIGHT:
            self.lift.up()
        elif button == LEFT:
            self.lift.down()
        elif button == THRUST:
            self.state["to_go"] -= whole(self.lift.unload(), "unload")
            if 0 < floor < FLOORS:
                self.waiting[floor] = whole(self.lift.board(self.waiting[floor]), "board")
            self.beep([(880, 60)])
        self.state["presses"] += 1
        self.look()
        if self.state["to_go"] <= 0:
            self.finish(f"All down in {self.state['presses']}")

    def look(self):
        self.state["floor"] = whole(self.lift.get_floor(), "get_floor")
        self.state["load"] = whole(self.lift.get_load(), "get_load")

    def draw(self, screen):
        """A row for each floor. The lift blinks, with its riders on its left."""
        ground, door = self.height - 2, self.width // 2
        gap = self.width // 16  # where there is room for one
        screen.box(0, ground + 1, self.width, 1, BLUE)
        for floor, count in enumerate(self.waiting):
            screen.box(door + 1 + gap, ground - floor, count, 1, CYAN)
        y, load = ground - self.state["floor"], self.state["load"]
        screen.box(door - load, y, load, 1, GREEN)
        if self.frame % 20 < 14:
            screen.pixel(door, y, YELLOW)


def whole(value, method):
    """Anything else is the student's fault, and is told at their own line."""
    if not isinstance(value, int):
        words = message(
            "{name} should return a whole number, and gives {yours}", name=method, yours=repr(value)
        )
        raise Unfinished(words, "Lift", method)
    return value
