"""The mistakes that real students make, and the freedoms that they take."""

from pathlib import Path

import pytest

from picofair_desktop import exercises
from rigs.students import check

ROOT = Path(__file__).parents[2]


def answer(name, *changes):
    """A right answer, with each old piece of text replaced by the new one that follows it."""
    text = Path(__file__).with_name("answers").joinpath(f"{name}.py").read_text("utf-8")
    text = "\n".join(line.partition("  # ")[0] for line in text.split("\n"))
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


NEXT = "\n        "
BY_DICT = (
    "zip(('Fido', 'Spot', 'Rover'), {'F': self.fido, 'S': self.spot, 'R': self.rover}.values())"
)
MISTAKES = {
    "a dict's order": (
        (
            "dogs_each",
            "def showWinners(self):",
            f"def showWinners(self):{NEXT}for name, at in {BY_DICT}:{NEXT}"
            f"    if at >= self.size - 1: print(name, 'Wins!'){NEXT}return",
        ),
        "winners",
        "Wins!",
    ),
    "no cap on fuel": (
        ("lander_plain", "self.asked = self.fuel", "pass"),
        "fuel-cap",
        "thrust() 5 times, tick(): get_fuel() should give 0; yours gives -2."
        " This rule is not OK: A tick burns no more than is left.",
    ),
    "requests outlive a reset": (
        ("lander_careful", f"self.__used = 0{NEXT}self.__requests = 0", "self.__used = 0"),
        "reset",
        "reset(), thrust(), reset(), tick(): get_fuel() should give 25; yours gives 24.",
    ),
    "requests outlive a tick": (
        ("lander_plain", f"-= self.asked{NEXT}self.asked = 0", "-= self.asked"),
        "used-up",
        "thrust(), tick() 2 times: get_fuel() should give 24; yours gives 23.",
    ),
    "fuel is spent in thrust": (
        (
            "lander_plain",
            "self.asked += 1",
            "if self.fuel: self.asked += 1; self.fuel -= 1",
            "self.asked = self.fuel",
            "pass",
            "self.fuel -= self.asked",
            "",
        ),
        "request",
        "After LunarLander(), reset(), thrust(): get_fuel() should give 25; yours gives 24.",
    ),
    "the old velocity": (
        (
            "lander_listed",
            "[altitude - velocity,",
            "[altitude - self.now[1],",
        ),
        "altitude",
        "reset(), tick(): get_altitude() should give 958; yours gives 960.",
    ),
    "no climbing": (
        ("lander_listed", "velocity += GRAVITY", "velocity = max(velocity + GRAVITY, 0)"),
        "climb",
        "get_velocity() should give -46; yours gives 0.",
    ),
    "the ground stops it": (
        (
            "lander_plain",
            "self.fuel -= self.asked",
            "self.fuel -= self.asked; self.velocity *= self.altitude > 0",
        ),
        "flight",
        "velocity should be 76; yours is 0.",
    ),
    "floats": (
        ("lander_plain", "+= self.GRAVITY", "+= self.GRAVITY / 1"),
        "whole-numbers",
        "velocity should be an int; yours is 42.0.",
    ),
    "a trap moves the dog forward": (
        ("dogs_backward", "max(0, at - 1)", "at + spin + 1"),
        "throw-back",
        "lands on the trap",
    ),
    "a trap spins again": (
        ("dogs_backward", "max(0, at - 1)", "max(0, at - 1) + self.spin(5)"),
        "throw-back",
        "lands on the trap",
    ),
    "one trap sets off the other": (
        ("dogs_backward", "max(0, at - 1)", "max(0, at - 1 - (at - 1 in self._traps))"),
        "one-trap",
        "A dog that is thrown back onto a trap stays there.",
    ),
    "squares below 0": (
        ("dogs_backward", "max(0, at - 1)", "at - 1"),
        "floor",
        'from square 0, lands on the trap at 5, and should end on 0; yours is drawn as "',
    ),
    "2 * (N // 3)": (
        ("dogs_each", "2 * self.size // 3", "2 * (self.size // 3)"),
        "traps",
        "On a track of 5, Spot spins 2 from square 0, and should end on 2; yours is on 0.",
    ),
    "== in isOver": (
        ("dogs_each", ">= end", "== end"),
        "finish",
        "Fido on 5, Spot on 2 and Rover on 2. The race should be over; yours goes on.",
    ),
    "the wrong dog is clamped": (
        ("dogs_each", f"self.spot < 0:{NEXT}    self.spot", f"self.spot < 0:{NEXT}    self.fido"),
        "floor",
        "never sends a dog below square 0, and moves no other dog",
    ),
    "the race ends in mid-round": (
        ("dogs_each", "    self.moveRover()", "    self.isOver() or self.moveRover()"),
        "finish",
        "in the round in which another dog finishes",
    ),
    "only one winner": (
        ("dogs_each", "if self.spot >= self.size", "elif self.spot >= self.size"),
        "winners",
        'should print "Fido Wins!" and "Spot Wins!"; yours prints "Fido Wins!"',
    ),
    "squares shared by every track": (
        (
            "dogs_backward",
            "self._at = [0 for _ in self.DOGS]",
            "",
            "self._at = [",
            "self._at[:] = [",
            "    DOGS =",
            "    _at = [0, 0, 0]\n    DOGS =",
        ),
        "start",
        "made after another has raced",
    ),
    "a print left in": (
        ("dogs_each", "self.moveSpot()", "self.moveSpot(); print('moved', self.spot)"),
        "track",
        'yours prints "moved 2"',
    ),
    "spin is passed over": (
        ("dogs_each", "spin = self.spin()", "spin = random.randint(1, 5)"),
        "uses",
        "spin is never called",
    ),
    "isOver is only for show": (
        (
            "dogs_backward",
            "if self.is_over():",
            "if [self.is_over()] and max(self._at) >= self._last:",
        ),
        "uses",
        "the same when is_over does nothing",
    ),
    "the ends of the spinner are rare": (
        ("dogs_each", "random.randint(1, 5)", "round(random.uniform(1, 5))"),
        "spin",
        "came up",
    ),
    "the spinner counts": (
        (
            "dogs_each",
            "return random.randint(1, 5)",
            "self.n += 1; return self.n % 5 + 1",
            "self.size = size",
            "self.size = self.n = size",
        ),
        "spin",
        "depends on the last",
    ),
    "a stale old angle": (
        ("chase_remembering", f"turn):{NEXT}self.__old", f"turn):{NEXT}if turn: self.__old"),
        "arrival",
        "In minute 2 from catradius 1.5, catangle 1, mouseangle 0.08,",
    ),
    "pi is 3.14": (("chase_wrapped", "2 * pi", "2 * 3.14"), "turns", "2 * math.pi"),
    "metres for radians": (
        ("chase_starter", "along / self._radius", "along"),
        "circle",
        "should circle to radius 3, angle 1.917; yours goes to radius 3, angle 2.75.",
    ),
    "into the statue": (
        ("chase_starter", "self._radius = 1\n", "pass\n"),
        "statue",
        "should move in to radius 1, angle 1.5; yours goes to radius 0.5, angle 1.5.",
    ),
    "the old position is the new one": (
        ("chase_starter", "Position(*self.position.polar())", "self.position"),
        "catch",
        "should catch the mouse; yours does not",
    ),
    "the cat reaches in": (
        ("chase_remembering", "self.position.polar()[0]", "self.position.__r"),
        "private",
        "Cat uses __r, a field of Position.",
    ),
    "the cat reaches in by another name": (
        ("chase_wrapped", "if here.isAtBase()", "if here.radius == 1"),
        "private",
        "Cat uses radius",
    ),
    "the cat reaches a field that has a default": (
        (
            "chase_wrapped",
            "here.isAtBase()",
            "here.radius == 1",
            "class Position:",
            "class Position:\n    radius = 1",
        ),
        "private",
        "Cat uses radius",
    ),
    "a soft landing stops it": (
        (
            "lander_plain",
            "self.fuel -= self.asked",
            "self.fuel -= self.asked; self.velocity *= self.altitude > 0 or self.velocity > 4",
        ),
        "flight",
        "velocity should be 2; yours is 0.",
    ),
    "altitude 0 is not the ground": (
        ("lander_careful", "max(self.__height, 0)", "self.__height or 1"),
        "flight",
        "should be 0 or below; yours is 1.",
    ),
    "a limit on requests": (
        ("lander_careful", "< self.get_fuel()", "< min(self.get_fuel(), 20)"),
        "add-up",
        "thrust() 22 times",
    ),
    "every race is the same": (
        ("dogs_each", "self.size = size", "self.size = size; random.seed(1)"),
        "spin",
        "the same spins",
    ),
    "a row is too long": (
        ("dogs_each", "range(self.size)", "range(self.size + 1)"),
        "track",
        "21 long, not 20",
    ),
    "flush": (
        ("dogs_each", "print()", "print(flush=True)"),
        "runs",
        "A Pico's print has no flush",
    ),
    "nearly at the base": (
        ("chase_starter", "return old.at_base()", "return old.polar()[0] < 1.05"),
        "catch",
        "radius 1.03",
    ),
    "arriving goes on to circle": (
        ("chase_starter", "return False", "if not self.position.at_base(): return False"),
        "statue",
        "should move in to radius 1,",
    ),
    "the mouse is asked for its position's method": (
        ("chase_starter", "mouse.position.between", "mouse.between"),
        "runs",
        "'Mouse' object has no attribute 'between'.",
    ),
    "the mouse is passed as a position": (
        ("chase_starter", "sees(mouse.position)", "sees(mouse)"),
        "runs",
        "'Mouse' object has no attribute '_angle'.",
    ),
    "a hint is from the class itself": (
        ("chase_starter", "sees(mouse.position)", "sees(mouse.position, mouse.angle)"),
        "runs",
        "no attribute 'angle'.",
    ),
    "the cat reaches in from an f-string": (
        ("chase_starter", "mouse):", f"mouse):{NEXT}print(f'{{mouse.position._angle}}')"),
        "private",
        "_angle",
    ),
    "the cat reaches in by a function": (
        (
            "chase_remembering",
            "self.position.polar()[0]",
            "far(self.position)",
            "class Cat",
            "def far(it): return it.__r\nclass Cat",
        ),
        "private",
        "__r",
    ),
    "a method is misspelt": (
        ("lander_plain", "def getFuel", "def getfuel"),
        "methods",
        "LunarLander has no method called get_fuel. Line 24 spells it getfuel.",
    ),
    "CPython's own library": (
        ("dogs_each", "random.randint(1, 5)", "random.sample(range(1, 6), 1)[0]"),
        "runs",
        "Desktop Python has random.sample",
    ),
    "our answer": (
        (
            "lander_plain",
            "class LunarLander:",
            "from picofair import models\nclass LunarLander(models.LunarLander):",
        ),
        "python",
        "picofair",
    ),
    "input in the class": (
        ("dogs_each", "self.size = size", "self.size = int(input())"),
        "runs",
        "calls input(), but nothing is typed here",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_shown_under_its_own_rule_alone(name):
    changes, rule, words = MISTAKES[name]
    problems = check(answer(*changes))["problems"]
    assert [it["rule"] for it in problems] == [rule], problems
    assert words in problems[0]["message"]


FREEDOMS = {
    "a long pause": ("dogs_backward", "sleep(0.001)", "sleep(10)"),
    "both spellings": ("dogs_each", "    def showRow", "    is_over = isOver\n    def showRow"),
    "the starter's move left in": (
        "dogs_each",
        "    def moveFido",
        f"    def move(self):{NEXT}pass\n    def moveFido",
    ),
    "spin is kept hold of": (
        "dogs_each",
        "= self.spin()",
        "= self.spinner()",
        "self.size = size",
        "self.size, self.spinner = size, self.spin",
    ),
    "ticks on the ground are refused": ("lander_careful", "    return\n", "    raise ValueError\n"),
    "a cat on the mouse eats it": (
        "chase_starter",
        "mouse):",
        f"mouse):{NEXT}if self.position.polar() == mouse.position.polar(): return True",
    ),
    "a property": (
        "chase_starter",
        "not self.position.at_base()",
        "self.position.radius > 1",
        "    def at_base",
        f"    @property\n    def radius(self):{NEXT}return self._radius\n    def at_base",
    ),
    "tabs, and a name in a comment": (
        "dogs_each",
        "    ",
        "\t",
        "import random",
        "import random  # Zoë 🐕",
    ),
    "private helpers": ("dogs_each", "spin(", "__spin(", "moveFido", "_moveFido"),
    "isOver is a property": (
        "dogs_each",
        "isOver()",
        "isOver",
        "    def isOver",
        "    @property\n    def isOver",
    ),
    "the spin is kept in a field": (
        "dogs_each",
        "return random.randint(1, 5)",
        "self.last = random.randint(1, 5); return self.last",
        "spin = self.spin()",
        "self.spin(); spin = self.last",
    ),
    "seeded by the clock": (
        "dogs_each",
        "import random",
        "import random, time",
        "self.size = size",
        "self.size = size; random.seed(time.time())",
    ),
    "nearly enough of pi": ("chase_wrapped", "2 * pi", "2 * 3.14159"),
}


@pytest.mark.parametrize("name", FREEDOMS)
def test_what_is_free_passes(name):
    assert check(answer(*FREEDOMS[name]))["problems"] == []


def test_two_mistakes_are_both_told_with_their_lines():
    text = answer("lander_plain", "self.asked = self.fuel", "pass", "LANDING = 4", "LANDING = 5")
    result = check(text)
    lines = {it["rule"]: text.split("\n")[it["line"] - 1].strip() for it in result["problems"]}
    assert lines == {"constants": "SAFE_LANDING = 5", "fuel-cap": "def tick(self):"}


@pytest.mark.parametrize("exercise", exercises.NAMES)
def test_a_starter_has_no_answers(exercise):
    result = check(exercises.read(exercise)[0]["starter"])
    assert result["exercise"] == exercise
    assert [it["rule"] for it in result["problems"]] == ["methods"]
    assert "There is nothing in" in result["problems"][0]["message"]


def test_a_cat_that_leaves_position_untouched_fails():
    move = """r, a = self.position.polar()
        m, c = mouse.position.polar()[1], a + 1.25 / r
        sees = r > 1 and r * math.cos(a - m) >= 1
        self.position = Position(max(1, r - 1), a) if sees else Position(r, c)
        return r == 1 and min(math.cos(m - a), math.cos(c - m)) > math.cos(1.25)"""
    result = check(exercises.read("chase")[0]["starter"].replace("pass", move))
    assert [it["rule"] for it in result["problems"]] == ["private"]


def test_the_model_answers_pass():
    models = ROOT / "shared/picofair/models"
    texts = {it.stem: it.read_text("utf-8") for it in models.glob("*.py")}
    chase = texts["position"] + texts["chase"].replace("from picofair.models.position", "#")
    for text in (texts["lander"], texts["dogs"], chase):
        assert check(text)["passed"]


def test_a_file_with_two_exercises_passes_only_if_both_do():
    lander = answer("lander_listed")
    result = check(lander + answer("dogs_backward", "max(0, at - 1)", "at - 1"))
    assert (result["exercise"], result["passed"]) == ("dogs", False)
    assert result["note_texts"] == ["mine.py also holds lander, which passes."]
    assert check(lander + answer("dogs_backward"))["passed"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no code"),
        ("class lunarLander:\n    pass\n", "Did you mean LunarLander?"),
        ({"test_it.py": "def test_it():\n    LunarLander()\n"}, "only tests"),
        ("class Rocket:\n    pass\n", "Its class is called Rocket"),
        ("clas LunarLander:\n    pass\n", "Did you mean class?"),
        (
            "def clamp(x):\n    return max(x, 0)\n",
            "There is no Cat, DogTrack, Lift or LunarLander in it",
        ),
    ],
)
def test_a_file_with_no_exercise_says_what_it_seems_to_be(text, words):
    result = check(text)
    assert (result["exercise"], result["passed"]) == (None, False)
    assert words in result["problems"][0]["message"]


def unreached(text, *starts):
    result = check(text, starts)
    assert result["starts"] == len(starts)
    return [text.split("\n")[line - 1].strip() for line in result["unreached"]]


def test_the_lines_that_starts_never_run():
    text = answer("chase_starter")
    assert unreached(text, (4, 0, 3.14)) == ["self._radius = 1"]
    assert unreached(text, (4, 0, 3.14), (1.5, 0, 0.2)) == []
    assert unreached(text, (1, 0, 0.5)) == [
        "self._radius = 1",
        "return self._radius * math.cos(self._angle - other._angle) >= 1",
        "self.position.update(1, 0)",
        "return False",
    ]


def test_statements_of_every_form_are_counted():
    forms = '''
        """Not a statement."""
        for _ in ():
            never = 1
        if False: never = 2
        elif True:
            try:
                once = (1,
                        2)
            except OSError:
                never = 3
        elif never:
            pass
        else: never = 4
        while False: never = 5'''
    text = answer("chase_starter", "def move(self, mouse):", "def move(self, mouse):" + forms)
    assert unreached(text, (4, 0, 3.14), (1.5, 0, 0.2)) == [
        "never = 1",
        "if False: never = 2",
        "never = 3",
        "elif never:",
        "pass",
        "else: never = 4",
        "while False: never = 5",
    ]
