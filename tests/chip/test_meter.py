"""The desktop's meter, held to the emulated RP2040. With -s, it prints both sets of figures."""

import json
import re
from pathlib import Path

import pytest

from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.chip.trial import try_on_chip
from picofair_portable.instrumentation.monitor import TIME_LIMIT_S
from picofair_portable.meter.meter import (
    MOST_AT_A_WAIT,
    MOST_AT_START,
    MOST_DEPTH,
    SAFE_AT_A_WAIT,
    SAFE_DEPTH,
)
from rigs import long_frames, metering
from rigs.chip import image
from rigs.chip_board import ChipBoard, flashed_chip
from rigs.students import write

pytestmark = pytest.mark.chip

ROOT = Path(__file__).parents[2]
FITTED = metering.games("fitted") + [ROOT / f"examples/{it}.py" for it in ("dot", "snake", "mars")]
FITTED += [ROOT / f"exercises/{it}/answer.py" for it in ("lander", "chase")]
UNSEEN = [*metering.games("unseen"), ROOT / "exercises/dogs/answer.py"]
UNSEEN += [ROOT / f"examples/{it}.py" for it in ("cave", "pong", "my_game")]

# Each way of nesting goes on until it has had `n` turns, and counts them in `turns`.
DIVES = """\
from picofair import Game
turns = 0
def thin(n):
    global turns
    turns += 1
    if turns < n: thin(n)
def roomy(n):
    global turns
    a = b = c = d = e = f = g = h = i = j = k = turns = turns + 1
    if turns < n: roomy(n)
def listing(n):
    global turns
    turns += 1
    if turns < n: [listing(n) for _ in "x"]
class Making:
    def __init__(self, n):
        global turns
        turns += 1
        if turns < n: Making(n)
WAYS = thin, roomy, listing, Making
class Dives(Game):
    def CALLBACK(self, *_):
        global turns
        found = []
        for way, n in zip(WAYS, TURNS):
            turns = 0
            try:
                way(n)
            except RuntimeError:
                pass
            found.append(turns)
        if not self.options:
            self.options["told"] = print("FOUND", found)
"""
WAITING_DIVES = """\
from picofair import *
import sys
def thin(n):
    if n > 1: thin(n - 1)
    else: sleep(0.02)
def roomy(n):
    a = b = c = d = e = f = g = h = i = j = k = n
    if n > 1: roomy(n - 1)
    else: sleep(0.02)
found = []
for way, most in zip((thin, roomy), TURNS):
    n = 12
    try:
        while n < most:
            way(n + 1)
            n += 1
    except RuntimeError:
        pass
    found.append(n)
sys.stdout.write("FOUND " + str(found))
"""
HOARD = """\
from picofair import Game
class Hoard(Game):
    def start(self):
        self.kept, count = None, 0
        try:
            while count < COUNT:
                self.kept = (self.kept,)
                count += 1
        except MemoryError:
            self.kept = None
        print("FOUND", [count])
"""


def found_on_chip(text):
    """What a game prints when it is picked by the button, on a board with no mirror."""
    board = ChipBoard(flashed_chip({"/picofair_games/mine.py": text.encode()}))
    board.mirroring = False
    board.wait(0.6)
    for button in ["left"] * 4 + ["thrust"]:  # back past the menu's three tools
        board.switch(button, True)
        board.switch(button, False, 30_000)
        board.wait(0.07)
    board.wait_for(lambda: b"]" in board.output, 2 * TIME_LIMIT_S)
    board.chip.close()
    return json.loads(re.search(rb"FOUND (.*])", board.output)[1])


def under_the_meter(folder, text, seconds=0.3):
    with StudentBoard(write(folder, {"mine.py": text})) as board:
        board.wait(seconds)
        return board.error, board.meter


@pytest.mark.parametrize("path", FITTED + UNSEEN, ids=lambda it: f"{it.parent.name}-{it.stem}")
def test_the_heap_and_the_longest_frame_are_as_on_the_chip(path):
    chip, meter = metering.on_chip(path), metering.on_desktop(path)
    print(f"\nchip {chip}\nmeter {meter}")
    assert (chip["error"], meter["error"]) == (None, None)
    assert meter["heap"] == pytest.approx(chip["heap"], rel=0.1, abs=2000)
    assert 1 / 1.5 <= meter["frame_ms"] / chip["frame_ms"] <= 1.5


@pytest.mark.parametrize(("callback", "most"), [("start", MOST_AT_START), ("draw", MOST_DEPTH)])
def test_calls_may_nest_as_deep_as_the_chip_lets_them_and_no_deeper(tmp_path, callback, most):
    text = DIVES.replace("CALLBACK", callback)
    turns = found_on_chip(text.replace("TURNS", "[99] * 4"))
    error, meter = under_the_meter(tmp_path, text.replace("TURNS", str(turns)))
    assert error is None and "play --chip" in meter["advice"][-1]
    assert (max(turns) + 1, min(turns[:2]) + 1 >= SAFE_DEPTH) == (most, True)
    error, _ = under_the_meter(tmp_path, text.replace("TURNS", str([it + 1 for it in turns])))
    assert f"Calls nest {most + 1} deep" in error


@pytest.mark.parametrize("path", metering.games("scripts"), ids=lambda path: path.stem)
def test_a_scripts_heap_is_as_on_the_chip(path):
    chip, meter = metering.on_chip(path, "metered_script.py"), metering.on_desktop(path)
    print(f"\nchip {chip}\nmeter {meter}")
    assert (chip["error"], meter["error"]) == (None, None)
    assert meter["heap"] == pytest.approx(chip["heap"], rel=0.1, abs=2000)


def test_a_script_may_wait_as_deep_in_calls_as_the_chip_lets_it_and_no_deeper(tmp_path):
    turns = found_on_chip(WAITING_DIVES.replace("TURNS", "[99, 99]"))
    assert (max(turns), min(turns) >= SAFE_AT_A_WAIT) == (MOST_AT_A_WAIT, True), turns
    error, meter = under_the_meter(tmp_path, WAITING_DIVES.replace("TURNS", str(turns)), 1)
    assert error is None and "play --chip" in meter["advice"][-1]
    deeper = str([most + 1 for most in turns])
    error, _ = under_the_meter(tmp_path, WAITING_DIVES.replace("TURNS", deeper), 1)
    assert f"line 9: Calls nest {MOST_AT_A_WAIT + 1} deep" in error


def test_a_game_may_hold_as_much_as_the_chip_lets_it_and_little_more(tmp_path):
    (count,) = found_on_chip(HOARD.replace("COUNT", "99999"))
    error, meter = under_the_meter(tmp_path, HOARD.replace("COUNT", str(count)))
    print(count, meter)
    assert error is None
    error, _ = under_the_meter(tmp_path, HOARD.replace("COUNT", str(count * 105 // 100)))
    assert "MemoryError" in error


def test_a_start_that_the_guard_only_just_allows_is_not_stopped(tmp_path):
    """The game is the one whose time the meter overrates most."""
    text = (ROOT / "tests/chip/games/fitted/noughts.py").read_text(encoding="utf-8")
    text = text.partition("class Noughts")[0] + (
        "import time\nclass Slow(Game):\n    def start(self):\n        count = 0\n"
        "        began = BEGAN\n        while GOING:\n"
        "            best([1, 0, 0, 0, -1, 0, -1, 0, 1], 1)\n            count += 1\n"
        "        print('FOUND', [count])\n"
    )
    in_time = f"time.ticks_ms() - began < {TIME_LIMIT_S * 1000 - 200}"
    (count,) = found_on_chip(text.replace("BEGAN", "time.ticks_ms()").replace("GOING", in_time))
    text = text.replace("BEGAN", "0")
    assert under_the_meter(tmp_path, text.replace("GOING", f"count < {count}"))[0] is None
    assert "stuck" in under_the_meter(tmp_path, text.replace("GOING", f"count < {2 * count}"))[0]


@pytest.mark.parametrize(("statement", "ms"), long_frames.SLOW.items())
def test_a_frame_of_built_ins_that_the_chip_finishes_is_not_stopped(tmp_path, statement, ms):
    """The chip is timed over a part of the frame, as all of it would take minutes here."""
    turns = round(200 / ms)
    text = long_frames.game(statement, turns).replace(
        "== 2:", "== 2 and (began := time.ticks_us()):"
    )
    (took_us,) = found_on_chip(text.replace("turn + 1", "time.ticks_us() - began"))
    assert took_us / turns / 1000 == pytest.approx(ms, rel=0.25)
    most = turns * (TIME_LIMIT_S + 1) * 1e6 / took_us  # the guard's ticks are a second apart
    assert under_the_meter(tmp_path, long_frames.game(statement, most))[0] is None


def test_a_frame_of_built_ins_that_is_only_just_stopped_restarts_the_chip(tmp_path):
    text = long_frames.game("found = -1 in self.many", 760)
    assert "stuck" in under_the_meter(tmp_path, text)[0]
    files = {"/picofair_games/mine.py": text.encode()}
    assert "restarted" in try_on_chip(files, "mine", image())
