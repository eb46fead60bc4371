"""The games, in the menu's order. They use only what `picofair` offers to any game.

Each has a folder, with its `flow` and its `pictures`. None is imported until it starts.
"""

from picofair import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Maker

# Each game's folder, its class, and its icon in the menu.
_LIST = (
    ("lander", "LanderGame", ("..WWW..", ".WW.WW.", ".WWWWW.", ".W.Y.W.", "W..Y..W", "...R...")),
    ("dogs", "DogsGame", (".....#.", "#...###", ".#####.", ".####..", ".#..#..", ".#..#..")),
    ("chase", "ChaseGame", ("#.....#", "##...##", "#######", "#.###.#", "###.###", ".#####.")),
    ("voyage", "VoyageGame", ("...#...", "..###..", "..#.#..", ".#####.", "##.R.##", "...R...")),
    ("derby", "DerbyGame", ("W#W#W#.", "W.#.#..", "W#W#W#.", "W.#.#..", "W......", "W......")),
    ("escape", "EscapeGame", ("##...##", "##...##", "..###..", ".#.#.#.", ".#####.", "...R...")),
)


def _maker(name: str, kind: str) -> "Maker":
    return lambda console, options: getattr(
        __import__("picofair.games." + name, None, None, (kind,)), kind
    )(console, options)


GAMES = [(name, _maker(name, kind)) for name, kind, _ in _LIST]
ICONS = {name: Sprite(*rows) for name, _, rows in _LIST}
