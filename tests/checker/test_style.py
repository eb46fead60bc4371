"""Advice on style: what it is given for, and what it leaves alone."""

import pytest

from picofair_desktop import exercises
from picofair_portable.judging import style
from picofair_portable.messages import show
from picofair_portable.source.source import Source
from rigs.students import check, checker

LANDER = exercises.read("lander")[1]["answer.py"]


def advice(text, starter=""):
    source = Source("a.py", text, lambda it: checker().call("judge.parse", it))
    found = style.remarks([source], starter)
    return [(it["line"], show(it["message"]).partition(" ")[0]) for it in found]


def advised(files):
    result = check(files)
    said = [
        (it["file"], it["line"], it["words"]) for it in result["remarks"] if it["kind"] == "style"
    ]
    return result["passed"], said


@pytest.mark.parametrize("name", exercises.NAMES)
def test_our_answers_and_starters_get_none(name):
    exercise, answer = exercises.read(name)
    assert advised(answer) == (True, [])
    assert advised(exercise["starter"]) == (False, [])


def test_a_bare_file_gets_a_few_lines_and_still_passes():
    text = "\n".join(it for it in LANDER.split("\n") if it and '"""' not in it)
    for long, short in (
        ("._altitude", ".a"),
        ("._velocity", ".v"),
        ("._fuel", ".f"),
        ("burnt", "b"),
    ):
        text = text.replace(long, short)
    text = text.replace("        return self.v", "      return self.v")
    text = text.replace(":\n        return self.f", ": return self.f")
    methods = "reset, get_altitude, get_velocity, get_fuel, thrust and tick"
    assert advised(text) == (
        True,
        [
            ("mine.py", 1, "Begin mine.py with a comment that says what it is."),
            (
                "mine.py",
                8,
                f"Put a comment on each def, to say what it does. There is none on {methods}.",
            ),
            ("mine.py", 9, "Choose names that say what they hold, in place of a, v, f and b."),
            (
                "mine.py",
                16,
                "Indent each block the same. This block has 2 spaces, and others have 4 spaces.",
            ),
            (
                "mine.py",
                17,
                "Do only one thing on each line. After a colon, start a new line and indent it.",
            ),
        ],
    )


def test_it_is_on_the_students_own_lines_in_whichever_file():
    starter = exercises.read("chase")[0]["starter"]
    position, animals = starter.split("class Mouse:")
    position += "    def out(self):\n        return self._radius\n"
    files = {"where.py": position, "cat.py": "from where import Position\nclass Mouse:" + animals}
    heading, comment = advised(files)[1]
    assert heading[:2] == ("cat.py", 1)
    assert comment[:2] == ("where.py", position.count("\n") - 1) and comment[2].endswith("on out.")


@pytest.mark.parametrize(
    "text",
    [
        "import math\n# Sums.\nLIMIT = 1",
        "# Top\n\n# Adds.\n\n@cache\ndef add(): \n\treturn 1",
        "# Top\nclass Pen:\n  '''A pen.'''\n  def __init__(self):\n    self.ink = 1",
        "# Top\nLIMIT = 1\ndef add():  # adds\n  def inner():\n    pass",
        "# Top\nfor n, c in pairs:\n  i = [s for s in c]\nx, y = 0, lambda a: a",
        "# Top\nif one:\n  pass\nelif two:\n  pass\nelse:\n  total = (1 +\n         2)",
        "# Top\ntry:\n  高 = _ = 1\nexcept OSError:\n  pass",
        "def broken(:\n a = 1",
        "",
    ],
)
def test_other_tidy_habits_are_left_alone(text):
    assert advice(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#!/usr/bin/python\n# ----\nLIMIT = 1  # most", [(1, "Begin")]),
        ("# Top\nLIMIT = 1  # most\ndef add():\n  return '# no'", [(3, "Put")]),
        ("# Top\ndef one():\n  pass\n  # done\ndef two():\n  pass", [(5, "Put")]),
        ("# Top\nfuel = 1\ntemp2 = 1", [(3, "Choose")]),
        ("# Top\nx = 1", [(2, "Choose")]),
        ("# Top\nif one:\n pass", [(3, "Indent")]),
        ("# Top\nif one:\n  pass\nif two:\n\tpass\nelse:\n  pass", [(5, "Indent")]),
        ("# Top\none = 1; two = 2", [(2, "Do")]),
    ],
)
def test_each_is_shown_at_its_line(text, expected):
    assert advice(text) == expected


def test_a_name_that_the_starter_chose_is_not_the_students():
    text = "# Halves.\ndef half(n):\n  n = n // 2\n  return n"
    assert advice(text) == [(2, "Choose")]
    assert advice(text, "def half(n):\n    pass") == []
