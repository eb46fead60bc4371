"""Derby: its scene, its readout and its place in the menu."""

from picofair_portable.games.derby import readout, scene
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "derby",
    title=message("Derby"),
    about=message(
        "For one to three players, a button each. Your spinner counts from 1 to 5. Stop it on a"
        " high number, but do not land on a trap. Alone, keep winning as it gets faster. "
        "Together, win three races to get the cup."
    ),
    emblem=scene.emblem,
    scene=scene.DerbyScene,
    readout=readout.readout,
    keys=(
        ("phase", "race", "size", "traps", "players", "places")
        + ("spins", "spinning", "winners", "wins", "score")
    ),
    best=message("best derby"),
)
