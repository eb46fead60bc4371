"""A student's file runs as an import would, apart from the exercise's own files."""

import ast
import json

import pytest

from picofair_desktop import PicofairError, exercises
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.boards.tryout import board_files
from picofair_desktop.cli import main
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_desktop.marking import runners
from picofair_portable.hints import desktop_only
from picofair_portable.judging import differences
from rigs.students import check, in_words, write

ANSWER = {name: exercises.read(name)[1]["answer.py"] for name in exercises.NAMES}
# Its gravity is whatever the global G holds.
LANDER = ANSWER["lander"].replace("+= self.GRAVITY", "+= G")
LENGTH = LANDER.count("\n")


def test_the_lander_of_these_tests_reads_the_global():
    assert "name 'G'" in check(LANDER)["problems"][0]["message"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("G = 0", "G = 2"),
        ("def fill(): globals()['G'] = 2\nfill()", ""),
        ("G = 9 if __name__ == '__main__' else 2", "if __name__ == '__main__':\n    G = 9"),
        ("_G = const(2)\nG = _G", ""),
        ("import tkinter, math\nG = int(math.sqrt(4))", ""),
        ("from math import hypot, e\nG = int(e)", ""),
        ("name = input()\nprint(name)\nG = 2", "import sys\nsys.exit()"),
        ("if True:\n    G = 2\n    input()\n    G = 9", ""),
        ("while True:\n    try:\n        input()\n    except:\n        pass\nG = 2", ""),
        ("G = 1", "import time\nwhile True: time.sleep(1)\nG += 1"),
        ("1 / 0\nG = 2", "match input():\n    case 1: G = 9"),
        ("try:\n    from collections import Counter\nexcept ImportError:\n    G = 2", ""),
        ("G = 2", "from picofair_desktop import play\nplay(__file__)"),
    ],
)
def test_right_work_passes_whatever_else_is_at_the_top_level(before, after):
    assert check(f"{before}\n{LANDER}{after}\n")["problems"] == []


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        ("G = 2", "G = 9", 1),
        ("G = 0", "G = 2\nprint(G)\nG = 9\nprint(G)", 3),
        ("G = 2", "print(1)\nprint(2)\nLunarLander.THRUST = 5\nprint(3)\ninput()", 3),
        ("G = 2", "def spoil():\n    global G\n    G = 1\nspoil()", 4),
        ("G = 2", "LunarLander = LunarLander()", 1),
    ],
)
def test_a_later_line_that_spoils_the_class_fails_it_and_is_named(before, after, line):
    result = check(f"{before}\n{LANDER}{after}\n")
    assert result["passed"] is False
    assert result["problems"][0]["line"] == 1 + LENGTH + line
    assert f"Line {1 + LENGTH + line} changes the work" in result["problems"][0]["message"]


def test_a_later_line_is_not_blamed_for_a_fault_in_the_class():
    result = check(f"G = 3\n{LANDER}print(LunarLander())\nG = 3\n")
    assert result["passed"] is False and "changes the work" not in json.dumps(result["problems"])


def test_each_abandoned_statement_has_a_note_unless_it_follows_from_another():
    result = check(f"G = 2\nsize = int(input())\nprint(size)\nimport turtle\n{LANDER}")
    notes = [remark for remark in result["remarks"] if remark["kind"] == "skipped"]
    assert [note["line"] for note in notes] == [2, 4]
    assert "waits for input()" in notes[0]["words"] and "module turtle" in notes[1]["words"]


def test_a_name_that_an_abandoned_statement_would_have_set_is_traced_to_it():
    (problem,) = check(f"G = int(input())\n{LANDER}")["problems"]
    assert problem["line"] == 1 and "G has no value" in problem["message"]


@pytest.mark.parametrize("spaces", [1, 3, 5])
def test_a_method_that_is_out_of_line_is_shown_at_its_line(spaces):
    text = ANSWER["lift"].replace("    def get_load", " " * spaces + "def get_load")
    line = text[: text.index("def get_load")].count("\n") + 1
    (problem,) = check(text)["problems"]
    assert (problem["rule"], problem["line"]) == ("python", line)
    assert "IndentationError" in problem["message"]


def test_a_board_gets_the_file_without_what_cannot_finish(tmp_path):
    text = f"import tkinter, math\nG = 0\n{LANDER}G = int(math.e)\ninput()\nwhile True: pass\n"
    path = write(tmp_path, {"mine.py": text})
    sent = board_files([path])["/picofair_games/mine/mine.py"].decode()
    expected = f"import math\nG = 0\n{LANDER}G = int(math.e)"
    assert ast.dump(ast.parse(sent)) == ast.dump(ast.parse(expected))
    assert sent.split("\n").index("G = int(math.e)") == 2 + LENGTH


@pytest.mark.parametrize(
    ("exercise", "module"),
    [
        ("dogs", "race"),
        ("dogs", "marking"),
        ("chase", "animals"),
        ("lift", "student_classes"),
        ("lift", "work"),
        ("lift", "rules"),
        ("lift", "game"),
    ],
)
def test_a_students_file_may_have_the_name_of_one_of_the_exercises(tmp_path, exercise, module):
    files = {"mine.py": f"from {module} import MINE\nMINE += 1\n{ANSWER[exercise]}"}
    files[f"{module}.py"] = "MINE = 1\n"
    result = check(files)
    assert result["passed"] and "skipped" not in [remark["kind"] for remark in result["remarks"]]
    with StudentBoard(write(tmp_path, files)) as board:
        board.tap("thrust")
        assert (board.error, board.printed) == (None, [])


SHOP = {
    "handout.md": "# Shop\nWrite `cost(count)`.",
    "answer.py": "import rates\n\ndef cost(count):\n    return rates.each(count) * count\n",
    "rates.py": "BULK = 10\n\ndef each(count):\n    return 4 if count >= BULK else 5\n",
    "rules.py": "from picofair_desktop import rule\nimport math, rates as prices\n\n"
    "@rule('Bulk is cheaper.')\ndef bulk(work):\n"
    "    for count in (prices.BULK - 1, prices.BULK, prices.BULK + 1):\n        work.cost(count)\n",
}


@pytest.fixture
def shop(tmp_path):
    return str(write(tmp_path / "shop", SHOP).parent)


def test_work_cannot_pass_on_the_teachers_helper(shop):
    mine, wrong = SHOP["answer.py"], "def each(count):\n    return 0\n"
    cheat = mine.replace("import rates", "rates = __import__('_exercise_rates')")
    works = [{"rates.py": SHOP["rates.py"]}, {"rates.py": wrong}, {}, {"mine.py": cheat}]
    with runners.Checker([shop]) as marker:
        results = [marker.check({"files": {"mine.py": mine} | it, "starts": []}) for it in works]
    assert [result["passed"] for result in results] == [True, False, False, False]


def test_mutants_of_a_helper_take_effect_and_no_page_holds_it(shop, tmp_path, capsys):
    assert main(["exercise", "try", shop]) == 0
    out = capsys.readouterr().out
    assert "These pass" not in out and "would hold rates.py" in out
    assert main(["web", "--exercise", shop, "--out", str(tmp_path / "shop.html")]) == 1
    assert "would hold rates.py" in capsys.readouterr().err
    assert not (tmp_path / "shop.html").exists()


@pytest.mark.parametrize(
    ("yours", "right", "is_same"),
    [
        (8002005.0, 8002000, False),
        (8002000.25, 8002000, False),
        (8002005, 8002000.0, False),
        (8002000.0, 8002000, True),
        (0.1 * 30, 3, True),
        (1e-12, 0, True),
        (1.0000004, 1.0000001, True),
        ({"number": str(2**70 + 1)}, {"number": str(2**70)}, False),
        ({"number": repr(float(3**50))}, {"number": str(3**50)}, False),
        ({"number": "6.0200001e+23"}, {"number": "6.02e+23"}, True),
    ],
)
def test_a_whole_number_must_be_met_exactly(yours, right, is_same):
    assert differences.is_same([yours], [right]) is is_same


def test_a_large_whole_number_is_compared_and_shown_in_full(tmp_path):
    rules = "from picofair_desktop import rule\n@rule('Exact.')\ndef exact(work): work.f(70)\n"
    files = {"handout.md": "# f", "answer.py": "def f(n): return 2**n + 1", "rules.py": rules}
    with runners.Checker([str(write(tmp_path, files).parent)]) as marker:
        result = in_words(marker.check({"files": {"a.py": "def f(n): return 2**n"}, "starts": []}))
    assert f"should give {2**70 + 1}; yours gives {2**70}" in result["problems"][0]["message"]


def test_a_clock_gives_no_verdict(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runners, "SECONDS", 0.2)
    path = write(tmp_path, {"slow.py": ANSWER["lift"] + "n = 9\nn = n**n**n\n"})
    assert main(["check", str(path), "--json", "--csv", str(tmp_path / "marks.csv")]) == 1
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert (result["passed"], result["problems"]) == (None, [])
    assert '"no verdict","",""' in (tmp_path / "marks.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("top", "inside", "lacks", "instead"),
    [
        ("import string", "string.digits", "the module string", "Write the letters out"),
        ("", "import itertools", "the module itertools", "for loop"),
        ("from collections import Counter", "Counter()", "collections.Counter", "in a dict"),
        ("import re", "re.findall('a', 'a')", "re.findall", "re.search"),
        ("import re", "re.compile('a').findall('a')", "re.findall", "re.search"),
        ("", "'a'.title()", "str.title", "upper()"),
        ("", "'a'.isalnum()", "str.isalnum", "isalpha()"),
        ("", "raise BufferError", "BufferError", "class BufferError(Exception)"),
        ("class Full(BufferError): pass", "raise Full", "BufferError", "ValueError"),
        ("", "match 1:\n            case 1: pass", "the match statement", "if and elif"),
        (
            "from dataclasses import dataclass\n@dataclass",
            "pass",
            "the module dataclasses",
            "plain",
        ),
    ],
)
def test_what_a_pico_lacks_is_shown_with_what_to_write(top, inside, lacks, instead):
    lift = ANSWER["lift"][ANSWER["lift"].index("class Lift") :]
    lift = lift.replace("def up(self):", f"def up(self):\n        {inside}")
    message = check(f"{top}\n{lift}")["problems"][0]["message"]
    assert f"Desktop Python has {lacks}, but a Pico does not. " in message and instead in message


def test_nothing_is_said_to_be_lacking_that_micropython_has():
    probe = "[name for name in {!r} if hasattr({}, name)]"
    samples = {"": "__import__('builtins')", "deque": "__import__('collections').deque"}
    samples["match"] = "__import__('re').match('a', 'a')"
    with SealedPython() as python:
        for owner, names in desktop_only._NAMES.items():
            is_a_type = owner in ("bytearray", "bytes", "float", "int", "range", "str")
            sample = samples.get(owner, owner if is_a_type else f"__import__({owner!r})")
            assert python.call("builtins.eval", probe.format(names.split(), sample)) == []


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("import sys\nif sys.platform == 'win32':\n    import winsound\nprint(2)", ["2"]),
        ("exec('import time; print(size, time.ticks_ms())', {'size': 7})", ["7 0"]),
        ("try:\n    print(1, sep=None)\nexcept TypeError:\n    print('no')", ["no"]),
        ("try:\n    from math import hypot\nexcept ImportError:\n    print('no')", ["no"]),
    ],
)
def test_a_valid_program_does_what_it_does_on_a_pico(tmp_path, text, printed):
    with StudentBoard(write(tmp_path, {"a.py": text})) as board:
        assert (board.error, board.printed) == (None, printed)


def test_a_missing_name_behind_an_if_is_only_warned_of(tmp_path):
    text = "import time\nif hasattr(time, 'monotonic'):\n    time.monotonic()\n"
    with StudentBoard(write(tmp_path, {"a.py": text})) as board:
        assert board.error is None and "line 3: Desktop Python has" in board.printed[0]
    with pytest.raises(PicofairError, match="line 3: Desktop Python has"):
        board_files([write(tmp_path, {"b.py": "import time\ndef f():\n    time.monotonic()"})])
