"""A student's own class drives the game, mistakes and all."""

import contextlib
import json
from pathlib import Path

import pytest

from picofair_desktop import exercises
from picofair_desktop.boards.recorder import Recorder
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.boards.tryout import board_files
from picofair_desktop.cli import main
from picofair_desktop.interpreters.own_parser import parse
from picofair_portable.exercises.work import exercise_in
from picofair_portable.source.source import Source
from picofair_portable.stage.game_info import broken_rule_text

HANDED_IN = Path(__file__).with_name("handed_in")
STARTS = Path(__file__).parents[2] / "examples" / "starts"
NO_CAP = ("min(self.asked, self.fuel)", "self.asked")
INTO_THE_STATUE = ("max(self.r + out, 1)", "self.r + out")


@pytest.fixture
def answer(tmp_path):
    """Saves a right answer, with some of its text changed."""

    def answer(exercise, old="", new=""):
        text = (HANDED_IN / f"{exercise}.py").read_text()
        assert old in text
        path = tmp_path / "Ana Lopez.py"
        path.write_text(text.replace(old, new) if old else text + new)
        return path

    return answer


@pytest.fixture
def play():
    with contextlib.ExitStack() as boards:
        yield lambda path, cpython=True: boards.enter_context(
            StudentBoard(path, seed=3, cpython=cpython)
        )


def to_the_end(board):
    for _ in range(600):
        if board.state["result"] is None:
            board.tap("thrust")
    assert board.error is None
    return board.state


@pytest.mark.parametrize("exercise", ["lander", "dogs", "chase"])
def test_a_right_answer_plays_records_and_replays_on_micropython(answer, play, tmp_path, exercise):
    path = answer(exercise)
    board, recorder = play(path, cpython=False), Recorder(tmp_path / "game.txt")
    board.listener = recorder.hear
    board.begin()
    board.wait(17 if exercise == "lander" else 0)
    state = to_the_end(board)
    assert state["result"] and "parted" not in state
    assert all("could not finish" in line for line in board.printed if line.startswith("("))
    assert main(["replay", str(tmp_path / "game.txt"), "--game", str(path)]) == 0


def test_with_no_cap_the_fuel_goes_below_zero(answer, play):
    board = play(answer("lander", *NO_CAP))
    for _ in range(27):
        board.ask("press", "thrust")
    board.wait(1)
    assert board.state["fuel"] == -2
    assert broken_rule_text(board.state).startswith(
        "In second 1, with 25 units left and 27 asked for, fuel should be 0; yours is -2."
    )


def test_a_cat_may_walk_into_the_statue(answer, play):
    board = play(answer("chase", *INTO_THE_STATUE))
    board.begin({"start": [1.5, 0, 0.1]})
    board.tap("thrust")
    assert (board.state["cat_radius"], board.error) == (0.5, None)
    assert (
        "should move in to radius 1.00, angle 0.000; yours goes to radius 0.50"
        in broken_rule_text(board.state)
    )


@pytest.mark.parametrize(
    ("exercise", "old", "new", "story"),
    [
        ("lander", "GRAVITY = 2", "GRAVITY = 3", "GRAVITY should be 2; yours is 3"),
        ("lander", "self.asked += 1", "self.fuel -= 1", "After thrust(), fuel should be 25"),
        ("lander", "-= self.velocity", "-= 40", "altitude should be"),
        ("dogs", "self.at[dog] - 1, 0", "self.at[dog] + 1, 0", "A trap sends a dog"),
        ("dogs", "randint(1, 5)", "randint(6, 7)", "A spin is from 1 to 5"),
        ("dogs", "max(self.at) >=", "min(self.at) ==", "should be over after round"),
        ("dogs", '"Wins!"', '"is first"', "yours are nobody"),
        ("chase", "1.25 / radius", "1.25", "should circle to radius 4.00, angle 0.312"),
        ("chase", "return radius == 1 and", "return radius == 0 and", "should catch it"),
        ("chase", "update(0, 1)", "update(0, -1)", "The mouse should run"),
    ],
)
def test_it_says_where_a_class_first_parts_from_the_rules(answer, play, exercise, old, new, story):
    assert story in broken_rule_text(to_the_end(play(answer(exercise, old, new))))


@pytest.mark.parametrize(
    ("exercise", "old", "new", "error"),
    [
        ("lander", "def getFuel", "def getfuel", "line 8: LunarLander has no method get_fuel yet"),
        ("lander", "return self.fuel", "pass", "line 28: getFuel should return a number"),
        ("lander", "    SAFE_LANDING = 4", "", "needs the constant SAFE_LANDING"),
        (
            "lander",
            "def tick(self):",
            "def tick(self): return\n    def x(self):",
            "tick changes nothing",
        ),
        ("lander", "def thrust(self)", "def thrust(self, units)", "line 31: TypeError"),
        ("lander", "-= burnt", "-= brunt", "line 38: NameError"),
        (
            "lander",
            "self.asked = 0",
            "self.asked = 0; self.thrust = 0",
            "line 20: self.thrust is a",
        ),
        ("dogs", "def spin", "def roll", "DogTrack has no method spin yet"),
        ("dogs", "self.showTrack()", "pass", "line 39: playGame prints no race yet"),
        ("dogs", "self.at[dog] = to", "while True: pass", "line 22: The code was stuck"),
        ("chase", "here = self.position", "return", "line 33: Cat.move does nothing yet"),
        ("chase", "here.gap(spot) >= 1", "here.gap(spot.nothing) >= 1", "line 36: AttributeError"),
        ("chase", "class Mouse", "class Rat", "needs a class Mouse"),
    ],
)
def test_an_unfinished_class_says_what_is_missing(answer, play, exercise, old, new, error):
    board = play(answer(exercise, old, new))
    board.tap("thrust")
    board.tap("thrust")
    board.wait(1)
    assert error in board.error


@pytest.mark.parametrize(
    "text",
    [
        (HANDED_IN / "lander.py").read_text() + "class Moon(LunarLander):\n    GRAVITY = 1.62\n",
        "from picofair.models import LunarLander\nclass Moon(LunarLander):\n    GRAVITY = 1.62\n",
        (HANDED_IN.parents[2] / "examples/mars.py").read_text().replace("TY = 4", "TY = 1.62"),
    ],
    ids=["of their own", "of ours", "in a game"],
)
def test_a_subclass_with_the_moons_true_gravity_flies(tmp_path, play, text):
    (tmp_path / "moon.py").write_text(text)
    board = play(tmp_path / "moon.py", cpython=False)
    board.wait(20)
    assert (board.state["result"], board.state.get("parted")) == ("Crash! 70.8 m/s", None)


@pytest.mark.parametrize(
    ("exercise", "flags"),
    [
        ("lander", ["--thrusts", "0,1,30"]),
        ("dogs", ["--size", "8", "--spins", "4,4,4,3,3,3"]),
        ("chase", [str(STARTS / "last-minute.html"), str(STARTS / "gives-up.html")]),
    ],
)
def test_a_right_answers_text_is_ours(answer, capsys, exercise, flags):
    assert main(["text", exercise, *flags]) == 0
    ours = capsys.readouterr()
    assert main(["text", str(answer(exercise)), *flags]) == 0
    assert capsys.readouterr().out == ours.out


def test_a_wrong_answers_text_is_its_own(answer, capsys):
    path = str(answer("lander", *NO_CAP))
    assert main(["text", path, "--thrusts", "26", "--json", "--cpython"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["fuel"] == -1
    assert "parts from the rules" in err
    assert main(["text", str(answer("lander", "-= burnt", "-= brunt")), "--thrusts", "0"]) == 1
    assert "line 38: NameError" in capsys.readouterr().err


def test_a_board_is_sent_the_class_on_its_own_lines_and_no_driver(answer):
    path = answer("dogs")
    sent = board_files([path], cpython=True)["/picofair_games/Ana-Lopez/Ana_Lopez.py"]
    assert b"input" not in sent and b"track.playGame" not in sent
    assert sent.split(b"\n").index(b"class DogTrack:") == 9


def test_a_driver_may_use_what_a_pico_lacks_but_must_be_python(answer, play):
    assert play(answer("lander", new="match input():\n    case 1: pass"), False).error is None
    assert "line 50: SyntaxError" in play(answer("lander", new="my answer")).error


def test_a_game_with_a_cat_in_it_is_a_game():
    text = "from picofair import Game\nclass Cat: pass\nclass Mine(Game): pass\n"
    assert exercise_in(Source("a.py", text, parse), [exercises.read("chase")[0]]) is None


@pytest.mark.chip
@pytest.mark.parametrize("exercise", ["lander", "dogs", "chase"])
def test_a_class_plays_on_the_chip_as_it_does_here(answer, tmp_path, exercise):
    from rigs.chip_board import ChipBoard, flashed_chip

    path, recorder = answer(exercise), Recorder(tmp_path / "game.txt")
    chip = ChipBoard(flashed_chip(board_files([path])))
    chip.wait_for(lambda: chip.connected, 5)
    chip.listener = recorder.hear
    chip.start("Ana-Lopez", 3)
    chip.wait(14 if exercise == "lander" else 0)
    assert "parted" not in to_the_end(chip)
    assert main(["replay", str(tmp_path / "game.txt"), "--game", str(path)]) == 0
