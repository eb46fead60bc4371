"""What would fail on a board fails on the desktop first, at the student's own line."""

import json
import re

import pytest

from picofair_desktop import PicofairError
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.flashing.download import RELEASE
from picofair_portable.interpreter.pico_modules import EVERYWHERE, LEFT_OUT, ONLY_ON_A_BOARD
from picofair_portable.source.source import MAX_BYTES
from rigs.students import check_game

GAME = """\
from picofair import Game


class Mine(Game):
    def draw(self, screen):
        screen.pixel(1, 2)
"""


@pytest.fixture
def save(tmp_path):
    def save(content, name="mine.py"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def refusal(path):
    with pytest.raises(PicofairError) as caught:
        check_game(path)
    return str(caught.value)


@pytest.mark.parametrize("name", ["mine", "My-Game_2", "2048"])
def test_the_menu_name_is_the_stem(save, name):
    assert check_game(save(GAME, f"{name}.py")) == name


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Ana Lopez.py", "Ana-Lopez"),
        ("stars (1).py", "stars-1"),
        ("zoë.py", "zoe"),
        ("星.py", "game"),
        ("x" * 25 + ".py", "x" * 24),
        ("lander.py", "my-lander"),
        ("Menu.PY", "my-Menu"),
    ],
)
def test_any_other_name_gives_one_that_the_menu_can_take(save, file, name):
    assert check_game(save(GAME, file)) == name


def test_files_that_cannot_be_read(save, tmp_path):
    (tmp_path / "folder.py").mkdir()
    assert "ends in .py" in refusal(save(GAME, "mine.py.txt"))
    assert "no such file" in refusal(tmp_path / "absent.py")
    assert "no Python file" in refusal(tmp_path / "folder.py")
    assert "null bytes" in refusal(save(GAME + "\0"))
    assert "mine.py" in refusal(save("x = " + "(" * 20_000 + "1"))


def test_the_size_limit(save):
    assert check_game(save(GAME.ljust(MAX_BYTES, "#"))) == "mine"
    assert "too big" in refusal(save(GAME.ljust(MAX_BYTES + 1, "#")))


@pytest.mark.parametrize(
    ("ending", "encoding"),
    [("\n", "utf-8"), ("\r", "utf-8-sig"), ("\r\n", "utf-16"), ("\r\n", "cp1252")],
)
def test_files_as_editors_save_them(save, ending, encoding):
    text = (GAME + "# café").replace("    ", "\t").replace("\n", ending)
    assert check_game(save(text.encode(encoding))) == "mine"
    broken = save((text + ending + "import numpy").encode(encoding))
    assert re.fullmatch("mine.py, line 8: .* no module numpy.*\n    import numpy", refusal(broken))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("if x = 1: pass", "SyntaxError"),
        ("x = (1,", "never closed"),
        ("return 3", "outside function"),
        ("x = “a”", "invalid character"),
        ("match 1:\n    case 1: pass", "has the match statement"),
        ("x = [*range(3), 4]", "unpack with *"),
        ("x = {**{}, 1: 2}", "unpack with **"),
        ("def f(a, /): pass", "allows / among"),
        ("with (open('a') as a, open('b') as b): pass", "MicroPython cannot read this line"),
        ("import pygame", "no module pygame"),
        ("import math, itertools", "the module itertools, but"),
        ("import os.path", "has os.path, but"),
        ("import socket", "the module socket, but"),
        ("import randon", "Did you mean random?"),
        ("def later(): import datetime", "the module datetime, but"),
        ("from typing import Any", "ignores type hints"),
        ("from picofair_desktop import Board", "no module picofair_desktop"),
        ("from picofair.nothing import X", "no module picofair.nothing"),
        ("from picofair import Sprit", "Did you mean Sprite?"),
        ("from . import helper", "by its name alone"),
        ("import absent", "put absent.py beside this file"),
        ("from math import hypot", "has math.hypot, but a Pico does not"),
        ("import random; random.shuffle([])", "has random.shuffle, but"),
        ("import urandom as r; r.sample([], 0)", "has random.sample, but"),
        ("import os; os.path.exists('x')", "has os.path, but"),
        ("x = str(3).zfill(2)", "str.zfill, but a Pico does not. Use an f-string"),
        ("x = format(3)", "format, but a Pico does not. Use an f-string"),
        ("def later(): import random; random.shuffle([])", "has random.shuffle, but"),
        ("if True:", "expected an indented block after the if on line 7"),
        ("if True", "ends with a colon"),
        ("exit()", "self.finish"),
        ("x = input()", "cannot wait for input()"),
        ("class Other(Game): pass", "Mine and Other"),
    ],
)
def test_what_a_board_lacks(save, code, words):
    save("", "helper.py")
    message = refusal(save(GAME + code))
    assert message.startswith("mine.py, line 7: ")
    assert words in message
    assert message.endswith("\n    " + code.split("\n")[0])


@pytest.mark.parametrize(
    "code",
    [
        "import time, random, math, json, machine, utime, rp2\nfrom machine import Pin",
        "from math import *\nx = pi",
        "try:\n    from typing import Any\nexcept ImportError:\n    pass",
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing",
        "if __name__ == '__main__':\n    import pytest",
        "import time\ndef f(time): return time.hour",
        "def format(x): return x\nformat(1)",
        "class Book:\n    def title(self): pass\nBook().title()",
        "a, *b = 1, 2, 3\nprint(*b, f'{a:>3}')",
        "import micropython\n@micropython.native\ndef f(): pass",
        "class Harder(Mine): pass",
        "    def stars(self): pass\n    def plot(self, screen, x): pass",
        "def update(self): pass\nupdate(1)",
        "try: import numpy\nexcept ImportError: pass\nelse: from numpy import array",
        "    def __init__(self, *given):\n        super().__init__(*given)",
    ],
)
def test_what_a_board_has(save, code):
    assert check_game(save(GAME + code)) == "mine"


@pytest.mark.parametrize(
    "code",
    [
        "import picofair\nclass A(picofair.Game): pass",
        "from picofair import *\nclass A(Game): pass",
        "from picofair import Game as G\nclass A(G): pass",
        "from picofair import Game\nBase = Game\nclass A(Base): pass",
        "from picofair.games import lander\nclass A(lander.LanderGame): pass",
    ],
)
def test_ways_to_be_a_game(save, code):
    assert check_game(save(code)) == "mine"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("from picofair import Game", "no Game class"),
        ("class Mine:\n    def draw(self, screen): pass", "line 1: There is no Game class"),
        ("class Mine(Game): pass", "from picofair import *"),
        (GAME.replace("self, screen", "self"), "line 5: This should be def draw(self, screen):"),
        (GAME.replace("draw", "update"), "def update(self):"),
        (GAME.replace("draw", "__init__"), "def start(self):"),
        (GAME.replace("draw(self", "__init__(self, console"), "def start(self):"),
        (GAME.replace("draw", "Draw"), "line 5: Nothing ever calls Draw. Did you mean draw?"),
        (GAME + "    def updte(self): pass", "Did you mean update?"),
        (GAME + "def update(self): pass", "line 7: update is never called. Indent it"),
        (GAME + "        def update(self): pass", "line 7: update is never called. Indent it"),
        (GAME + "        self.draw = False", "line 7: self.draw is a method"),
    ],
)
def test_what_is_not_a_game(save, code, words):
    assert words in refusal(save(code))


def test_a_forgotten_indent(save):
    assert "line 8: IndentationError: Python expected an indented block" in refusal(
        save(GAME + "if Game:\nx = 1")
    )


def test_checking_presses_each_button_and_prints_nothing(save, capsys):
    game = GAME + "    def press(self, button):\n        print(1 / (button != 'thrust'))"
    assert "line 8: ZeroDivisionError" in refusal(save(game))
    assert capsys.readouterr().out == ""


ASK = """\
import json
found = {{name: [it for it in dir(__import__(name)) if it[0] != "_"] for name in {names}}}
help("modules")
print("FOUND", json.dumps(found), "FINISHED")
"""


@pytest.mark.chip
def test_the_modules_are_those_of_a_real_pico(save):
    from rigs.chip import Chip, image, version

    if "-v{}.{}.".format(*version()) not in RELEASE:
        pytest.skip("the lists are those of the release that flash installs")
    chip, said = Chip(image(), files={"/ask.py": ASK.format(names=EVERYWHERE).encode()}), ""
    chip.run(500)
    chip.send(b"import ask\r")
    while "FINISHED" not in said:
        assert "Traceback" not in said and chip.now_us < 20e6, said
        chip.run(50)
        said += chip.receive().decode()
    listed = said.partition("import ask")[2].partition("Plus any")[0].split()
    public = {name.partition("/")[0] for name in listed if name[0] != "_"}
    assert public | {"_thread"} == {*EVERYWHERE, *ONLY_ON_A_BOARD, "uasyncio"}

    found = json.loads(said.partition("FOUND")[2].partition("FINISHED")[0])
    asking = f"self.state.update({{name: __import__(name).__all__ for name in {EVERYWHERE}}})"
    with StudentBoard(save(f"{GAME}        {asking}")) as board:
        ours = {f"{it}.{name}" for it in EVERYWHERE for name in board.state[it] if name[0] != "_"}
    theirs = {f"{module}.{name}" for module, names in found.items() for name in names}
    assert theirs - ours == set(LEFT_OUT)
    assert ours - theirs <= {"micropython.pystack_use", "os.VfsPosix"}
