"""Cat and mouse: its scene, its readout and its place in the menu."""

from picofair_portable.games.chase import art, readout, scene, start
from picofair_portable.messages import message
from picofair_portable.stage.game_info import GameInfo

INFO = GameInfo(
    "chase",
    title=message("Cat and mouse"),
    about=message(
        "The mouse runs round a statue. If the cat can see the mouse, it moves closer. If not, "
        "it walks round. Choose a start. Then press thrust for each move."
    ),
    emblem=art.emblem,
    scene=scene.ChaseScene,
    readout=readout.readout,
    keys=("phase", "cat_radius", "cat_angle", "mouse_angle", "sees", "minutes", "caught", "status"),
    options={"start": start.from_words},
)
