"""Voyage: its scene, its readout and its place in the menu."""

from picofair_portable.games.voyage import art, readout, scene
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "voyage",
    title=message("Voyage"),
    about=message(
        "Land on eight worlds, from Pluto home to Earth. Each has its own gravity and tank. "
        "Press to brake when you see the !, and land slowly. You get points for the fuel that "
        "you save."
    ),
    emblem=art.emblem,
    scene=scene.VoyageScene,
    readout=readout.readout,
    keys=(
        ("phase", "world", "name", "gravity", "safe", "tank")
        + ("altitude", "speed", "fuel", "warning", "score")
    ),
    best=message("best voyage"),
)
