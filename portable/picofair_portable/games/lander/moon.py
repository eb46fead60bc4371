"""The lander's backdrop, and what becomes of the ship on it."""

from __future__ import annotations

from math import cos, pi, sin

from picofair.dice import Dice
from picofair_portable.games.lander import art
from picofair_portable.stage.colours import GREEN, ORANGE, RED, TEXT, WHITE, YELLOW, mix
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import VIEW

GROUND, PAD = 462, 240  # where the ship comes down
_SPACE, _HORIZON, _DUST = (4, 6, 16), (27, 34, 72), (128, 133, 154)
_BLAST_SECONDS = 1.3


class _Scatter(Dice):
    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll(0, 1000) / 1000


def backdrop(pen: Pen) -> None:
    width, height = VIEW
    dice = _Scatter(11)  # so that the stars are the same at every size
    pen.box(_SPACE, (0, 0, width, 40), 10)
    for y in range(20, GROUND, 4):
        pen.box(mix(_SPACE, _HORIZON, (y / GROUND) ** 2), (0, y, width, 5))
    for _ in range(90):
        place = dice.uniform(96, width - 8), dice.uniform(8, 410)
        pen.circle(mix(_HORIZON, WHITE, dice.uniform(0.15, 0.8)), place, dice.uniform(0.5, 1.4))
    _earth(pen.at((376, 64)))
    for colour, rise in (((46, 53, 86), 46), ((72, 79, 108), 22)):
        xs = [width * step / 14 for step in range(15)]
        ridge = [(x, GROUND - 8 - dice.uniform(0.2, 1) * rise) for x in xs]
        pen.polygon(colour, ridge + [(width, GROUND), (0, GROUND)])
    pen.box(_DUST, (0, GROUND - 8, width, 24))
    pen.box(_DUST, (0, GROUND, width, height - GROUND), 10)
    for x, y, across in ((30, 478, 56), (118, 466, 30), (322, 482, 64), (384, 464, 32)):
        pen.oval(mix(_DUST, WHITE, 0.2), (x, y + 1.5, across, across / 5))
        pen.oval(mix(_DUST, _SPACE, 0.3), (x, y, across, across / 5))
    pen.oval(mix(_DUST, YELLOW, 0.7), (PAD - 62, GROUND - 6, 124, 16))
    pen.oval(mix(_DUST, _SPACE, 0.35), (PAD - 57, GROUND - 4.5, 114, 12.5))


def paint_flag(pen: Pen, age: float) -> None:
    top = GROUND - 26 - 40 * min(age, 1)
    x = PAD + 74
    pen.line(TEXT, [(x, GROUND + 4), (x, GROUND - 68)], 2)
    pen.polygon(GREEN, [(x + 1, top), (x + 34, top + 11), (x + 1, top + 22)])


def paint_crash(pen: Pen, age: float) -> None:
    pen.stamp(art.wreck, (PAD, GROUND - 36), art.LANDER_SIZE)
    dice, done = _Scatter(3), min(age / _BLAST_SECONDS, 1)
    for _ in range(44 if done < 1 else 0):
        angle, reach = dice.uniform(0.1, pi - 0.1), dice.uniform(20, 170) * done**0.5
        place = PAD + reach * cos(angle), GROUND - 10 - reach * sin(angle) * (1 - done**2 / 2)
        colour = (YELLOW, ORANGE, RED)[dice.roll(0, 2)]
        pen.circle(mix(colour, _HORIZON, done**2), place, dice.uniform(3, 15) * (1 - done))


def _earth(pen: Pen) -> None:
    pen.circle((16, 30, 68), (0, 0), 28)
    pen.circle((56, 122, 222), (0, 0), 24)
    for box in ((-16, -15, 17, 13), (-8, -6, 9, 20), (7, -10, 13, 14)):
        pen.oval((78, 184, 128), box)
    for box in ((-9, -23, 18, 5), (-19, 4, 14, 3), (3, 9, 15, 4)):
        pen.oval((226, 236, 250), box)
