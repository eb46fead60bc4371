"""The palette."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Colour = tuple[int, int, int]
else:
    Colour = tuple

NIGHT = (11, 14, 24)
CARD = (22, 27, 43)
RAISED = (34, 41, 63)
LINE = (58, 68, 97)
DIM = (150, 162, 192)
TEXT = (238, 242, 252)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

RED = (255, 99, 99)
GREEN = (86, 222, 146)
YELLOW = (255, 203, 82)
CYAN = (88, 212, 244)
PURPLE = (207, 143, 255)
ORANGE = (255, 150, 64)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue
