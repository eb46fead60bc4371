"""Cat and mouse: its scene, its readout and its place in the menu."""

from picofair_portable.games.chase import art, readout, scene, start
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "chase",
    title=message("Cat and mouse"),
    about=message(
        "The mouse runs round a statue. The cat closes in when it can see the mouse, and circles"
        " when it can't. Choose a start, then each press of thrust is one animal's move."
    ),
    emblem=art.emblem,
    scene=scene.ChaseScene,
    readout=readout.readout,
    keys=("phase", "cat_radius", "cat_angle", "mouse_angle", "sees", "minutes", "caught", "status"),
    options={"start": start.from_words},
)
