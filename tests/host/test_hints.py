"""Beginners' commonest mistakes each get their line and a hint."""

import textwrap

import pytest

from picofair_desktop.boards.student import StudentBoard
from picofair_portable.hints import common_errors
from picofair_portable.messages import message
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


MISTAKES = [
    (in_start("x = 1\nx++"), 13, "Write += 1"),
    (in_start("if 1 && 2:\n    pass"), 12, "Write and in place of &&"),
    (in_start("if 1 || 2:\n    pass"), 12, "Write or in place of ||"),
    (in_start("if !LIVES:\n    pass"), 12, "Write not in place of !"),
    (in_start("if 1:\n    pass\nelse if 2:\n    pass"), 14, "Write elif"),
    (in_start("if 1:\n    pass\nelse 2 > 1:\n    pass"), 14, "else takes no test"),
    (in_start("if LIVES = 3:\n    pass"), 12, "Compare with =="),
    (in_start("if (LIVES > 3) {\n    pass\n}"), 12, "not with { and }"),
    (in_start("while LIVES > 3\n    pass"), 12, "ends with a colon"),
    (in_start("whlie LIVES > 3:\n    pass"), 12, "Did you mean while?"),
    (in_start("for (i = 0; i < 3; i++):\n    pass"), 12, "for i in range(10)"),
    (in_start("// fly"), 12, "A comment begins with #"),
    (in_start("int score = 0"), 12, "Leave the type out"),
    (in_start("other = new Ship()"), 12, "Leave out new"),
    (in_start("print 'hi'"), 12, "print needs brackets"),
    (in_start("print('hi)\nx = 1"), 12, "A quote here is never closed"),
    (in_start("print(max(1, 2)\nx = 1"), 12, "A ( here is never closed"),
    (in_start("x = [1, 2)"), 12, "A [ here is closed by a )"),
    (in_start("class = 3"), 12, "one of Python's own words"),
    (in_start("x = 1\n  y = 2"), 13, "Line it up with line 12"),
    (
        in_start("x = 1") + "      y = 2\n",
        13,
        "by 6, which matches no block above it. Make it 4 or 8",
    ),
    (in_start("x = 1") + "\ty = 2\n", 13, "tabs, but others use spaces"),
    (in_start("x\u00a0= 1"), 12, "a non-breaking space"),
    (in_start("x = 1\u200b"), 12, "a zero-width space"),
    (in_start("x = 5 \u2013 1"), 12, "from a word processor. Type -"),
    (in_start("x = true"), 12, "Write True, with a capital"),
    (in_start("x = null"), 12, "Write None"),
    (in_start("this.x = 1"), 12, "Write self"),
    (in_start("Print(1)"), 12, "Did you mean print?"),
    (in_start("x = hello"), 12, "put it in quotes"),
    (in_start("x = math.cos(0)"), 12, "import math"),
    (in_start("LIVES -= 1"), 12, "global LIVES"),
    (in_start("x = 'Lives: ' + LIVES"), 12, "with str()"),
    (in_start("for i in 10: pass"), 12, "Count with range()"),
    (in_start("[1].push(2)"), 12, "Write append"),
    (in_start("[1, 2][4 / 2]"), 12, "Divide with //"),
    (in_start("ship.left > 1"), 12, "Call it with brackets"),
    (using("__init__", "_init_"), 5, "two underscores on each side"),
    (using("__init__", "Ship"), 5, "A constructor is called __init__"),
    (using("def left(self)", "def left()"), 7, "Write def left(self):"),
    (using("def left(self)", "def left"), 7, "needs brackets"),
    (using("self.fuel = 5", "fuel = 5"), 6, "Write self.fuel to keep it"),
    (using("return self.fuel", "return fuel"), 8, "Write self.fuel"),
    (using("return self.fuel", "return SPEED"), 8, "Write self.SPEED"),
    (using("return self.fuel", "print(self.fuel)"), 8, "Write return in place of print"),
    (using("    def left(self):\n    ", "def left(self):\n"), 7, "Indent it just as far"),
]


@pytest.mark.parametrize("cpython", [False, True], ids=["micropython", "cpython"])
def test_each_mistake_gets_its_line_and_its_hint(tmp_path, cpython):
    wrong = []
    with StudentBoard(write(tmp_path, {"mine.py": GAME}), cpython=cpython) as board:
        for text, line, hint in MISTAKES:
            write(tmp_path, {"mine.py": text})
            board.wait(0)
            error = board.error or ""
            if not (error.startswith(f"mine.py, line {line}: ") and hint in error):
                wrong.append((hint, error))
    assert wrong == []


def test_a_new_row_in_the_table_gives_a_new_hint(tmp_path, monkeypatch):
    row = (ValueError, ["invalid literal"], message("Give int() only digits."))
    monkeypatch.setattr(common_errors, "HINTS", [*common_errors.HINTS, row])
    with StudentBoard(write(tmp_path, {"mine.py": in_start("int('x')")}), cpython=True) as board:
        assert "with base 10: 'x'. Give int() only digits." in board.error


@pytest.mark.parametrize(
    ("code", "hint"),
    [("++ship.fuel", "ship.fuel += 1"), ("ship.fuel == 0", "one ="), ("ship.left", "ship.left()")],
)
def test_a_line_that_does_nothing_is_pointed_out_but_stops_nothing(tmp_path, code, hint):
    with StudentBoard(write(tmp_path, {"mine.py": in_start(code)}), cpython=True) as board:
        assert board.error is None
        assert "line 12" in board.printed[0] and hint in board.printed[0]
