"""Runs the chase on a student's Cat, Mouse and Position, and holds each move to the rules."""

from math import cos, pi

import work
from animals import animals, polar, takes_the_mouse
from student_classes import method

from picofair.games.chase import ChaseGame
from picofair.models import Cat, Chase, Mouse, Position

_NEAR = 0.001  # metres or radians: closer than this is the same, or a tie, which is free
_NUDGES = ((0, 0), (0, _NEAR), (0, -_NEAR), (_NEAR, 0))  # to the cat's radius, and its angle


class YourChase(ChaseGame):
    def start(self):
        self.model = model(lambda story: self.state.setdefault("parted", story))
        super().start()


def model(tell):
    """The student's classes, dressed as ours. `tell` hears whenever they part from the rules."""
    takes_mouse = takes_the_mouse(work)

    class Theirs(Chase):
        def __init__(self, *start):
            super().__init__(*start)
            radius, angle = self.cat.position.polar()
            cat, mouse = animals(work, radius, angle, self.mouse.position.polar()[1])
            self.cat, self.mouse = _Cat(cat, tell, takes_mouse), _Mouse(mouse, tell)

    return Theirs


class _Place:
    """Wherever an animal's `position` says that it is now."""

    def __init__(self, animal):
        self.animal = animal

    def polar(self):
        return polar(self.animal)


class _Mouse:
    def __init__(self, theirs, tell):
        self.position, self._tell = _Place(theirs), tell

    def move(self):
        right = 1.0, self.position.polar()[1] + Mouse.RUN
        method(self.position.animal, "move")()
        if not _is_same(self.position.polar(), right):
            wrong = _wrong(right, self.position.polar())
            self._tell(f"The mouse should run {wrong} It runs 1 m along the base.")


class _Cat:
    def __init__(self, theirs, tell, takes_mouse):
        self.position, self._tell, self._takes_mouse = _Place(theirs), tell, takes_mouse

    def sees(self, mouse):
        radius, angle = self.position.polar()
        return radius * cos(angle - mouse.position.polar()[1]) >= 1 - 1e-5

    def move(self, mouse):
        before, spot, theirs = self.position.polar(), mouse.position.polar(), mouse.position.animal
        ate = bool(self.position.animal.move(theirs if self._takes_mouse else theirs.position))
        if before[0] > 1 - _NEAR and not _is_same(before, spot):
            self._judge(before, spot[1], self.position.polar(), ate)
        return ate

    def _judge(self, before, mouse, after, ate):
        rights = []
        for out, turn in _NUDGES:
            cat = Cat(Position(max(before[0], 1) + out * (before[0] != 1), before[1]))
            rights.append((cat.move(Mouse(Position(1, mouse + turn))), cat.position.polar()))
        # Where a cat stops once it has eaten is its own affair.
        if any(ate == eats and (ate or _is_same(after, place)) for eats, place in rights):
            return
        eats, place = rights[0]
        story = f"From {_words(before)}, with the mouse at angle {mouse:.2f}, the cat should"
        if ate != eats:
            story += " catch it; yours does not." if eats else " not catch it; yours does."
            self._tell(f"{story} It catches only by circling past the mouse along the base.")
        elif place[0] < before[0] - _NEAR:
            self._tell(f"{story} move in {_wrong(place, after)} It moves 1 m, up to the base.")
        else:
            self._tell(f"{story} circle {_wrong(place, after)} It circles 1.25 m.")


def _is_same(one, other):
    turn = (one[1] - other[1] + pi) % (2 * pi) - pi
    return bool(abs(one[0] - other[0]) <= 2 * _NEAR and abs(turn) <= 2 * _NEAR)


def _wrong(right, given):
    return f"to {_words(right)}; yours goes to {_words(given)}."


def _words(place):
    return f"radius {place[0]:.2f}, angle {place[1] % (2 * pi):.3f}"
