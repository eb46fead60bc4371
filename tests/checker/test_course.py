"""The course that comes with Picofair: right work gets every mark, and wrong work does not."""

import re
from pathlib import Path

import pytest

from picofair_desktop import exercises
from picofair_desktop.cli import main
from picofair_desktop.marking import exercise_trial
from picofair_desktop.marking.runners import Checker
from picofair_portable.errors import PicofairError
from rigs.students import in_words, write

COURSE = [Path(named).name for named in exercises.course(["course"])]
TASKS = [name for name in COURSE if name not in exercises.NAMES]
NOTES = Path(__file__).parents[2] / "docs" / "course.md"

# Right answers that are written unlike ours.
OTHER_WAYS = {
    "1a-light": """
for y, colour in enumerate([RED, YELLOW, GREEN]):
    screen.box(3, y + 1, 1, 1, colour)
print("done")
""",
    "1b-hello": """
print("What is your name?", end=" ")
who = input()
scroll(who, RED)
print(f"Hello {who}")
""",
    "1x-mirror": """
across, down = input("Across: "), input("Down: ")
print("Blue is at " + str(abs(int(across) - 7)))
screen.pixel(7 - int(across), int(down), BLUE)
screen.pixel(int(across), int(down), RED)
""",
    "2a-door": """
screen.fill(RED)
print("What is the password?")
if input().lower() != "open":
    print("Go away")
else:
    screen.fill(GREEN)
    print("Come in")
""",
    "2b-weather": """
heat = float(input("How hot?"))
word, colour = ("Hot", RED) if heat > 24 else ("Warm", GREEN) if heat > 9 else ("Cold", BLUE)
screen.box(0, 0, 8, 8, colour)
print(word)
""",
    "2x-target": """
x, y = int(input()), int(input())
is_hit = x in range(2, 6) and 1 < y < 6
screen.box(2, 2, 4, 4, BLUE)
screen.pixel(x, y, GREEN if is_hit else RED)
print("Hit" if is_hit else "Miss")
""",
    "3a-row": """
count, x = int(input()), 0
while x < count:
    print(x)
    screen.pixel(x, 3, GREEN)
    sleep(0.2)
    x += 1
print("Done")
""",
    "3b-countdown": """
import time
for number in range(int(input()), 0, -1):
    screen.fill(RED)
    time.sleep(1)
    print(number)
screen.fill(GREEN)
print("Go")
""",
    "3x-walk": """
x = 3
while True:
    screen.fill(OFF)
    screen.pixel(x, 4, YELLOW)
    step = {LEFT: -1, RIGHT: 1}.get(wait_for_press(), 0)
    x = min(7, max(0, x + step))
""",
    "4a-shapes": """
def plus(x, y):
    dash(x, y, GREEN)
    screen.line(x, y - 1, x, y + 1, GREEN)
def dash(x, y, colour=YELLOW):
    screen.box(x - 1, y, 3, 1, colour)
plus(5, 4)
dash(2, 1)
""",
    "4b-points": """
def double(n):
    return n + n
def best(a, b):
    return max(a, b)
def lives_left(lives, hits):
    return best(0, lives - hits)
print(double(int(input())))
""",
    "4x-dice": """
PLACES = {"A": (1, 1), "B": (5, 1), "C": (1, 3), "D": (3, 3), "E": (5, 3), "F": (1, 5), "G": (5, 5)}
def face(number):
    screen.fill(OFF)
    for dot in ["D", "AG", "ADG", "ABFG", "ABDFG", "ABCEFG"][number - 1]:
        screen.pixel(*PLACES[dot])
while True:
    face(int(input()))
""",
    "5a-chart": """
def first(scores):
    for score in scores:
        return score
def total(scores):
    return sum(scores)
def chart(scores):
    for y, score in enumerate(scores):
        for x in range(score):
            screen.pixel(x, y, CYAN)
chart([1, 2])
""",
    "5b-shopping": """
things = []
while True:
    thing = input()
    if thing == "stop":
        break
    screen.pixel(len(things), 0, PURPLE)
    things += [thing]
print("\\n".join(sorted(things)))
""",
    "5x-winner": """
scores = [int(input(f"Player {player}? ")) for player in (1, 2, 3, 4)]
for y, score in enumerate(scores):
    screen.box(0, y, score, 1, BLUE if score < max(scores) else GREEN)
    if score == max(scores):
        print(f"Player {y + 1} wins")
""",
    "6a-counter": """
class Counter:
    def __init__(self):
        self.reset()
    def reset(self):
        self._n = 0
    def add(self):
        self._n += 1
    def get_count(self):
        return min(self._n, 8)
""",
    "6x-rocket": """
class Rocket:
    def __init__(self, fuel):
        self.y, self.v, self.tank = 0, 0, fuel
    def get_height(self):
        return self.y
    def get_fuel(self):
        return self.tank
    def burn(self):
        if self.tank:
            self.tank -= 1
            self.v += 3
    def tick(self):
        self.y = max(0, self.y + self.v)
        self.v = self.v - 1 if self.y else 0
""",
}

# A usual slip, as a change to our answer, and the one rule that it costs.
SLIPS = [
    ("1a-light", "screen.pixel(3, 3, GREEN)", "", "picture"),
    ("1b-hello", '"Hello", name', '"Hello", "name"', "greets"),
    ("1b-hello", "name = input", 'print("Hi")\nname = input', "greets"),
    ("2a-door", "Go away", "go away", "stays_shut"),
    ("2a-door", 'word == "open"', 'word in "open"', "stays_shut"),
    ("2b-weather", "< 25", "< 24", "edges"),
    ("3a-row", 'print("Done")', '    print("Done")', "done"),
    ("3b-countdown", "sleep(1)", "", "red"),
    ("3x-walk", " and x < 7", "", "walls"),
    ("4b-points", "return 2 * points", "print(2 * points)", "double"),
    ("5a-chart", "    return so_far", "        return so_far", "total"),
    ("5b-shopping", "things.sort()", "", "in_order"),
    ("6a-counter", "< self.MOST", "<= self.MOST", "full"),
]

# Changes that `exercise try` makes, after which the answer is still right.
HARMLESS = {
    "3x-walk": [
        "`sleep(0.1)` is left out",
        "`sleep(0.1)` becomes `sleep(0.35)`",
        "`sleep(0.1)` becomes `sleep(0.05)`",
    ],
    "4b-points": [
        "`first > second` becomes `first >= second`",
        "`hits > lives` becomes `hits >= lives`",
    ],
    "4x-dice": ["`number == 6` becomes `number >= 6`"],
    "5x-winner": ["`scores[y] == best` becomes `scores[y] >= best`"],
    # With a push of 3, a height leaves 0 or 2 when it is divided by 3, so it is never 1.
    "6x-rocket": ["`self.height <= 0` becomes `self.height <= 1`"],
}


def answer_to(task):
    return exercises.read(task)[1]["answer.py"]


@pytest.mark.parametrize("task", TASKS)
def test_right_answers_get_every_mark_and_the_starter_gets_none(task):
    record = exercises.read(task)[0]
    other = ("" if record["names"] else "from picofair import *") + OTHER_WAYS[task]
    with Checker([task]) as checker:
        *right, starter = [
            in_words(checker.check({"files": {"mine.py": text}, "starts": []}))
            for text in (answer_to(task), other, record["starter"])
        ]
        slips = [
            (rule, checker.check({"files": {"mine.py": text}, "starts": []}))
            for name, old, new, rule in SLIPS
            if name == task and (text := answer_to(task).replace(old, new))
        ]
    for result in right:
        assert (result["problems"], result["mark"]) == ([], result["out_of"])
    assert (starter["passed"], starter["mark"]) == (False, 0)
    for rule, result in slips:
        assert [one["rule"] for one in result["rules"] if one["state"] != "met"] == [rule]
    row = rf"^\| `{task}` \|.*\| {starter['out_of']} \|$"
    assert re.search(row, NOTES.read_text("utf-8"), re.MULTILINE)


@pytest.mark.soak
@pytest.mark.parametrize("task", TASKS)
def test_only_harmless_mutants_pass(task):
    lines = list(exercise_trial.lines(task))
    assert any(line.startswith("The rules catch") for line in lines)
    assert "Look again at these:" not in lines
    passing = [line.split(": ", 1)[1] for line in lines if line.startswith("  answer.py, line")]
    assert sorted(passing) == sorted(HARMLESS.get(task, []))


def test_the_lift_is_between_the_other_classes():
    assert COURSE[:3] == ["1a-light", "1b-hello", "1x-mirror"]
    assert COURSE[-3:] == ["6a-counter", "lift", "6x-rocket"]


def test_a_pointer_must_name_one_of_our_exercises(tmp_path):
    write(tmp_path, {"1a-own/rules.py": "", "1b-next.exercise": "../elsewhere"})
    with pytest.raises(PicofairError, match=r"1b-next\.exercise must hold one of these names"):
        exercises.course([str(tmp_path)])


def test_a_task_is_started_and_checked_by_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "light", "--exercise", "1a-light"]) == 0
    assert "picofair play light.py --panel ws2812-8x8" in capsys.readouterr().out
    assert main(["check", "light.py", "--exercise", "1a-light"]) == 1
    write(tmp_path, {"light.py": answer_to("1a-light")})
    assert main(["check", "light.py", "--exercise", "1a-light"]) == 0


def test_new_says_which_tasks_a_course_has(tmp_path, capsys):
    assert main(["new", str(tmp_path / "mine"), "--exercise", "course"]) != 0
    assert "choose one of them: 1a-light, 1b-hello" in capsys.readouterr().err
