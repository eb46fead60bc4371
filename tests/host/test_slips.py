"""Beginners' commonest slips each get their line and their cure."""

import textwrap

import pytest

from picofair_desktop.boards.student import StudentBoard
from rigs.students import write

GAME = """\
from picofair import Game
LIVES = 3
class Ship:
    SPEED = 2
    def __init__(self):
        self.fuel = 5
    def left(self):
        return self.fuel
class Mine(Game):
    def start(self):
        ship = Ship()
"""


def in_start(code):
    """Its first line is line 12."""
    return GAME + textwrap.indent(code, " " * 8) + "\n"


def using(old, new, code="ship.left() + 1"):
    assert old in GAME
    return in_start(code).replace(old, new)


SLIPS = [
    (in_start("x = 1\nx++"), 13, "write += 1"),
    (in_start("if 1 && 2:\n    pass"), 12, "write and in place of &&"),
    (in_start("if 1 || 2:\n    pass"), 12, "write or in place of ||"),
    (in_start("if !LIVES:\n    pass"), 12, "write not in place of !"),
    (in_start("if 1:\n    pass\nelse if 2:\n    pass"), 14, "write elif"),
    (in_start("if 1:\n    pass\nelse 2 > 1:\n    pass"), 14, "else takes no test"),
    (in_start("if LIVES = 3:\n    pass"), 12, "compare with =="),
    (in_start("if (LIVES > 3) {\n    pass\n}"), 12, "not with { and }"),
    (in_start("while LIVES > 3\n    pass"), 12, "ends with a colon"),
    (in_start("whlie LIVES > 3:\n    pass"), 12, "did you mean while?"),
    (in_start("for (i = 0; i < 3; i++):\n    pass"), 12, "for i in range(10)"),
    (in_start("// fly"), 12, "a comment begins with #"),
    (in_start("int score = 0"), 12, "leave the type out"),
    (in_start("other = new Ship()"), 12, "leave out new"),
    (in_start("print 'hi'"), 12, "print needs brackets"),
    (in_start("print('hi)\nx = 1"), 12, "a quote here is never closed"),
    (in_start("print(max(1, 2)\nx = 1"), 12, "a ( here is never closed"),
    (in_start("x = [1, 2)"), 12, "a [ here is closed by a )"),
    (in_start("class = 3"), 12, "one of Python's own words"),
    (in_start("x = 1\n  y = 2"), 13, "line it up with line 12"),
    (in_start("x = 1") + "      y = 2\n", 13, "indented by 6, which fits no block; make it 4 or 8"),
    (in_start("x = 1") + "\ty = 2\n", 13, "tabs among spaces"),
    (in_start("x\u00a0= 1"), 12, "a non-breaking space"),
    (in_start("x = 1\u200b"), 12, "a zero-width space"),
    (in_start("x = 5 \u2013 1"), 12, "from a word processor; type -"),
    (in_start("x = true"), 12, "write True, with a capital"),
    (in_start("x = null"), 12, "write None"),
    (in_start("this.x = 1"), 12, "write self"),
    (in_start("Print(1)"), 12, "did you mean print?"),
    (in_start("x = hello"), 12, "put it in quotes"),
    (in_start("x = math.cos(0)"), 12, "import math"),
    (in_start("LIVES -= 1"), 12, "global LIVES"),
    (in_start("x = 'Lives: ' + LIVES"), 12, "with str()"),
    (in_start("for i in 10: pass"), 12, "count with range()"),
    (in_start("[1].push(2)"), 12, "write append"),
    (in_start("[1, 2][4 / 2]"), 12, "divide with //"),
    (in_start("ship.left > 1"), 12, "call it with brackets"),
    (using("__init__", "_init_"), 5, "two underscores on each side"),
    (using("__init__", "Ship"), 5, "a constructor is called __init__"),
    (using("def left(self)", "def left()"), 7, "write def left(self):"),
    (using("def left(self)", "def left"), 7, "needs brackets"),
    (using("self.fuel = 5", "fuel = 5"), 6, "write self.fuel to keep it"),
    (using("return self.fuel", "return fuel"), 8, "write self.fuel"),
    (using("return self.fuel", "return SPEED"), 8, "write self.SPEED"),
    (using("return self.fuel", "print(self.fuel)"), 8, "write return in place of print"),
    (using("    def left(self):\n    ", "def left(self):\n"), 7, "indent it just as far"),
]


@pytest.mark.parametrize("cpython", [False, True], ids=["micropython", "cpython"])
def test_each_slip_gets_its_line_and_its_cure(tmp_path, cpython):
    wrong = []
    with StudentBoard(write(tmp_path, {"mine.py": GAME}), cpython=cpython) as board:
        for text, line, cure in SLIPS:
            write(tmp_path, {"mine.py": text})
            board.wait(0)
            error = board.error or ""
            if not (error.startswith(f"mine.py, line {line}: ") and cure in error):
                wrong.append((cure, error))
    assert wrong == []


@pytest.mark.parametrize(
    ("code", "cure"),
    [("++ship.fuel", "ship.fuel += 1"), ("ship.fuel == 0", "one ="), ("ship.left", "ship.left()")],
)
def test_a_line_that_does_nothing_is_pointed_out_but_stops_nothing(tmp_path, code, cure):
    with StudentBoard(write(tmp_path, {"mine.py": in_start(code)}), cpython=True) as board:
        assert board.error is None
        assert "line 12" in board.printed[0] and cure in board.printed[0]
