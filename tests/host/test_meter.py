"""What a Pico could not hold is stopped, and what it could not keep up with is told."""

import json
import re
from pathlib import Path

import pytest

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.cli import main
from picofair_portable.meter.meter import BOARDS, MOST_AT_START, MOST_IMPORTS
from rigs import long_frames
from rigs.students import write

SNAKE = Path(__file__).parents[2] / "examples/snake.py"
FREE = {name: free for name, (_, free) in BOARDS.items()}
WAVES = """\
import math
from picofair import Game
class Waves(Game):
    def draw(self, screen):
        for x in range(self.width):
            for y in range(self.height):
                depth = math.sin(x / 5 + self.frame / 7) + math.cos(y / 3) + math.sin(x * y / 9)
                if depth > 1:
                    screen.pixel(x, y)
"""
HOLDING = """\
import collections, io
class Inner(list):
    def method(self): pass
def giving(big):
    yield big
def queued(big):
    queue = collections.deque((), 2)
    queue.append(big)
    return queue
def hold(big):
    return """
HOLDERS = (
    "[str, (big,)]",
    "{str: {frozenset([bytes(big)])}}",
    "collections.OrderedDict(a=big).values()",
    "collections.namedtuple('Pair', 'a b')(1, big)",
    "queued(big)",
    "Inner([big]).method",
    "type('Made', (), {'a': property(lambda _: big)})",
    "lambda kept=big: 0",
    "giving(big)",
    "enumerate(zip(map(abs, filter(None, reversed([big])))))",
    "iter(memoryview(big)[5:])",
    "io.BytesIO(big)",
    "big.decode()",
    "1 << 160_000",
    "ValueError(big)",
)


@pytest.fixture
def game(tmp_path):
    def game(start, more=""):
        text = f"from picofair import Game\nclass A(Game):\n    def start(self):\n        {start}\n"
        return write(tmp_path, {"mine.py": text + more})

    return game


def test_the_heap_is_what_the_game_holds_and_a_reload_starts_afresh(game):
    with StudentBoard(game("self.a = bytearray(50_000)")) as board:
        board.wait(1)
        assert 50_000 < board.meter["heap"] < 53_000
        game("for _ in range(50): self.a = bytearray(20_000)")
        board.wait(1)
        assert 20_000 < board.meter["worst"]["heap"] < 23_000


def test_a_dead_object_is_not_counted_though_the_games_numbers_spell_its_address(game):
    start = (
        "import array; self.numbers = array.array('I')\n        for _ in range(20):\n"
        "            self.a = bytearray(20_000); self.numbers.append(id(self.a))"
    )
    with StudentBoard(game(start)) as board:
        board.wait(1)
        assert board.error is None
        assert 20_000 < board.meter["worst"]["heap"] < 23_000


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_live_object_is_counted_whatever_holds_it(game, holder):
    with StudentBoard(game("self.a = hold(bytearray(20_000))", HOLDING + holder)) as board:
        board.wait(0.3)
        assert 20_000 < board.meter["heap"] < 24_000


def test_too_much_is_stopped_on_its_line_with_the_figures(game):
    with StudentBoard(
        game("self.x = 1\n        self.map = [[0] * 250 for _ in range(250)]")
    ) as board:
        assert re.match(
            rf"mine.py, line 5: .* holds 25\d KB, .* {FREE['pico'] // 1000} KB", board.error
        )


def test_a_leak_is_stopped_on_the_line_that_adds(game):
    leak = "    def update(self):\n        self.x = 1\n        self.trail.append([0] * 500)\n"
    with StudentBoard(game("self.trail = []", leak)) as board:
        board.wait(1)
        assert board.error is None
        board.wait(1)
        assert board.error.startswith("mine.py, line 7: MemoryError")


def test_each_kind_of_board_has_its_own_room(game):
    path = game(f"self.a = bytearray({(FREE['pico'] + FREE['pico-w']) // 2})")
    with StudentBoard(path) as board:
        assert "not a Pico W" in board.meter["advice"][0]
    with StudentBoard(GameFile(path, board="pico-w")) as board:
        assert "a Pico W has" in board.error


def test_an_image_goes_by_the_kind_of_board_that_it_is_for(game, tmp_path, capsys):
    path, out = game("self.a = bytearray(170_000)"), tmp_path / "a.uf2"
    assert main(["image", "--board", "pico-w", "--game", str(path), "--out", str(out)]) == 1
    assert "a Pico W has 148 KB of memory free" in capsys.readouterr().err
    assert not out.exists()


@pytest.mark.parametrize("depth", [MOST_AT_START, MOST_AT_START + 1])
def test_calls_may_nest_as_deep_as_on_a_pico(game, depth):
    dive = "    def dive(self, n):\n        if n:\n            self.dive(n - 1)\n"
    with StudentBoard(game(f"self.dive({depth - 2})", dive)) as board:
        if depth > MOST_AT_START:
            assert board.error.startswith(f"mine.py, line 7: Calls nest {depth} deep")
        else:
            assert (board.error, board.meter["worst"]["depth"]) == (None, depth)


@pytest.mark.parametrize("count", [MOST_IMPORTS, MOST_IMPORTS + 1])
def test_a_long_chain_of_imports_is_warned_of(game, tmp_path, count):
    write(tmp_path, {f"m{at}.py": f"import m{at - 1}" * (at > 1) for at in range(1, count + 1)})
    with StudentBoard(game("pass", f"import m{count}\n")) as board:
        assert board.error is None
        assert ("Imports nest" in str(board.meter["advice"])) == (count > MOST_IMPORTS)


def test_a_built_in_costs_more_on_more_items_and_is_blamed_on_its_line(game):
    update = "    def update(self):\n        self.x = 1\n        self.total = sum(self.all)\n"
    readings = []
    for count in (100, 10_000):
        with StudentBoard(game(f"self.all = [1] * {count}", update)) as board:
            board.wait(0.1)
            readings.append(board.meter)
    assert [round(it["frame_ms"]) for it in readings] == [1, 21]
    assert readings[1]["advice"][0].endswith("Slowest lines: mine.py line 7")


def after_the_long_frame(tmp_path, text):
    with StudentBoard(write(tmp_path, {"long.py": text})) as board:
        board.wait(0.1)
        return board.error, board.printed


@pytest.mark.parametrize(("statement", "ms"), long_frames.SLOW.items())
def test_a_frame_of_built_ins_is_stopped_only_if_a_board_would_restart(tmp_path, statement, ms):
    error, printed = after_the_long_frame(tmp_path, long_frames.game(statement, 3800 / ms))
    assert (error, len(printed)) == (None, 1)
    error, _ = after_the_long_frame(tmp_path, long_frames.game(statement, 15_000 / ms))
    assert error.startswith(f"long.py, line {long_frames.LINE}: The code was stuck for 4 seconds")


@pytest.mark.parametrize("statement", long_frames.QUICK)
def test_a_search_that_ends_early_costs_little(tmp_path, statement):
    with StudentBoard(write(tmp_path, {"long.py": long_frames.game(statement, 5000)})) as board:
        board.wait(0.1)
        assert (board.error, board.printed) == (None, ["FOUND [5000]"])
        assert board.meter["worst"]["frame_ms"] < 400


def test_a_loop_of_built_ins_may_wait_on_the_clock_but_one_reading_excuses_none(game):
    many = "many = list(range(4000)); import time; began = time.ticks_ms()\n        "
    with StudentBoard(game(many + "while time.ticks_ms() - began < 3000: sum(many)")) as board:
        assert board.error is None
    with StudentBoard(
        game("import time; time.ticks_ms()\n        for n in range(4**11): n += 1")
    ) as board:
        assert board.error.startswith("mine.py, line 5: The code was stuck")


def test_pricing_a_search_runs_none_of_the_students_code(game):
    loud = "class Loud:\n    def __eq__(self, other): print('eq'); return True\n"
    loud += "    def __bool__(self): print('bool'); return True\n"
    with StudentBoard(game("Loud() in [Loud()]; [1].index(Loud()); any([Loud()])", loud)) as board:
        assert (board.error, board.printed) == (None, ["eq", "eq", "bool"])


@pytest.mark.parametrize("command", ["flash", "image --board pico --out a.uf2", "web --out a.html"])
def test_a_frame_that_would_restart_a_board_is_given_to_none(
    tmp_path, monkeypatch, capsys, command
):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"long.py": long_frames.game("found = -1 in self.many", 7500)})
    assert main([*command.split(), "--game", "long.py"]) == 1
    assert f"long.py, line {long_frames.LINE}: The code was stuck" in capsys.readouterr().err
    assert [path.name for path in tmp_path.glob("a.*")] == []


def test_a_float_is_followed_into_another_file(game, tmp_path):
    write(tmp_path, {"sums.py": "def add(n):\n    for _ in range(500):\n        n = n + n - n\n"})
    times = []
    for number in ("1", "1.5"):
        update = "    def update(self):\n        sums.add(self.n)\nimport sums\n"
        with StudentBoard(game(f"self.n = {number}", update)) as board:
            board.wait(0.1)
            times.append(board.meter["frame_ms"])
    assert times[1] > 2 * times[0]


def test_a_slow_game_is_told_how_slow_and_where(tmp_path, capsys):
    assert main(["play", str(write(tmp_path, {"waves.py": WAVES}))]) == 0
    assert re.search(
        r"Too slow: \d\d frames .* Slowest lines: waves.py line 7", capsys.readouterr().out
    )


def test_a_replay_gives_the_worst_of_each_and_the_same_each_time(tmp_path, capsys):
    recording = str(tmp_path / "snake.txt")
    assert main(["play", str(SNAKE), "--record", recording]) == 0
    assert "Too slow" not in capsys.readouterr().out
    reports = []
    for _ in range(2):
        assert main(["replay", recording, "--game", str(SNAKE), "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out)["pico"])
    heap, frame_ms, depth = (reports[0][it] for it in ("heap", "frame_ms", "depth"))
    assert reports[0] == reports[1]
    assert 1000 < heap < 10_000 and 1 < frame_ms < 16 and 1 <= depth < 5


def test_a_busy_script_is_neither_too_slow_nor_too_deep(tmp_path):
    text = "def dive(n):\n    while n == 1:\n        n = 1\n    dive(n - 1)\ndive(25)\n"
    with StudentBoard(write(tmp_path, {"mine.py": text})) as board:
        board.wait(0.3)
        assert board.error is None and board.meter["worst"]["depth"] == 25
        assert not any("slow" in advice for advice in board.meter["advice"])
