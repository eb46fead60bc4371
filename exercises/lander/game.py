"""Flies a student's LunarLander, beside one of ours that shows what the rules would do."""

import work
from student_classes import Unfinished, message, method

from picofair.games.lander import LanderGame

Ours = LanderGame.model
READINGS = ("fuel", "velocity", "altitude")  # in this order, the first that is wrong is the cause
RULES = {
    "fuel": message("A tick burns what was asked for since the last, and no more than is left."),
    "velocity": message("Velocity gains GRAVITY, and loses THRUST for each unit burnt."),
    "altitude": message("Altitude loses the new velocity."),
}


class YourLander(LanderGame):
    def start(self):
        self.model = model(lambda story: self.state.setdefault("parted", story))
        super().start()


def model(tell):
    """The student's class, dressed as ours. `tell` hears whenever it parts from the rules."""
    theirs = work.LunarLander()
    for name in ("reset", "thrust", "tick", "get_altitude", "get_velocity", "get_fuel"):
        method(theirs, name)
    theirs.reset()
    constants = {name: constant(theirs, name) for name in sorted(work.ASKED)}
    # A subclass is meant to land somewhere else, and so is held to its own constants.
    is_as_asked = type(theirs).__name__ == "LunarLander"
    rules = type("Rules", (Ours,), work.ASKED if is_as_asked else constants)()
    return type("Flown", (Flown,), dict(constants, parts=(theirs, rules, tell)))


class Flown(Ours):
    def reset(self):
        self._theirs, self._rules, self._tell = self.parts
        self._asked = self._seconds = 0
        for name in sorted(work.ASKED):
            right, given = getattr(self._rules, name), getattr(self, name)
            if given != right:
                self._tell(
                    message(
                        "{call} should be {right}; yours is {yours}.",
                        call=name,
                        right=right,
                        yours=given,
                    )
                )
        self._read(message("After reset()"), message("reset() goes back to the start."))

    def thrust(self):
        self._theirs.thrust()
        self._rules.thrust()
        self._asked += 1
        self._read(
            message("After thrust()"),
            message("thrust() only counts a request, which the next tick burns."),
        )

    def tick(self):
        before = self._fuel, self._velocity, self._altitude
        self._theirs.tick()
        self._rules.tick()
        self._seconds += 1
        story = message(
            "In second {second}, with {fuel} units left and {units} asked for",
            second=self._seconds,
            fuel=before[0],
            units=self._asked,
        )
        self._asked = 0
        self._read(story, None)
        is_still = before == (self._fuel, self._velocity, self._altitude)
        if is_still and self._seconds == 1 and self._rules.get_altitude() != self._altitude:
            raise Unfinished(message("tick changes nothing yet"), "LunarLander", "tick")

    def _read(self, story, rule):
        readings = [self._reading("get_" + name) for name in READINGS]
        self._fuel, self._velocity, self._altitude = readings
        for name, given in zip(READINGS, readings):
            right = getattr(self._rules, "get_" + name)()
            is_down = name == "altitude" and max(given, right) <= 0  # how far below is free
            if abs(given - right) > 0.01 and not is_down:
                self._tell(
                    message(
                        "{when}, {name} should be {right}; yours is {yours}. {rule}",
                        when=story,
                        name=name,
                        right=right,
                        yours=given,
                        rule=rule or RULES[name],
                    )
                )

    def _reading(self, name):
        getter = getattr(self._theirs, name)
        value = getter()
        if not is_number(value):
            words = message(
                "{name} should return a number, and gives {yours}",
                name=getter.__name__,
                yours=repr(value),
            )
            raise Unfinished(words, "LunarLander", name)
        return value


def constant(theirs, name):
    value = getattr(theirs, name, getattr(work, name, None))
    if not is_number(value):
        raise Unfinished(
            message("LunarLander needs the constant {name}, and a number for it", name=name),
            "LunarLander",
        )
    return value


def is_number(value):
    return isinstance(value, (int, float)) and -1e30 < value < 1e30
