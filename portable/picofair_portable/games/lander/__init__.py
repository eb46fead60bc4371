"""Lunar lander: its scene, its readout and its place in the menu."""

from picofair_portable.games.lander import art, readout, scene
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "lander",
    title=message("Lunar lander"),
    about=message(
        "You are 1000 m up and falling. Each press of thrust burns one of your 25 units of "
        "fuel, and takes 4 m/s off your speed. Land at 4 m/s or less."
    ),
    emblem=art.emblem,
    scene=scene.LanderScene,
    readout=readout.readout,
    keys=("safe", "tank", "second", "altitude", "velocity", "fuel", "burning"),
    later_keys=("landed", "thrusts"),
    best=message("most fuel left on landing"),
)
