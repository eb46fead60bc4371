"""Exercises whose answer is a script, and marks that are fair."""

import pytest

from picofair_desktop import PicofairError
from picofair_desktop.marking import feedback
from picofair_desktop.marking.runners import Checker
from picofair_portable.reports import html_report, student_feedback
from rigs.students import in_words, write

pytestmark = pytest.mark.usefixtures("warm_checker")

SCRIPT = """\
from picofair import *
def bar(height):
    for y in range(height):
        screen.pixel(0, 7 - y, GREEN)
    return height * 2
name = input("Name? ")
age = int(input("Age? "))
print("Hello", name, age + 1)
scroll(name)
x = 3
while True:
    if pressed(LEFT):
        x = x - 1
    screen.fill(OFF)
    screen.pixel(x, 0, RED)
    sleep(0.1)
"""
SCRIPT_RULES = """\
from picofair import LEFT
from picofair_desktop import rule
@rule("It greets.", marks=2)
def greets(work, tools):
    tools.start("Al", 14, only="printed")
@rule("It scrolls the name.")
def scrolls(work, tools):
    tools.start("Al", 14, only="scrolled").wait(1)
@rule("The dot moves.")
def moves(work, tools):
    board = tools.start("Al", 3, only="panel")
    board.wait(2)
    board.compare()
    board.tap(LEFT)
    board.tap(LEFT)
@rule("It asks twice.")
def asks(work, tools):
    tools.run("Al")
@rule("bar draws a bar.")
def bar(work, tools):
    tools.call("bar", 3)
"""
FUNCTIONS = """\
def double(number):
    return number * 2
def half(number):
    if number > 100:
        return 50
    return number // 2
def ask_age():
    return int(input("Age? "))
"""
FUNCTION_RULES = """\
from picofair_desktop import rule
@rule("It doubles.", marks=3)
def doubles(work):
    work.double(4)
@rule("It halves.")
def halves(work):
    work.half(4)
@rule("It asks.")
def asks(work, tools):
    tools.type("14")
    work.ask_age()
@rule("Doubles are even.", judge=lambda seen: "It is odd." if seen.yours % 2 else None)
def even(work, tools):
    return work.double(3)
"""


def exercise(parent, answer, rules):
    files = {"handout.md": "# Task\n", "answer.py": answer, "rules.py": rules}
    return Checker([str(write(parent / "task", files).parent)])


def marker(tmp_path_factory, answer, rules):
    def mark(*changes):
        text = answer
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        files = {"mine.py": text}
        return in_words(checker.check({"files": files, "starts": []})) | {"files": files}

    with exercise(tmp_path_factory.mktemp("teacher"), answer, rules) as checker:
        yield mark


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    yield from marker(tmp_path_factory, SCRIPT, SCRIPT_RULES)


@pytest.fixture(scope="module")
def functions(tmp_path_factory):
    yield from marker(tmp_path_factory, FUNCTIONS, FUNCTION_RULES)


def states(result):
    return {rule["rule"]: rule["state"] for rule in result["rules"]}


@pytest.mark.parametrize(
    "changes",
    [
        ('input("Name? ")', 'input("Who\\nare you? ")'),
        ('name = input("Name? ")', 'print("Name:", end="")\nname = input()'),
        ("age + 1)", 'age + 1, "")\nprint()'),
        ("scroll(name)", "scroll(name.upper(), RED)"),
        ("    sleep(0.1)\n", ""),
        ("name = input", "bar(8)\nname = input"),
    ],
)
def test_a_script_that_shows_the_same_has_every_mark(script, changes):
    result = script(*changes)
    lost = ["asks"] if "bar(8)" in changes[1] else []  # it has lit the panel by then
    assert [problem["rule"] for problem in result["problems"]] == lost
    assert (result["mark"], result["out_of"]) == (6 - len(lost), 6)


@pytest.mark.parametrize(
    ("changes", "mark", "words"),
    [
        (("age + 1", "age"), 4, "'Al', '14': it should print 'Hello Al 15'; yours prints 'Hello"),
        (("scroll(name)", "scroll(age)"), 5, "it should scroll 'AL'; yours scrolls '14'."),
        (
            ("x - 1", "x + 1"),
            5,
            "LEFT 2 times: the LED at x = 1, y = 0 should be red; yours is off",
        ),
        (("x = x - 1", "x == x - 1"), 5, "Look at line 13. == only compares"),
        (("height * 2", "height"), 5, "After bar(3): it should give 6; yours gives 3."),
        (("def bar", "def baa"), 5, "There is no function called bar."),
        (('int(input("Age? "))', "14"), 5, "it should print nothing more; yours prints"),
        (('int(input("Age? "))', "input()"), 2, "After typing 'Al', '14': it fails: TypeError"),
        (("x = 3", "x = 3\nwhile x: pass"), 6 - 1, "the LED at x = 3, y = 0 should be red"),
        ((SCRIPT, "# soon\n"), 0, "There is no code in it."),
    ],
)
def test_a_scripts_mistake_costs_only_its_own_marks(script, changes, mark, words):
    result = script(*changes)
    assert words in result["problems"][0]["message"]
    assert (result["passed"], result["mark"]) == (False, mark)


def test_feedback_sets_the_two_runs_side_by_side(script):
    row = script("x - 1", "x + 1", "Name?", "<b>") | {"file": "mine.py", "doubts": []}
    lines = list(feedback.one(row))
    assert any("Name? Al" in line and "|  <b> Al" in line for line in lines)
    assert any(". R . . . . . .  |  . . . . . R . ." in line for line in lines)
    page = html_report.own_page([row | {"student": "Al", "id": "", "site": "", "prefix": ""}])
    assert page.count('class="led1"') == 2
    assert "<pre>&lt;b&gt; Al\nAge? 3" in page


def test_an_empty_function_holds_back_only_the_rules_that_call_it(functions):
    result = functions("    return number * 2", "    pass")
    assert states(result) == {
        "python": "met",
        "methods": "broken",
        "runs": "untried",
        "doubles": "untried",
        "halves": "met",
        "asks": "met",
        "even": "untried",
    }
    assert "Mark: 2 of 6." in student_feedback.feedback(result)["verdict"]


def test_an_error_is_shown_though_another_function_is_missing(functions):
    result = functions("def double", "def twice", "number // 2", "numbre // 2")
    assert [problem["rule"] for problem in result["problems"]] == ["methods", "runs"]
    assert result["mark"] == 1


def test_an_endless_loop_costs_only_the_rules_that_meet_it(functions):
    result = functions("    return number // 2", "    while True: pass")
    assert "half(4) never ends" in result["problems"][0]["message"]
    assert result["mark"] == 5


def test_a_function_is_given_typed_lines(functions):
    assert functions('input("Age? ")', 'input("How old? ")')["passed"]
    (problem,) = functions('int(input("Age? "))', "input()")["problems"]
    assert problem["message"] == (
        "ask_age() with '14' typed should give 14; yours gives '14'. This rule is not OK: It asks."
    )


def test_feedback_points_at_no_line_that_did_not_run(functions):
    (problem,) = functions("return 50", "number == 50", "number // 2", "number")["problems"]
    assert (problem["line"], "Look at" in problem["message"]) == (3, False)


@pytest.mark.parametrize(
    ("answer", "story", "words"),
    [
        ("print(1 / 0)", "tools.run()", "answer.py, line 1: ZeroDivisionError"),
        ("print(1)", "tools.start().tap('fire')", "rules.py, line 4: ValueError: the buttons"),
        ("print(1)", "tools.call('bar')", "There is no function called bar"),
        ("import random\nprint(random.randint(1, 6))", "tools.run()", "is left to chance"),
    ],
)
def test_a_teachers_mistake_is_refused(tmp_path, answer, story, words):
    rules = f"from picofair_desktop import rule\n@rule('A.')\ndef a(work, tools):\n    {story}\n"
    with exercise(tmp_path, answer, rules) as checker, pytest.raises(PicofairError, match=words):
        checker.prepared("task")
