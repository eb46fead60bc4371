"""What only the real MicroPython image can show: its floats, REPL, timers and resets."""

import json
from pathlib import Path

import pytest

from cases import CASES
from picofair import FPS
from picofair.games import GAMES
from picofair_desktop.boards.game_file import GameFile
from picofair_portable.meter.meter import MOST_IMPORTS
from picofair_portable.projects import project
from rigs.chip import version
from rigs.chip_board import ChipBoard, flashed_chip

pytestmark = pytest.mark.chip

EITHER = Path(__file__).parents[1] / "rigs" / "on_board" / "either.py"
MODELS = ["lander", "dogs", "chase"]
GAME = "from picofair import Game\nclass Mine(Game):\n    def press(self, button):\n        {}\n"


def running(files=None):
    board = ChipBoard(flashed_chip(files))
    board.wait_for(lambda: board.connected, 5)
    return board


def printed_by(script, files=None):
    """The JSON that a main.py prints between < and />."""
    board = ChipBoard(flashed_chip({"/main.py": script.encode()} | (files or {})))
    board.mirroring = False
    board.wait_for(lambda: board.output.endswith(b">>> "), 10)
    assert b"/>" in board.output, board.output.decode()
    return json.loads(board.output.split(b"<")[1].split(b"/>")[0])


def test_every_case_in_32_bit_floats():
    calls = [[model, case["given"]] for model in MODELS for case in CASES[model]]
    script = f"""
import either, json
answers = [getattr(either, model)(given) for model, given in json.loads({json.dumps(calls)!r})]
print("<", json.dumps([1 + 1e-9 == 1, answers]), "/>")
"""
    is_32_bit, answers = printed_by(script, {"/either.py": EITHER.read_bytes()})
    assert is_32_bit
    assert answers == [case["expect"] for model in MODELS for case in CASES[model]]


def test_ctrl_c_in_mid_tone_reaches_the_repl_and_silences_the_buzzer():
    board = running()
    levels = []
    board.chip.on_pin(levels.append, 12)
    board.ask("beep")
    board.wait_for(lambda: len(levels) > 10, 0.1)
    board.mirroring = False
    board.chip.send(b"\x03")
    board.wait_for(lambda: board.output.endswith(b">>> "), 1)
    levels.clear()
    board.chip.send(b"import time; time.sleep(6); print(6 * 7)\r")  # the guard would wait less
    board.wait_for(lambda: board.output.endswith(b"42\r\n>>> "), 7)
    assert (levels, board.chip.pin(12)) == ([], "InputPullDown")


def test_a_broken_game_shows_its_line_and_returns_to_the_menu():
    board = running({"/picofair_games/mine.py": GAME.format("1 // 0").encode()})
    board.start("mine")
    board.tap("thrust")
    board.wait(0.1)
    assert 'mine.py", line 4' in board.error
    assert board.state["result"] == "ZeroDivisionError in line 4"
    assert board.leds.lit() and board.leds == board.picture
    board.tap("left")
    board.wait(2)
    board.tap("left")
    assert board.state["game"] == "menu"


def test_a_game_stuck_in_a_loop_restarts_the_board_and_says_so():
    stuck = GAME.format("while True: __import__('time').sleep(1)")
    board = running({"/picofair_games/mine.py": stuck.encode()})
    board.start("mine")
    board.tap("thrust")
    board.wait_for(lambda: board.error, 10)
    assert "stuck in a loop" in board.error


def test_a_game_stuck_in_machine_code_restarts_the_board():
    spin = "import micropython\n@micropython.viper\ndef spin():\n    while True: pass\n"
    if version() < (1, 26):
        pytest.skip("no timer can interrupt machine code")
    board = running({"/picofair_games/mine.py": (spin + GAME.format("spin()")).encode()})
    board.start("mine")
    board.tap("thrust")
    board.wait_for(lambda: board.state["game"] == "menu", 10)


def test_a_board_on_its_own_keeps_time():
    """With nothing on USB or the pins to wake it, which `idle` once needed."""
    board = running()
    board.start("menu")
    board.mirroring = False
    board.wait(3)
    frames = []
    board.listener = lambda event: event[0] == "picture" and frames.append(event[1])
    board.mirroring = True
    board.wait_for(lambda: len(frames) > 1, 1)  # the first may have been waiting all along
    assert 3 * FPS <= frames[-1] < 4 * FPS


def test_only_the_game_in_play_is_loaded():
    script = """
import gc, json, sys
from picofair_pico import start
console = start.boot().console
def after(name):
    console.start(name, 1)
    gc.collect()
    inside = [it.split(".")[2] for it in sys.modules if it.count(".") > 1]
    return gc.mem_alloc(), inside, "picofair_pico.link" in sys.modules
print("<", json.dumps([[after(name), after("menu")] for name, _ in console.games]), "/>")
"""
    for (name, _), (playing, menu) in zip(GAMES, printed_by(script), strict=True):
        assert name in playing[1] and menu[1:] == [["icons"], False]
        assert playing[0] - menu[0] > 2000


@pytest.mark.parametrize("holder", [b"self", b"art"])
def test_a_game_has_the_heap_to_itself_and_can_still_fail_save_and_be_rewired(holder):
    hog = b"""from picofair import Game
import art
class Hog(Game):
    def press(self, button):
        self.keep_score(5)
        self.kept = None
        while True:
            self.kept = [self.kept, bytearray(200)]
""".replace(b"self.kept", holder + b".kept")
    board = running({"/picofair_games/hog.py": hog, "/picofair_games/hog/art.py": b""})
    board.start("hog")
    board.tap("thrust")
    board.wait_for(lambda: board.error, 3)
    assert "MemoryError" in board.error
    board.wait(0.5)
    assert b"hog.best = 5" in board.chip.files()["/picofair-scores.txt"]
    assert board.configure(panel="max7219-8x8")["panel"] == "max7219-8x8"
    assert (board.state["game"], board.picture.width) == ("menu", 8)


@pytest.mark.parametrize("ms", [100, 170, 240, 310])
def test_one_ctrl_c_stops_it_as_it_loads(ms):
    board = ChipBoard(flashed_chip())
    board.mirroring = False
    board.wait(ms / 1000)
    board.chip.send(b"\x03")
    board.wait_for(lambda: board.output.endswith(b">>> "), 0.3)
    board.chip.send(b"import os; os.listdir('/')\r")
    board.wait_for(lambda: b"['lib', 'main.py']" in board.output, 0.1)


def test_the_rests_clear_garbage_away_and_make_none():
    script = """
import gc, json
from picofair_pico import start
device = start.boot()
def used_at(frame):
    while device.console.frame < frame:
        device.rest(device.poll())
    return gc.mem_alloc()
used = [used_at(10)]
[bytes(100) for _ in range(300)]
used += [used_at(frame) for frame in (120, 180, 330)]
print("<", json.dumps(used), "/>")
"""
    before, littered, later, cleared = printed_by(script)
    assert littered > before + 30_000
    assert later - littered < 100
    assert cleared < before + 10_000


def test_a_project_s_modules_are_let_go_as_the_next_game_starts():
    """No two of these fit at once, and the lone file would find any `art` that was left."""
    main = "from picofair import Game\nimport art\nclass A(Game):\n    def start(self):\n"
    main += "        self.state['art'] = art.NAME\n"
    art = "NAME = {!r}\nMAP = [bytearray(1000) for _ in range(100)]\n"
    files = {f"{name}.py": main for name in ("one", "two", "lone")}
    files |= {f"{name}/art.py": art.format(name) for name in ("one", "two")}
    board = running({f"/picofair_games/{path}": it.encode() for path, it in files.items()})
    for name in ("one", "two", "one"):
        board.start(name)
        board.wait(0.05)
        assert (board.error, board.state["art"]) == (None, name)
    board.start("lone")
    board.wait(0.05)
    assert "no module named 'art'" in board.error


def test_the_stack_has_room_to_import_each_exercise_and_each_game_that_is_built_on():
    """Over the link, which starts a game from deeper than the menu does."""
    exercises, files = Path(__file__).parents[2] / "exercises", {}
    for name in MODELS:
        answer = GameFile(exercises / name / "answer.py").read()
        files |= project.board_files(answer | {"name": f"my_{name}"})
    for name, _ in GAMES:
        main = f"from picofair.games.{name} import {name.title()}Game as Ours\nclass A(Ours): pass"
        files[f"/picofair_games/on_{name}.py"] = main.encode()
    board = running(files)
    board.timeout = 4
    for name in [f"on_{it}" for it, _ in GAMES] + [f"my_{it}" for it in MODELS]:
        board.start(name)
        board.wait(0.05)
        assert (board.error, board.state["game"]) == (None, name)


def test_imports_may_nest_as_deep_as_the_meter_says():
    files = {"/picofair_games/a.py": b"from picofair import Game\nimport m1"}
    for at in range(1, 10):
        text = f"class A: pass\nprint('<{at}>')\nimport m{at + 1}"
        files[f"/picofair_games/a/m{at}.py"] = text.encode()
    board = running(files)
    board.start("a")
    board.wait_for(lambda: board.error, 1)
    assert max(at for at in range(10) if b"<%d>" % at in board.output) == MOST_IMPORTS
