"""Cat and mouse, on the desktop."""

from picofair_portable.games.chase import art, readout, scene, start
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "chase",
    title="Cat and mouse",
    about=(
        "The mouse runs round a statue. The cat closes in when it can see the mouse, and circles"
        " when it can't. Choose a start, then each press of thrust is one animal's move."
    ),
    emblem=art.emblem,
    scene=scene.ChaseScene,
    readout=readout.readout,
    keys=("phase", "cat_radius", "cat_angle", "mouse_angle", "sees", "minutes", "caught", "status"),
    options={"start": start.from_words},
)
