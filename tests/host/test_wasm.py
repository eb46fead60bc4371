"""What a game on MicroPython can reach, and a game's recordings there."""

import json
import random

import pytest

from picofair_desktop import VirtualBoard
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.cli import main
from picofair_desktop.interpreters.sealed import HaltedError, SealedPython
from rigs.link_cable import Cable

CLOCK_AND_DICE = """\
import random, time
from micropython import const
from picofair import Game
WIDTH = const(32)
class Mine(Game):
    def start(self):
        self.x = 0
    def update(self):
        if self.frame % 40 == 0:
            print("sleeping")
            time.sleep_ms(self.frame * 5)
        self.x = random.randint(0, WIDTH)
        if self.frame == 150:
            self.finish(f"{time.ticks_ms()} {time.time()} {random.random()}")
    def draw(self, screen):
        screen.pixel(self.x, time.ticks_ms() % 8)
"""


def starting(body):
    return f"from picofair import Game\nclass Mine(Game):\n    def start(self):\n        {body}\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.py"


@pytest.mark.parametrize("cpython", [False, True])
def test_a_game_sees_only_the_boards_files(path, tmp_path, cpython):
    flash, secret = tmp_path / "flash", tmp_path / "secret.txt"
    secret.write_text("homework")
    for name in (str(secret), "../secret.txt", "/../secret.txt"):
        path.write_text(starting(f"self.finish(open({name!r}).read())"))
        with StudentBoard(path, folder=flash, cpython=cpython) as board:
            assert "OSError" in board.error
    path.write_text(starting("open('../secret.txt', 'w').write('lost')"))
    StudentBoard(path, folder=flash, cpython=cpython).close()
    assert secret.read_text() == "homework"


def test_javascript_is_out_of_reach_even_without_the_allow_list():
    with SealedPython() as python:
        for code in ("__import__('js').process", "__import__('jsffi').to_js({})"):
            with pytest.raises(HaltedError, match="out of reach"):
                python.call("builtins.eval", code)
            python.reset()
        assert python.call("builtins.eval", "'é🐕' * 2") == "é🐕é🐕"


def test_a_game_that_sleeps_prints_and_uses_the_clock_and_dice_replays(path, tmp_path, capsys):
    path.write_text(CLOCK_AND_DICE)
    recording = str(tmp_path / "game.txt")
    assert main(["play", str(path), "--record", recording]) == 0
    capsys.readouterr()
    assert main(["replay", recording, "--game", str(path), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["matches"], report["frames"]) == (True, 150)

    path.write_text(CLOCK_AND_DICE.replace('print("sleeping")', "while True: pass"))
    assert main(["replay", recording, "--game", str(path), "--json"]) == 1
    assert "line 10: The code was stuck" in capsys.readouterr().err


def test_a_mirror_follows_any_state(path):
    body = "self.state.update(seen=set(), deep=[[0]], far=float('inf'), it=range)"
    press = "    def press(self, button): self.state['seen'].add(button)\n"
    path.write_text(starting(body) + press)
    with VirtualBoard(games=[path]) as board:
        mirror = Cable(board)
        mirror.wait(0.1)
        mirror.start("mine")
        mirror.tap("left")
        assert (mirror.state["seen"], mirror.state["far"]) == (["left"], "inf")


def test_a_state_that_a_mirror_cannot_read_is_not_silent(path):
    path.write_text(starting("self.state['long'] = 'x' * 70_000"))
    with VirtualBoard(games=[path]) as board:
        mirror = Cable(board)
        mirror.wait(0.1)
        mirror.start("mine")
        assert mirror.state["game"] == "mine" and "too big" in mirror.state["state"]


def test_a_file_nearly_as_large_as_the_flash_goes_to_a_game_and_comes_back(path, tmp_path):
    flash, data = tmp_path / "flash", random.Random(0).randbytes(1_200_000)
    (flash / "lib").mkdir(parents=True)
    (flash / "lib" / "notes.txt").write_text("mine")
    (flash / "empty.txt").touch()
    (flash / "large.bin").write_bytes(data)
    path.write_text(starting("f = open('large.bin', 'ab'); f.write(b'more'); f.close()"))
    with StudentBoard(path, folder=flash) as board:
        board.wait(1)
        assert board.error is None
        assert board.meter["heap"] < 10_000
    assert (flash / "large.bin").read_bytes() == data + b"more"
    assert (flash / "empty.txt").read_bytes() == b""
    assert (flash / "lib" / "notes.txt").read_text() == "mine"
