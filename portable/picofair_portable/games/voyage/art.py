"""The worlds: each one's sky and ground, and the way home."""

from __future__ import annotations

from picofair.dice import Dice
from picofair_portable.games.lander import art as ship
from picofair_portable.games.lander.moon import GROUND
from picofair_portable.stage.colours import BLACK, GREEN, LINE, TEXT, WHITE, mix
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import VIEW

_SPACE = (4, 6, 16)
# Each world's ground, and its sky at the horizon.
COLOURS = (
    ((206, 188, 170), (30, 40, 78)),
    ((176, 122, 52), (128, 84, 30)),
    ((222, 200, 78), (44, 34, 48)),
    ((190, 92, 54), (128, 74, 62)),
    ((142, 132, 124), (30, 26, 36)),
    ((170, 112, 48), (156, 128, 62)),
    ((128, 133, 154), (27, 34, 72)),
    ((72, 160, 96), (70, 134, 214)),
)


def emblem(pen: Pen) -> None:
    for world, place, radius in ((0, (-66, -102), 9), (3, (62, -72), 16), (7, (-36, 84), 40)):
        pen.circle(COLOURS[world][world == 7], place, radius)
    pen.circle(COLOURS[7][0], (-46, 74), 17)
    ship.flame(pen.at((14, 16)), 34)
    pen.stamp(ship.lander, (14, -12), ship.LANDER_SIZE)


def backdrop(pen: Pen, world: int) -> None:
    width, height = VIEW
    (ground, sky), dice = COLOURS[world - 1], Dice(world)
    pen.box(_SPACE, (0, 0, width, 40), 10)
    for y in range(20, GROUND, 4):
        pen.box(mix(_SPACE, sky, (y / GROUND) ** 2), (0, y, width, 5))
    for _ in range(50):
        pen.circle(mix(sky, WHITE, 0.6), (dice.roll(8, width - 8), dice.roll(64, 300)), 1)
    for share, rise in ((0.35, 70), (0.65, 32)):
        ridge = [(width * step / 10, GROUND - 8.0 - dice.roll(4, rise)) for step in range(11)]
        pen.polygon(mix(sky, ground, share), ridge + [(width, GROUND), (0, GROUND)])
    pen.box(ground, (0, GROUND - 8, width, 24))
    pen.box(ground, (0, GROUND, width, height - GROUND), 10)
    for x in (24, 110, 330):
        pen.oval(mix(ground, BLACK, 0.25), (x, GROUND + dice.roll(4, 24), 56, 10))
    _route(pen, world)


def _route(pen: Pen, world: int) -> None:
    for count, (ground, _) in enumerate(COLOURS, 1):
        x = 50 * count - 7
        if count > 1:
            pen.box(GREEN if count <= world else LINE, (x - 34, 27, 18, 2))
        pen.circle(ground if count <= world else mix(ground, _SPACE, 0.6), (x, 28), 9)
        if count == world:
            pen.circle(TEXT, (x, 28), 14, 2)
