"""Shows a student's Counter: right adds one, and left resets it."""

import work
from student_classes import Unfinished, message

from picofair import BLUE, GREEN, LEFT, RIGHT, Game


class YourCounter(Game):
    def start(self):
        self.counter = work.Counter()
        self.look()

    def press(self, button):
        if button == RIGHT:
            self.counter.add()
        elif button == LEFT:
            self.counter.reset()
        self.look()

    def look(self):
        count = self.counter.get_count()
        if not isinstance(count, int):
            words = message(
                "{name} should return a whole number, and gives {yours}",
                name="get_count",
                yours=repr(count),
            )
            raise Unfinished(words, "Counter", "get_count")
        self.state["count"] = count

    def draw(self, screen):
        screen.box(0, 3, self.state["count"], 1, GREEN)
        screen.box(0, 5, work.ASKED["MOST"], 1, BLUE)
