"""Scripts: programs with their own loop, which wait for time, a press or a typed line."""

import contextlib

import pytest

from picofair_desktop.boards.student import StudentBoard
from rigs.students import write

HELLO = """\
name = input("Name? ")
scroll("Hi " + name)
x = 0
while True:
    screen.fill(OFF)
    screen.pixel(x, 3, GREEN)
    sleep(0.1)
    if pressed(RIGHT):
        x += 1
"""
either = pytest.mark.parametrize("cpython", [False, True], ids=["micropython", "cpython"])


@pytest.fixture
def run(tmp_path):
    """Starts a script, whose own lines are numbered from 2."""
    with contextlib.ExitStack() as boards:

        def run(text, cpython=False, **beside):
            files = {"mine.py": "from picofair import *\n" + text}
            files |= {f"{name}.py": text for name, text in beside.items()}
            return boards.enter_context(StudentBoard(write(tmp_path, files), cpython=cpython))

        yield run


def pictures(board, frames):
    """The lit LEDs of each picture that the console draws over so many frames."""
    seen = []
    board.listener = lambda event: event[0] == "picture" and seen.append(event[2])
    board.wait(frames / 60)
    return [{index for index, colour in enumerate(pixels) if colour} for pixels in seen]


@either
def test_it_asks_scrolls_and_then_follows_the_buttons(run, cpython):
    board = run(HELLO, cpython)
    board.wait(1)
    assert (board.state["prompt"], board.printed) == ("Name? ", ["Name? "])
    board.ask("type", "Al")
    board.wait(1)
    assert "prompt" not in board.state and len(board.picture.lit()) > 20
    board.wait(2)
    assert (board.picture.lit(), board.printed) == ({(0, 3)}, ["Name? Al"])
    for _ in range(3):
        board.tap("right")
        board.wait(0.1)
    assert (board.picture.lit(), board.error) == ({(3, 3)}, None)


# Each waits for a second, and leaves 7 in `got`.
SLOW = "def slow(n):\n    sleep(0.5)\n    return n\n"
WAITS = {
    "functions": "got = slow(3) + slow(n=4)",
    "recursion": "def f(n): return slow(1) + f(n - 1) if n else 5\ngot = f(2)",
    "methods": "class A:\n    def f(self): return slow(3)\n    @staticmethod\n"
    "    def g(): return slow(4)\nf = A().f\ngot = f() + A.g()",
    "__init__": "class A:\n    def __init__(self, n): self.n = slow(n)\nclass B(A):\n"
    "    def __init__(self):\n        super().__init__(3)\n        self.n += slow(4)\ngot = B().n",
    "a list": "got = sum([slow(n) for n in (3, 4)])",
    "a condition": "got = len([n for n in (0, 1) if slow(n) if True]) + 6",
    "a dict": "got = {slow(n): slow(7) for n in [1]}[1]",
    "a set": "got = max({slow(n) for n in (3, 7)})",
    "nested": "got = [[slow(x + y) for x in (2, 3)] for y in [4]][0][1]",
    "any": "got = 6 + any(slow(n) for n in (0, 1, 2, 3))",
    "sum": "got = sum(slow(n) for n in (3, 4))",
    "a lambda": "todo = [lambda n: slow(n)]\ngot = todo[0](3) + todo[0](4)",
    "an f-string": "got = int(f'{slow(0)}{slow(7)}')",
    "try": "try:\n    slow(1)\n    1 / 0\nexcept ZeroDivisionError:\n    got = 3\nfinally:\n"
    "    got += slow(4)",
    "a decorator": "def twice(f):\n    def g(n): return f(n) + f(n)\n    return g\n"
    "@twice\ndef h(n): return slow(n)\ngot = h(3) + 1",
    "a sort key": "got = sorted([7, 9], key=slow)[0]\nsleep(0)",
    "a property": "class A:\n    @property\n    def n(self): return slow(3)\ngot = A().n + slow(4)",
    "time": "import time, utime\nfrom time import sleep_us as nap\ntime.sleep(0.25)\n"
    "utime.sleep_ms(500)\nnap(250_000)\ngot = 7",
    "short sleeps": "for _ in range(1000): sleep(0.001)\ngot = 7",
    "another file": "import other\nfrom other import *\ngot = other.half(3) + HALF",
}
OTHER = "from picofair import sleep\ndef half(n):\n    sleep(0.5)\n    return n\nHALF = half(4)\n"


@either
@pytest.mark.parametrize("where", WAITS)
def test_a_wait_works_anywhere(run, cpython, where):
    board = run(f"{SLOW}{WAITS[where]}\nprint(got)\n", cpython, other=OTHER)
    board.wait(0.95)
    assert (board.printed, board.error) == ([], None)
    board.wait(0.07)
    assert (board.printed, board.state["result"]) == (["7"], "Done")


def test_a_script_is_still_plain_python(run):
    text = '''\
import math
SIZE = const(3)
number: int = 1
TEXT = """a
 b"""
def count():
    yield from (sleep_free(n) for n in range(SIZE))
def sleep_free(n):
    global total
    total += n
    for _ in range(2): pass
    return n
class Done:
    def __iter__(self): return self
    def __next__(self):
        for _ in range(2): pass
        raise StopIteration
class Oops(Exception):
    def __init__(self): super().__init__(sleep_free(0))
total = 0
print(list(count()), total, repr(TEXT), list(Done()), sleep_free.__name__, __name__, Oops().args)
print([y for x in (1, 2) if (y := sleep_free(x))], y, eval("total"), math.floor(1.5))
'''
    board = run(text)
    expected = ["[0, 1, 2] 3 'a\\n b' [] sleep_free __main__ (0,)", "[1, 2] 2 6 1"]
    assert (board.error, board.printed) == (None, expected)


@pytest.mark.parametrize(
    "loop",
    [
        "screen.fill(OFF)\n    screen.pixel(1, 0)\n    sleep(0.05)",
        "screen.fill(OFF)\n    pressed(LEFT)\n    screen.pixel(1, 0)",
        "held(LEFT)\n    screen.fill(OFF)\n    screen.pixel(1, 0)",
        "screen.fill(OFF)\n    for _ in range(9000): pass\n    screen.pixel(1, 0)",
        "screen.fill(OFF)\n    for _ in range(9000): pass\n    screen.pixel(1, 0)\n    sleep(0.02)",
        "screen.pixel(1, 0)",
    ],
)
def test_redrawing_does_not_flicker_and_no_loop_is_stuck(run, loop):
    board = run(f"while True:\n    {loop}\n")
    board.wait(0.6)
    assert {frozenset(lit) for lit in pictures(board, 270)} == {frozenset({1})}
    assert board.error is None


@pytest.mark.parametrize(
    "wait",
    [
        "while not pressed(UP): pass",
        "while not held(UP): pass",
        "while not any(pressed(button) for button in (LEFT, UP)): pass",
        "wait_for_press()",
    ],
)
def test_a_press_lights_an_led_in_the_same_frame(run, wait):
    board = run(f"{wait}\nscreen.fill(RED)\nwhile True: pressed(LEFT)\n")
    board.wait(0.5)
    frame = board.frame
    board.ask("press", "up")
    assert (len(board.picture.lit()), board.frame) == (256, frame)


def test_no_tap_is_lost_in_a_sleep_and_each_is_seen_once(run):
    board = run("sleep(1)\nprint(pressed(LEFT), pressed(LEFT), held(LEFT), wait_for_press())\n")
    board.tap("left")
    board.wait(2)
    board.tap("thrust")
    assert board.printed == ["True False 0 thrust"]


def test_the_clock_follows_the_sleeps_and_busy_waits_end(run):
    text = """\
import time
began = time.ticks_ms()
sleep(0.01)
print(time.ticks_diff(time.ticks_ms(), began))
while time.ticks_diff(time.ticks_ms(), began) < 6000: pass
print("late")
"""
    board = run(text)
    board.wait(5.8)
    assert board.printed == ["10"]
    board.wait(0.4)
    assert board.printed == ["10", "late"]


def test_its_last_picture_stays_until_a_press(run):
    board = run("screen.pixel(2, 2)\nimport sys\nsys.exit()\nscreen.fill(RED)\n")
    board.wait(70)
    assert (board.picture.lit(), board.state["result"], board.error) == ({(2, 2)}, "Done", None)
    board.tap("left")
    assert board.state["game"] == "menu"


def test_finish_ends_it_and_keeps_a_score(run):
    board = run("finish('Won', 'won', best_score() + 5)\nprint('never')\n")
    assert (board.state["result"], board.printed) == ("Won", [])
    assert board.scores == {"mine.best": 5, "mine.won": 1}


def test_it_is_left_by_the_usual_buttons_whatever_it_catches(run):
    board = run("while True:\n    try: sleep(1)\n    except: pass\n")
    board.press("left")
    board.press("right")
    board.wait(0.6)
    assert (board.state["game"], board.error) == ("menu", None)


def test_it_runs_on_with_no_press_in_bounded_memory(run):
    board = run("while True:\n    junk = [str(n) for n in range(20)]\n    sleep(0.5)\n")
    board.wait(5)
    heap = board.meter["heap"]
    board.wait(620)
    assert board.state["game"] == "mine" and board.meter["worst"]["heap"] < heap + 1000


def test_the_knob(run):
    board = run("while knob() < 80: pass\nprint(knob())\n")
    board.ask("turn", 79)
    board.wait(0.1)
    board.ask("turn", 90)
    assert board.printed == ["90"]


@either
@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("def f():\n    sleep(0.1)\n    1 / 0\ndef g(): f()\ng()", "line 4: ZeroDivisionError"),
        ("sleep(0.1)\nscreen.pixel(1, 1, 9)", "line 3: "),
        ("sleep('1')", "line 2: TypeError: sleep takes a number"),
        ("pressed('A')", "line 2: ValueError: the buttons are"),
        ("x = 1\nsorted([1, 2], key=lambda n: input())", "line 3: "),
    ],
)
def test_an_error_is_told_at_its_own_line(run, cpython, text, error):
    board = run(text + "\n", cpython)
    board.wait(0.2)
    assert board.error.startswith(f"mine.py, {error}")


def test_endless_recursion_is_stopped_where_a_pico_would_stop_it(run):
    assert "line 3: " in run("def f():\n    f()\nf()\n").error


def test_an_unknown_colour_gets_the_list_of_colours(run):
    assert "A colour must be one of" in run("screen.pixel(1, 1, amarillo)\n").error
    assert "Give it a value first" in run("screen.pixel(1, fila)\n").error
