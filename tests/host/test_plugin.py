"""The `board` fixture, as a student meets it."""

import subprocess
import sys

import pytest

from picofair import WHITE

CRASHES = """\
from picofair import Game
class Crashes(Game):
    def update(self):
        if self.frame == 30:
            self.lives -= 1
"""


def run_pytest(folder):
    command = [sys.executable, "-m", "pytest", "-q", "--strict-markers", "-W", "error"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_it_starts_in_the_menu(board):
    assert board.state["game"] == "menu"
    board.tap("thrust")
    assert board.state["game"] == "lander"


def test_a_built_in_game_on_any_panel(board):
    board.load("lander", panel="ws2812-16x16")
    assert (board.picture.width, board.picture.height) == (16, 16)
    assert WHITE in board.picture.pixels
    board.tap("thrust")
    board.wait(1)
    assert board.state["fuel"] == 24


@pytest.mark.parametrize("name", ["../../examples/dot.py", "../../examples/dot"])
def test_a_file_is_found_from_the_tests_folder(board, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    board.load(name)
    assert board.picture.lit() == {(0, 7)}


def test_a_game_comes_out_the_same_each_time(board):
    def cave(**how):
        board.load("../../examples/cave.py", **how)
        board.tap("thrust")
        board.wait(2)
        return board.picture

    assert cave() == cave()
    assert len({cave(seed=seed) for seed in range(6)}) > 1


def test_a_listener_hears_the_game(board):
    heard = []
    board.load("lander")
    board.listener = heard.append
    board.tap("left")
    assert ["press", 0, "left"] in heard


@pytest.mark.parametrize(
    ("how", "words"), [(["absent.py"], "no such file"), (["lander", "huge"], "panel must be")]
)
def test_what_cannot_be_loaded_fails_the_test(board, how, words):
    with pytest.raises(pytest.fail.Exception, match=words):
        board.load(*how)


def test_a_crash_fails_a_test_that_did_not_look(tmp_path):
    (tmp_path / "crashes.py").write_text(CRASHES)
    (tmp_path / "test_it.py").write_text(
        "def test_early(board):\n    board.load('crashes.py')\n    board.wait(0.25)\n"
        "def test_late(board):\n    board.load('crashes.py')\n    board.wait(1)\n"
    )
    said = run_pytest(tmp_path)
    assert "1 failed, 1 passed in" in said
    assert "crashes.py, line 5: AttributeError" in said
    assert "    self.lives -= 1" in said
    assert "picofair_desktop" not in said


def test_another_project_keeps_its_own_board(tmp_path):
    (tmp_path / "test_chess.py").write_text(
        "import sys, pytest\n"
        "@pytest.fixture\n"
        "def board(): return 'chess'\n"
        "def test_it(board):\n"
        "    assert board == 'chess'\n"
        "    assert not {'pygame', 'mpy_cross'} & set(sys.modules)\n"
    )
    assert "1 passed in" in run_pytest(tmp_path)
