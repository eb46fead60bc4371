"""What a student's LunarLander is checked for. It flies beside ours, call for call."""

from __future__ import annotations

from picofair.games.exercises import method, own_class
from picofair.games.lander.exercise import CONSTANTS
from picofair.models import LunarLander

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.checker.trial import Trial

RULES = (
    ("constants", "methods", "The six constants have the exercise's values."),
    ("start", "methods", "A flight starts at altitude 1000, velocity 40 and fuel 25."),
    ("whole-numbers", "start", "Every reading is an int."),
    ("gravity", "start", "In a tick with no thrust, velocity gains GRAVITY and no fuel is used."),
    ("altitude", "gravity", "In a tick, altitude loses the new velocity."),
    ("request", "start", "thrust() only counts a request, and changes no reading."),
    ("burn", "gravity", "Each unit burnt takes THRUST off the velocity, and 1 off the fuel."),
    ("add-up", "burn", "Requests within one second add up."),
    ("used-up", "burn", "A tick uses up the requests, so the next begins with none."),
    ("climb", "altitude add-up used-up", "A velocity below 0 is a climb, with no special case."),
    ("fuel-cap", "climb", "A tick burns no more than is left."),
    ("reset", "burn", "reset() goes back to the start, and forgets waiting requests."),
    ("flight", "fuel-cap reset", "Every second is alike, down to the one that reaches the ground."),
)
_READINGS = ("fuel", "velocity", "altitude")  # the first that is wrong is the cause of the rest
_CALLS = {"r": "reset", "^": "thrust", ".": "tick"}
_METHODS = {"constants": "", "start": "reset", "reset": "reset", "request": "thrust"}
_FALL = "." * 18  # from the start to the ground


def _burns(*units: int) -> str:
    return "".join("^" * it + "." for it in units)


# What follows a first reset(), in the letters of _CALLS. Those that make short stories come first.
_FLIGHTS = [".", "..", "^.", ".^.", "^..", "^^.", "^^^.", "^^..", "^.^.", ".r.", "^r.", "^.r."]
_FLIGHTS += [_burns(22, 5, 1, 0), "^^r^.", ".^r.", _FALL, _FALL + "r^..", "^" * 30 + "r."]
_FLIGHTS += [_burns(units, 0, 0, 0) for units in range(4, 22)]
_FLIGHTS += [_burns(units, 1, 0) for units in (23, 24, 25, 26, 40)]
_FLIGHTS += [_burns(24, 2), _burns(30) + "r..^.", "^." * 25 + "^^." + "." * 40]
_FLIGHTS += [_burns(25) + "." * 80 + "r" + _burns(25, 1)]
_FLIGHTS += ["." * wait + _burns(*[units] * 12) + "." * 40 for wait, units in ((9, 2), (14, 3))]
_FLIGHTS += ["." * 17 + _burns(units) + "." * 4 for units in range(1, 21)]
# These come down at 2, 4, 6 and 8 m/s, on altitude 0 exactly; and at 4 and 6 m/s, below it.
_ENDINGS = ((4, 8, 7), (4, 9, 6, 0), (4, 9, 5), (5, 8, 4), (4, 9, 6, 1, 0, 0), (4, 8, 6))
_FLIGHTS += ["." * 16 + _burns(*units) for units in _ENDINGS]


def check(trial: Trial, _starts: object) -> None:
    kind = own_class(trial.names, "LunarLander")
    trial.require(kind, *(["get_" + it for it in _READINGS] + sorted(_CALLS.values())))
    trial.attempt(lambda: "After reset()", _check_constants, trial, kind)
    for calls in _FLIGHTS:
        flight = _Flight(trial, kind)
        trial.attempt(flight.story, flight.fly, "r" + calls)


def _check_constants(trial: Trial, kind: type) -> None:
    lander = kind()
    method(lander, "reset")()
    for name in CONSTANTS:
        right, given = getattr(LunarLander, name), getattr(lander, name, trial.names.get(name))
        if given != right or not isinstance(given, int):
            yours = "your class has none" if given is None else f"yours is {given!r}"
            lines = [it.line for it in trial.script.statements if it.keyword.endswith(name)]
            line = lines[0] if lines else trial.line_of(kind)
            trial.fault("constants", f"{name} should be {right}; {yours}.", line)
    trial.met("constants")


class _Flight:
    def __init__(self, trial: Trial, kind: type) -> None:
        self._trial, self._kind = trial, kind
        self._ours = LunarLander()
        self._done = ""
        self._asked = 0
        self._before = self._after = self._readings(self._ours)

    def fly(self, calls: str) -> None:
        theirs, ours = self._kind(), self._ours
        methods = {letter: method(theirs, name) for letter, name in _CALLS.items()}
        getters = [method(theirs, "get_" + it) for it in _READINGS]
        is_down = False
        for call in calls:
            if is_down and call != "r":  # whatever happens on the ground is free
                continue
            if self._done[-1:] != "^":
                self._asked = 0
            self._asked += call == "^"
            self._done += call
            getattr(ours, _CALLS[call])()
            self._before, self._after = self._after, self._readings(ours)
            methods[call]()
            given = [get() for get in getters]
            if not self._compare(given):
                return
            is_down = ours.is_over() or not (isinstance(given[2], (int, float)) and given[2] > 0)

    def story(self, rule: str = "") -> str:
        runs: list[list[Any]] = []
        for call in self._done or "r":
            if runs and runs[-1][0] == call:
                runs[-1][1] += 1
            else:
                runs.append([call, 1])
        if self._done[-1:] == "." and rule != "reset" and (len(runs) > 5 or rule == "fuel-cap"):
            fuel, velocity, altitude = self._before
            units = f"{fuel} unit{'' if fuel == 1 else 's'} left and {self._asked} asked for"
            if rule == "fuel-cap":
                return f"With {units}"
            return f"In a tick from altitude {altitude} and velocity {velocity}, with {units}"
        told = [f"{_CALLS[call]}()" + (f" {n} times" if n > 1 else "") for call, n in runs]
        return "After " + ", then ".join(told)

    def _compare(self, given: list[Any]) -> bool:
        """Note what the last call shows, and say whether the flight is worth going on with."""
        trial, rule = self._trial, self._rule()
        is_tick = self._done[-1] == "."
        for name, right, value in zip(_READINGS, self._after, given):
            is_down = name == "altitude" and right <= 0  # how far below is free
            if is_down and isinstance(value, (int, float)) and value <= 0:
                continue
            if value == right and isinstance(value, int):
                continue
            if value == right:
                blamed = "whole-numbers"
            elif is_tick and name == "altitude" and rule != "climb" and not is_down:
                # A wrong altitude stays wrong, so it is judged by the tick that first showed it.
                blamed = "altitude"
            elif rule == "climb" and name == "fuel" and self._asked > 1:
                blamed = "add-up"  # it burnt too little to be climbing as ours is
            else:
                blamed = rule
            should = "0 or below" if is_down else right
            story = f"{self.story(blamed)}, {name} should be {should}; yours is {value!r}."
            culprit = _METHODS.get(blamed, "tick") if value is not None else "get_" + name
            trial.fault(blamed, story, trial.line_of(self._kind, culprit))
            if blamed not in ("whole-numbers", "request"):
                return False
        for held in (rule, "whole-numbers", "altitude" if is_tick else rule):
            trial.met(held)
        return True

    def _rule(self) -> str:
        """The rule that the last call puts to the test, if all the simpler ones hold."""
        done, asked = self._done, self._asked
        if done[-1] == "^":
            return "request"
        if "r" in done[1:]:
            return "reset" if done.rpartition("r")[2] in ("", ".", "^.") else "flight"
        if done == "r":
            return "start"
        if asked and asked >= self._before[0]:
            return "fuel-cap"
        if self._after[2] <= 0:
            return "flight"
        if min(self._before[1], self._after[1]) <= 0:
            return "climb"
        if self._before[0] == LunarLander.INITIAL_FUEL:
            return ("gravity", "burn", "add-up")[min(asked, 2)]
        return "used-up" if done[-3:] == "^.." else "flight"

    @staticmethod
    def _readings(lander: LunarLander) -> tuple[int, int, int]:
        return lander.get_fuel(), lander.get_velocity(), lander.get_altitude()
