"""Plays every game, and paints its stage with a pen that only keeps the words. Prints those.

It runs on CPython and on MicroPython. Its arguments are the folders to import from.
"""

import json
import sys

sys.path[:0] = sys.argv[1:]

from picofair import FPS, RIGHT, Screen, settings  # noqa: E402
from picofair.console import Console  # noqa: E402
from picofair_portable.games import GAME_INFOS  # noqa: E402
from picofair_portable.games.chase.start import from_params  # noqa: E402
from picofair_portable.stage import readout  # noqa: E402
from picofair_portable.stage.pen import Pen  # noqa: E402
from picofair_portable.stage.stage import Stage  # noqa: E402

ERROR = 'Traceback:\n  File "/picofair_games/mine.py", line 3\nValueError: ' + "very long " * 40


class WordsPen(Pen):
    def __init__(self):
        self.words = []

    def at(self, point, zoom=1):
        return self

    def write(self, text, at, size, colour, align):
        self.words.append(text)

    def width(self, text, size):
        return len(text) * size / 2

    def box(self, *_arguments):
        pass

    circle = oval = polygon = line = box


console = Console(Screen(32, 8), 1, dict(settings.DEFAULTS), {"lander.best": 6}, [])
stage = Stage(GAME_INFOS)


def paint(error=None, printed=(), **changes):
    state, pen, frame = dict(console.report(), **changes), WordsPen(), console.frame
    stage.follow(frame / FPS, state, console.scores, console.settings, error, printed, frame)
    stage.paint(pen)
    print(json.dumps([stage.title, sorted(pen.words), readout.lines(state, GAME_INFOS)]))


def play(name, demo=True, **changes):
    console.start(name, 2, demo=demo)
    while console.showing is console.game or console.showing.frame < FPS:
        if console.frame % 23 == 0:
            paint(**changes)
        console.update()


for _ in console.game.state["items"]:
    paint()
    console.press(RIGHT)
for info in GAME_INFOS:
    play(info.name)
    play(info.name, game="mine", lives=3)
play("lander", demo=False)  # to a crash
console.start("menu")
paint(ERROR, ["hello", "wide " * 99], game="mine", lives=3, name="a\tb")
print(
    json.dumps(from_params([("Cat Radius", "2", 0), ("catangle", "1", 0), ("mouseangle", "3", 0)]))
)
