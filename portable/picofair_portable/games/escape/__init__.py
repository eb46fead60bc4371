"""Escape, on the desktop."""

from picofair_portable.games.escape import readout, scene
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "escape",
    title="Escape",
    about=(
        "You are the mouse. Between the cats' moves, press to run or keep still, so as to stay out"
        " of their gaze. A cat that sees you steps closer. Last until they give up."
    ),
    emblem=scene.emblem,
    scene=scene.EscapeScene,
    readout=readout.readout,
    keys=("phase", "level", "minutes_left", "cats", "sights", "mouse", "has_run", "seen", "score"),
    best="best escape",
)
