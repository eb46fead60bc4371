"""The escape's levels, and a cat's move in whole numbers.

A cat is (decimetres from the statue's centre, degrees round from the mouse). The model makes each
move, and its answer is rounded. So errors never add up, and a Pico's 32-bit floats play the same.
"""

from math import acos, degrees, radians

from picofair.models import Cat, Mouse, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    Place = tuple[int, int]

MINUTES = 16  # then the cats give up
RUN = round(degrees(Mouse.RUN))
# The frames in a minute, how far out the cats start, and where round the statue.
LEVELS = (
    (48, 40, (-115,)),
    (38, 36, (-105,)),
    (32, 32, (-105, 170)),
    (28, 29, (-100, 155)),
    (24, 26, (-100, 140)),
    (21, 23, (-95, 125)),
    (19, 20, (-90, 115)),
    (17, 17, (-85, 105)),
    (15, 15, (-80, 100)),
)
TURNS = range(-20, 21)  # each level begins with its cats turned by one of these


def line_up(level: int, turn: int) -> "list[Place]":
    """Return the cats at the start. The first level is 1."""
    _, radius, angles = LEVELS[level - 1]
    return [(radius, _wrap(angle + turn)) for angle in angles]


def after_run(cats: "list[Place]") -> "list[Place]":
    return [(radius, _wrap(angle - RUN)) for radius, angle in cats]


def prowl(radius: int, angle: int) -> "Place | None":
    """Return where a cat's move takes it, or None if it catches the mouse."""
    cat = Cat(Position(radius / 10))
    if cat.move(Mouse(Position(1, radians(-angle)))):
        return None
    metres, turned = cat.position.polar()
    return round(metres * 10), _wrap(angle + round(degrees(turned)))


def sight(radius: int) -> int:
    """Return how many degrees to either side a cat this far out can see the mouse."""
    return int(degrees(acos(10 / radius)) + 0.001)


def is_seen(cats: "list[Place]") -> bool:
    return any(abs(angle) <= sight(radius) for radius, angle in cats)


def _wrap(angle: int) -> int:
    return (angle + 180) % 360 - 180
