"""Escape: its scene, its readout and its place in the menu."""

from picofair_portable.games.escape import readout, scene
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "escape",
    title=message("Escape"),
    about=message(
        "You are the mouse. Do not let the cats see you. Between their moves, press to run, or "
        "keep still. A cat that sees you comes closer. Stay safe until they give up."
    ),
    emblem=scene.emblem,
    scene=scene.EscapeScene,
    readout=readout.readout,
    keys=("phase", "level", "minutes_left", "cats", "sights", "mouse", "has_run", "seen", "score"),
    best=message("best escape"),
)
