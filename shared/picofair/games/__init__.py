"""The games, in the menu's order. They use only what `picofair` offers to any game.

Each has a folder, with its `flow` and its `pictures`. None is imported until it starts.
"""

from picofair import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Maker

# Each game's folder, its class, and the rows of its icon.
_LIST = (
    ("lander", "LanderGame", "..WWW.. .WW.WW. .WWWWW. .W.Y.W. W..Y..W ...R..."),
    ("dogs", "DogsGame", ".....#. #...### .#####. .####.. .#..#.. .#..#.."),
    ("chase", "ChaseGame", "#.....# ##...## ####### #.###.# ###.### .#####."),
    ("voyage", "VoyageGame", "...#... ..###.. ..#.#.. .#####. ##.R.## ...R..."),
    ("derby", "DerbyGame", "W#W#W#. W.#.#.. W#W#W#. W.#.#.. W...... W......"),
    ("escape", "EscapeGame", "##...## ##...## ..###.. .#.#.#. .#####. ...R..."),
)


def maker(module: str, kind: str) -> "Maker":
    """Makes a game of that class, and only then imports it."""
    return lambda *given: getattr(__import__(module, None, None, (kind,)), kind)(*given)


def icon(game: str) -> Sprite:
    return Sprite(*next(rows for name, _, rows in _LIST if name == game).split())


GAMES = [(name, maker("picofair.games." + name, kind)) for name, kind, _ in _LIST]
