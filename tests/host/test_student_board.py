"""A student's game runs, reloads and goes wrong, and the board lives through all of it."""

import contextlib
import os
import re
import subprocess
import sys
import textwrap
import threading

import psutil
import pytest

from picofair_desktop import PicofairError
from picofair_desktop.boards import engines
from picofair_desktop.boards.student import StudentBoard

TEMPLATE = """\
import json, math, random, sys, time
from picofair import Game
class Mine(Game):
    def {method}:
{body}
"""
HINT = "The first item is [0], so the last is at len(items) - 1."
METHODS = ["start(self)", "press(self, button)", "update(self)", "draw(self, screen)"]


def game(body, method="update(self)"):
    """A game whose line 5 is the first of `body`."""
    return TEMPLATE.format(method=method, body=textwrap.indent(body, " " * 8))


def dot_at(x):
    return game(f"screen.pixel({x}, 0)", "draw(self, screen)")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.py"


@pytest.fixture(params=[False, True], ids=["micropython", "cpython"])
def play(path, request):
    with contextlib.ExitStack() as boards:

        def play(text, **how):
            path.write_bytes(text.encode())
            return boards.enter_context(StudentBoard(path, cpython=request.param, **how))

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
    path.with_name("mine.txt").write_text(dot_at(0))
    with pytest.raises(PicofairError, match="a Python file whose name ends in"):
        StudentBoard(path.with_name("mine.txt"))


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


@pytest.mark.parametrize("broken", ["def (", "import numpy", game("1 / 0"), game("exit()")])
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
    board = play(game("import numpy"))
    board.start("menu", options={"at": "mine"})
    board.tap("thrust")
    assert board.state["result"] == "Error in line 5"


def test_the_panel_names_pythons_errors_and_the_students_but_none_of_ours(play, path):
    script = "from picofair import *\nsleep(0.01)\n"
    board = play(dot_at(0))
    for text, headline in {
        game('__import__("j" + "s")'): "ImportError in line 5",
        game('raise type("Oops", (ValueError,), {})()'): "Oops in line 5",
        game("while True: pass"): "Error in line 5",
        script + "screen.pixel(0, 0, 99)": "ValueError in line 3",
        script + "sorted([1, 2], key=lambda _: wait_for_press())": "RuntimeError in line 3",
    }.items():
        path.write_text(text)
        board.wait(0.5)
        assert board.state["result"] == headline, text


@pytest.mark.parametrize("method", METHODS)
def test_a_fault_shows_the_students_line_alone(play, method):
    board = play(game("pass\nx = [][1]", method))
    board.tap("left")
    assert (
        board.error
        == f"mine.py, line 6: IndexError: list index out of range. {HINT}\n    x = [][1]"
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("screen.pixel(self.width / 2, 0)", "whole numbers"),
        ("screen.box(0, 0, 1, 1, 'red')", "A colour must be one of"),
        ("screen.pixel(0, 0, (255, 128, 0))", "A colour must be one of"),
        ("screen.text('hi', 0, 0, 'red')", "A colour must be one of"),
        ("raise KeyboardInterrupt", "cannot exit"),
        ("time.sleep_ms(100 / 8)", "float"),
        ("screen.sprite('.#.', 0, 0)", "draws a Sprite"),
        ("screen.number(2.5, 9, 0)", "whole numbers"),
        ("from picofair import Sprite; Sprite(['#', '#'])", "rows one by one"),
        ("open('absent.txt')", "No such file"),
        ("raise BaseException('odd')", "BaseException: odd"),
        ("screen.pixle(0, 0)", "Did you mean pixel?"),
        ("screen.pixel(width, 0)", "Did you mean self.width?"),
        ("screen.pixel(0, 0, RED)", "from picofair import RED"),
        ("self.beep(440)", "(hertz, milliseconds)"),
        ("self.held('jump')", "LEFT, RIGHT, THRUST, UP and DOWN"),
        ("self.finish('Won', 'you won')", "one short word"),
        ("sys.exit()", "self.finish"),
        ("input()", "cannot wait for input()"),
        ("sys.stdin.readline()", "only on a real board"),
        ("from machine import Pin", "machine.Pin works only on a real board"),
        ("__import__('numpy')", "no module numpy"),
        ("time.sleep(3600)", "stuck for 4 seconds"),
        ("for _ in range(10**9): math.sin(1)", "stuck for 4 seconds"),
    ],
)
def test_plain_words(play, line, words):
    error = play(game(line, "draw(self, screen)")).error
    assert error.startswith("mine.py, line 5: ")
    assert words in error
    assert error.endswith(f"\n    {line}")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("random.randint(0, self.width / 2)", "float"),
        ("import collections; collections.deque((), 3).clear()", "has deque.clear, but"),
        ("import collections; collections.deque()", "positional arguments"),
        ("print(1, flush=True)", "print has no flush"),
        ("round(1.5, ndigits=1)", "keyword"),
        ("'abc'[::-1]", "step"),
        ("getattr(random, 'shuffle')", "has random.shuffle, but"),
        ("[0] * 10**8", "more memory than a Pico has"),
    ],
)
def test_micropython_itself_refuses_what_python_would_let_through(path, line, words):
    path.write_text(game(line, "start(self)"))
    with StudentBoard(path) as board:
        assert board.error.startswith("mine.py, line 5: ")
        assert words in board.error


@pytest.mark.parametrize("start", ["", "from picofair import screen\n"])
def test_the_screen_outside_draw(play, start):
    board = play(start + game("screen.pixel(0, 0)"))
    board.wait(0.1)
    assert "Only draw(self, screen) has the screen" in board.error


def test_prints_are_kept_and_a_flood_is_bounded(play, capsys):
    board = play(game("print('é🐕', 1, end='!')\nsys.stdout.write('?\\n')", "press(self, button)"))
    board.tap("left")
    assert (board.printed, capsys.readouterr().out) == (["é🐕 1!?"], "é🐕 1!?\n")
    board = play(game("for line in range(20000): print(line)", "start(self)"))
    assert (board.printed[-1], len(board.printed)) == ("19999", 49)


def test_a_calculation_that_no_guard_can_see_is_stopped_too(path, monkeypatch):
    monkeypatch.setattr(engines, "_TIMEOUT_S", 1)
    path.write_text(game("sum(map(abs, range(10**9)))", "press(self, button)"))
    with StudentBoard(path) as board:
        board.tap("left")
        assert board.error.startswith("mine.py: The code was stuck")
        path.write_text(dot_at(4))
        board.wait(0)
        assert (board.picture.lit(), board.error) == ({(4, 0)}, None)


def test_so_is_one_that_micropython_does_as_it_reads_the_file(path, monkeypatch):
    monkeypatch.setattr(engines, "_TIMEOUT_S", 1)
    path.write_text(game("9**9**9"))
    with StudentBoard(path) as board:
        assert re.match("mine.py: The code was stuck .* one very big calculation", board.error)
        path.write_text(dot_at(4))
        board.wait(0)
        assert (board.picture.lit(), board.error) == ({(4, 0)}, None)


def test_a_games_files_and_scores_are_kept(play, tmp_path):
    body = """\
with open("runs.txt", "a") as file:
    file.write("x")
self.finish(open("runs.txt").read(), "won")"""
    for runs in (1, 2):
        board = play(game(body, "start(self)"), folder=tmp_path / "flash")
        assert (board.state["result"], board.scores) == ("x" * runs, {"mine.won": runs})
        board.close()


def test_any_state_can_be_shown(play):
    board = play(game("self.state.update(a={2, 1}, b=float('inf'), c={(1, 2): range})"))
    board.wait(0.1)
    assert [board.state[key] for key in "abc"] == [[1, 2], "inf", {"(1, 2)": "<class 'range'>"}]


def test_endless_recursion(play):
    assert re.search("line 5: .*calls? itself", play(game("self.start()", "start(self)")).error)


def test_a_state_that_cannot_be_reported(play):
    board = play(game("self.state['me'] = self.state"))
    board.wait(0.1)
    assert "self.state should hold" in board.error
    assert board.state["game"] == "fault"


@pytest.mark.parametrize("panel", ["max7219-32x8", "ws2812-32x8"])
@pytest.mark.parametrize("colour", [8, 255])
def test_a_colour_out_of_range(play, panel, colour):
    board = play(game(f"screen.pixel(0, 0, {colour})", "draw(self, screen)"), panel=panel)
    assert "line 5: A colour must be one of" in board.error


# An empty loop takes the most turns to be stopped, and so the longest. One of those is enough.
LOOPS = [
    "while True: pass",
    "while True:\n    time.sleep(0.1)",
    "while True:\n    for _ in range(999): math.sin(1)",
    "while True:\n    try:\n        while True: math.sin(1)\n    except: pass",
]


@pytest.mark.parametrize(("loop", "method"), list(zip(LOOPS, METHODS, strict=True)))
def test_an_endless_loop(play, path, loop, method):
    board = play(game(loop, method))
    board.tap("left")
    assert board.error.startswith("mine.py, line 5: The code was stuck for 4 seconds")
    path.write_text(dot_at(4))
    board.wait(0)
    assert board.picture.lit() == {(4, 0)}


def test_an_endless_loop_outside_the_class(play):
    assert "line 6: The code was stuck" in play(dot_at(0) + "while True: math.sin(1)").error


def test_a_game_cannot_catch_being_stuck(play):
    board = play(game("try:\n    while True: math.sin(1)\nexcept: pass", "start(self)"))
    assert "line 6: The code was stuck" in board.error


@pytest.mark.parametrize(
    "loop",
    [
        "for i in range(10**9):\n    if math.sin(i) > 1: break",
        "[0 for _ in range(10**9) if math.sin(1) < 0]",
        "for i in range(10**9):\n    try: self.width / 0\n    except: pass",
    ],
)
def test_a_long_loop_of_any_shape_is_stopped_on_its_line(path, loop):
    path.write_text(game(loop, "start(self)"))
    with StudentBoard(path) as board:
        assert board.error.startswith("mine.py, line 5: The code was stuck")


def test_a_paused_computer_stops_nothing(path, monkeypatch):
    monkeypatch.setattr(engines, "_TIMEOUT_S", 0.5)
    path.write_text(dot_at(3))
    with StudentBoard(path) as board:
        node = psutil.Process(board._emulator._python._node.pid)
        node.suspend()
        threading.Timer(1.5, node.resume).start()
        board.wait(1)
        assert (board.error, board.frame) == (None, 60)


def test_a_breakpoint_stops_under_cpython(path):
    path.write_text(game("lives = 3\nbreakpoint()\npass", "start(self)"))
    command = [sys.executable, "-m", "picofair_desktop", "play", path, "--cpython"]
    done = subprocess.run(command, input="p lives * 111\nc\n", capture_output=True, text=True)
    assert (done.returncode, "333" in done.stdout, f"{path}(" in done.stdout) == (0, True, True)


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
    self.state["got"] = json.load(file) + sorted(os.listdir())[:1] + list(deque("abc", 1))
self.state["got"] += [math.floor(math.pi), time.localtime()[0], utime.ticks_diff(5, 3)]
self.state["dice"] = [random.randint(0, 10**6), self.random(0, 9999)]"""
    first, again, other = (play(game(body, "start(self)"), seed=seed) for seed in (1, 1, 2))
    assert first.error is None
    assert first.state["got"] == [7, "best.txt", "c", 3, 2021, 2]
    assert first.state["dice"] == again.state["dice"]
    assert not set(first.state["dice"]) & set(other.state["dice"])


def test_annotations_are_not_evaluated(play):
    assert play(game("screen.pixel(0, 0)", "draw(self, screen: Screen)")).error is None
