"""The three games, in the menu's order. They use only what `picofair` offers to any game."""

from picofair.games.chase import ChaseGame
from picofair.games.dogs import DogsGame
from picofair.games.lander import LanderGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Maker

GAMES: "list[tuple[str, Maker]]" = [
    ("lander", LanderGame),
    ("dogs", DogsGame),
    ("chase", ChaseGame),
]
