"""A paused game's fields, as the window and the terminal show them."""

import pytest

from picofair_desktop import VirtualBoard
from picofair_desktop.views.pace import Pace
from picofair_portable.stage import fields
from rigs.students import write

GAME = """from picofair import Game, RED
import world

class Alien:
    speed = 2
    def __init__(self, game):
        self.game, self.at = game, (1, 2)
    def __repr__(self):
        raise ValueError("no code of the student's is run to show a field")

class Invaders(Game):
    def start(self):
        self.lives, self.name, self.aliens = 3, "\\x1b[2J", [Alien(self)]
        self.grid = [[0] * 32 for _ in range(32)]
    def update(self):
        self.grid[31][31] += 1
"""
WORLD = "import math\nLEVELS = {'one': 1.5}\ndef build(): pass\n"


@pytest.mark.parametrize("micropython", [False, True])
def test_a_pause_shows_fields_and_globals_and_a_step_marks_what_it_changed(tmp_path, micropython):
    path = write(tmp_path, {"invaders.py": GAME, "world.py": WORLD})
    with VirtualBoard(games=[path], micropython=micropython) as board:
        board.start("invaders")
        pace = Pace(board, 1)
        pace.advance(0.25)
        pace.advance(0.25)
        pace.advance(0.25)
        assert pace.fields == []
        held = board.meter["worst"]["heap"]
        pace.toggle_pause()
        assert not any(it["changed"] for it in pace.fields)
        frame = board.frame
        pace.step()
        lines = [it[:34] for it in fields.lines(pace.fields)]
        pace.toggle_pause()
        for _ in range(5):
            pace.advance(0.25)
        assert board.meter["worst"]["heap"] < held + 1000  # looking costs it nothing
    assert lines == [
        "Invaders",
        "   self.aliens = [Alien]",
        "     [0] = Alien(at=(1, 2), game=I",
        "*  self.grid = 32 items: [list, li",
        "   self.lives = 3",
        r"   self.name = '\x1b[2J'",
        f"*  self.frame = {frame + 1}",
        "   self.height = 8",
        "   self.width = 32",
        "Globals of world.py",
        "   LEVELS = {'one': 1.5}",
        "     ['one'] = 1.5",
    ]
