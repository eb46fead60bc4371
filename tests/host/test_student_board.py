"""A student's game runs, reloads and goes wrong, and the board lives through all of it."""

import contextlib
import itertools
import os
import textwrap

import pytest

from picofair_desktop import PicofairError
from picofair_desktop.student import guard
from picofair_desktop.student.board import StudentBoard

TEMPLATE = """\
import json, math, random, sys, time
from picofair import Game
class Mine(Game):
    def {method}:
{body}
"""
METHODS = ["start(self)", "press(self, button)", "update(self)", "draw(self, screen)"]


def game(body, method="update(self)"):
    """A game whose line 5 is the first of `body`."""
    return TEMPLATE.format(method=method, body=textwrap.indent(body, " " * 8))


def dot_at(x):
    return game(f"screen.pixel({x}, 0)", "draw(self, screen)")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.py"


@pytest.fixture
def play(path):
    with contextlib.ExitStack() as boards:

        def play(text, **how):
            path.write_bytes(text.encode())
            return boards.enter_context(StudentBoard(path, **how))

        yield play


def test_it_starts_the_game(play):
    board = play(dot_at(3), panel="ws2812-16x16")
    assert (board.state["game"], board.error) == ("mine", None)
    assert (board.picture.lit(), board.picture.height) == ({(3, 0)}, 16)


def test_notepads_file(play):
    assert play("\ufeff" + dot_at(3).replace("\n", "\r\n")).picture.lit() == {(3, 0)}


def test_what_no_save_can_put_right_is_raised(path):
    with pytest.raises(PicofairError, match="no such file"):
        StudentBoard(path)
    path.with_name("my game.py").write_text(dot_at(0))
    with pytest.raises(PicofairError, match="cannot name a game"):
        StudentBoard(path.with_name("my game.py"))


def test_a_save_restarts_the_game(play, path):
    board = play(dot_at(3))
    board.wait(1)
    assert board.frame == 60
    path.write_text(dot_at(4))
    board.wait(0)
    assert (board.picture.lit(), board.frame) == ({(4, 0)}, 0)


def test_an_editor_that_renames_over_the_file(play, path):
    board = play(dot_at(3))
    before = path.stat()
    path.rename(path.with_suffix(".bak"))
    board.wait(0.1)
    assert (board.picture.lit(), board.error) == ({(3, 0)}, None)
    new = path.with_suffix(".tmp")
    new.write_text(dot_at(4))
    os.utime(new, ns=(before.st_atime_ns, before.st_mtime_ns))
    new.replace(path)
    board.wait(0.1)
    assert board.picture.lit() == {(4, 0)}


@pytest.mark.parametrize("broken", ["", "def (", "import numpy", game("1 / 0"), game("exit()")])
def test_a_fault_lasts_until_a_save_mends_it(play, path, broken):
    board = play(broken)
    board.wait(0.1)
    assert board.state["game"] == "fault"
    assert board.picture.lit()
    board.wait(30)
    assert board.error.startswith("mine.py")
    path.write_text(dot_at(4))
    board.wait(0.1)
    assert (board.picture.lit(), board.error) == ({(4, 0)}, None)


def test_the_menu_does_not_start_what_a_board_could_not(play):
    board = play(game("x = [*range(2)]"))
    board.start("menu", options={"at": "mine"})
    board.tap("thrust")
    assert board.state["result"] == "Error in line 5"


@pytest.mark.parametrize("method", METHODS)
def test_a_fault_shows_the_students_line_alone(play, method):
    board = play(game("pass\nx = [][1]", method))
    board.tap("left")
    assert board.error == "mine.py, line 6: IndexError: list index out of range\n    x = [][1]"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("screen.pixel(self.width / 2, 0)", "whole numbers"),
        ("screen.box(0, 0, 1, 1, 'red')", "whole numbers"),
        ("screen.sprite('.#.', 0, 0)", "draws a Sprite"),
        ("screen.number(2.5, 9, 0)", "whole numbers"),
        ("from picofair import Sprite; Sprite(['#', '#'])", "rows one by one"),
        ("open('absent.txt')", "directory: 'absent.txt'"),
        ("raise BaseException('odd')", "BaseException: odd"),
        ("screen.pixle(0, 0)", "did you mean pixel?"),
        ("screen.pixel(width, 0)", "did you mean self.width?"),
        ("screen.pixel(0, 0, RED)", "from picofair import RED"),
        ("self.beep(440)", "(hertz, milliseconds)"),
        ("self.held('up')", "LEFT, RIGHT and THRUST"),
        ("self.finish('Won', 'you won')", "one short word"),
        ("sys.exit()", "self.finish"),
        ("input()", "no keyboard"),
        ("sys.stdin.readline()", "only on a real board"),
        ("from machine import Pin", "machine.Pin works only on a real board"),
        ("__import__('numpy')", "no module numpy"),
        ("getattr(random, 'shuffle')", "has no shuffle"),
        ("import collections; collections.deque()", "maxlen"),
        ("time.sleep(3600)", "stuck for 4 seconds"),
        ("[0 for _ in range(10**9)]", "stuck for 4 seconds"),
    ],
)
def test_plain_words(play, line, words):
    error = play(game(line, "draw(self, screen)")).error
    assert error.startswith("mine.py, line 5: ")
    assert words in error
    assert error.endswith(f"\n    {line}")


def test_endless_recursion(play):
    assert "RecursionError" in play(game("self.start()", "start(self)")).error


def test_a_state_that_cannot_be_reported(play):
    board = play(game("self.state['me'] = self.state"))
    board.wait(0.1)
    assert "self.state should hold" in board.error
    assert board.state["game"] == "fault"


@pytest.mark.parametrize("panel", ["max7219-32x8", "ws2812-32x8"])
@pytest.mark.parametrize("colour", [8, 255])
def test_a_colour_out_of_range(play, panel, colour):
    board = play(game(f"screen.pixel(0, 0, {colour})", "draw(self, screen)"), panel=panel)
    assert "a colour must be one of" in board.error


LOOPS = [
    "while True: pass",
    "while True:\n    time.sleep(0.1)",
    "while True:\n    for _ in range(999): pass",
    "while True:\n    try:\n        while True: pass\n    except: pass",
]


@pytest.mark.parametrize(("loop", "method"), list(zip(LOOPS, METHODS, strict=True)))
def test_an_endless_loop(play, path, loop, method):
    board = play(game(loop, method))
    board.tap("left")
    assert board.error.startswith("mine.py, line 5: stuck for 4 seconds")
    path.write_text(dot_at(4))
    board.wait(0)
    assert board.picture.lit() == {(4, 0)}


def test_an_endless_loop_outside_the_class(play):
    assert "line 6: stuck" in play(dot_at(0) + "while True: pass").error


def test_a_game_cannot_catch_being_stuck(play):
    board = play(game("try:\n    while True: pass\nexcept: pass", "start(self)"))
    assert "line 6: stuck" in board.error


def test_a_loop_of_slow_turns_is_stopped_by_the_clock_on_the_wall(play, monkeypatch):
    monkeypatch.setattr(guard.time, "monotonic", itertools.count().__next__)
    board = play(game("while True: pass", "start(self)"))
    assert "stuck" in board.error
    assert board.circuit.now < 100


def test_sleeping_slows_a_game_as_it_would_on_a_board(play):
    board = play(game("time.sleep(0.1)"))
    for _ in range(120):
        board.wait(1 / 60)
    assert (board.frame, board.error) == (20, None)


def test_waiting_on_the_clock_ends(play):
    body = "end = time.ticks_ms() + 50\nwhile time.ticks_ms() < end: pass\nself.finish('done')"
    assert play(game(body, "start(self)")).state["result"] == "done"


def test_the_boards_modules(play):
    body = """\
import array, gc, os, re, struct, utime
from collections import deque, namedtuple
from micropython import const
gc.collect()
with open("best.txt", "w") as file:
    json.dump([const(7)], file)
with open("best.txt") as file:
    self.state["got"] = json.load(file) + os.listdir() + list(deque("abc", 1))
self.state["got"] += [math.floor(math.pi), time.localtime()[0], utime.ticks_diff(5, 3)]
self.state["dice"] = [random.randint(0, 10**6), self.random(0, 9999)]"""
    first, again, other = (play(game(body, "start(self)"), seed=seed) for seed in (1, 1, 2))
    assert first.error is None
    assert first.state["got"] == [7, "best.txt", "c", 3, 2021, 2]
    assert first.state["dice"] == again.state["dice"]
    assert not set(first.state["dice"]) & set(other.state["dice"])


def test_annotations_are_not_evaluated(play):
    assert play(game("screen.pixel(0, 0)", "draw(self, screen: Screen)")).error is None
