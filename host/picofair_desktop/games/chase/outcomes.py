"""Which starts the cat wins, and how fast.

Turning the whole scene changes nothing, so a start is just two numbers: the cat's radius, and
how far round the mouse is ahead of the cat.
"""

import math
from typing import NamedTuple

from picofair.models import Chase

RADII = tuple(tenths / 10 for tenths in range(10, 141))  # metres; from further, the cat never wins
LEADS = tuple(range(0, 360, 2))  # degrees, counterclockwise


class Survey(NamedTuple):
    """`minutes[row][column]` is when a cat at `radii[row]` catches a mouse `leads[column]` ahead.

    It is None where the cat gives up.
    """

    radii: tuple[float, ...]
    leads: tuple[int, ...]
    minutes: list[list[int | None]]

    def catches(self) -> list[tuple[float, int]]:
        """List the radius and the minute, for each start that the cat wins."""
        rows = zip(self.radii, self.minutes, strict=True)
        return [(radius, minute) for radius, row in rows for minute in row if minute]


def survey(radii: tuple[float, ...] = RADII, leads: tuple[int, ...] = LEADS) -> Survey:
    """Play a chase from every start on an evenly spaced grid."""
    return Survey(radii, leads, [[_minute(radius, lead) for lead in leads] for radius in radii])


def _minute(radius: float, lead: int) -> int | None:
    chase = Chase(radius, 0, math.radians(lead))
    return chase.minutes if chase.play() else None
