"""Dog race: its scene, its readout and its place in the menu."""

from picofair_portable.games.dogs import art, readout, scene
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "dogs",
    title=message("Dog race"),
    about=message(
        "Choose the track's size, and choose your dog. Each dog spins 1 to 5, and runs that "
        "far. A dog that lands on a trap goes to one square behind where it stood."
    ),
    emblem=art.emblem,
    scene=scene.DogsScene,
    readout=readout.readout,
    keys=("phase", "size", "backed", "round", "dog", "spin", "next_dog", "squares", "places"),
    later_keys=("traps", "winners"),
)
