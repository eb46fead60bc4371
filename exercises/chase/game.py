"""Runs the chase on a student's Cat, Mouse and Position, and holds each move to the rules."""

from math import cos, pi

import work
from animals import animals, polar, takes_the_mouse
from student_classes import message, method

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
            self._tell(
                message(
                    "The mouse should run to {right}; yours goes to {yours}. "
                    "It runs 1 m along the base.",
                    right=_words(right),
                    yours=_words(self.position.polar()),
                )
            )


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
        slots = {"start": _words(before), "mouse": f"{mouse:.2f}"}
        if eats and not ate:
            story = message(
                "From {start}, with the mouse at angle {mouse}, the cat should catch it; "
                "yours does not. It catches only by circling past the mouse along the base.",
                **slots,
            )
        elif ate and not eats:
            story = message(
                "From {start}, with the mouse at angle {mouse}, the cat should not catch it; "
                "yours does. It catches only by circling past the mouse along the base.",
                **slots,
            )
        elif place[0] < before[0] - _NEAR:
            story = message(
                "From {start}, with the mouse at angle {mouse}, the cat should move in to "
                "{right}; yours goes to {yours}. It moves 1 m, up to the base.",
                right=_words(place),
                yours=_words(after),
                **slots,
            )
        else:
            story = message(
                "From {start}, with the mouse at angle {mouse}, the cat should circle to "
                "{right}; yours goes to {yours}. It circles 1.25 m.",
                right=_words(place),
                yours=_words(after),
                **slots,
            )
        self._tell(story)


def _is_same(one, other):
    turn = (one[1] - other[1] + pi) % (2 * pi) - pi
    return bool(abs(one[0] - other[0]) <= 2 * _NEAR and abs(turn) <= 2 * _NEAR)


def _words(place):
    radius, angle = f"{place[0]:.2f}", f"{place[1] % (2 * pi):.3f}"
    return message("radius {radius}, angle {angle}", radius=radius, angle=angle)
