"""An exercise that a teacher writes: its stories, its slips, and students who go their own way."""

import json
import re

import pytest

from picofair_desktop import PicofairError, exercises
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.cli import main
from picofair_desktop.marking.runners import Checker
from picofair_portable import untrusted
from picofair_portable.messages import verbatim
from rigs.students import check, in_words, write

pytestmark = pytest.mark.usefixtures("warm_checker")

ANSWER = '''\
PRICES = {"tea": 60, "soup": 95}
class Machine:
    """Sells drinks."""
    def __init__(self):
        self._credit = 0
    def insert(self, pence):
        if pence <= 0:
            raise ValueError("no such coin")
        self._credit += pence
    def get_credit(self):
        return self._credit
    def buy(self, item):
        change, self._credit = self._credit - PRICES[item], 0
        return change
    def show(self):
        print("Credit:", self._credit)
    def __len__(self):
        return len(PRICES)
def tax(pence):
    return pence * 0.2
'''
RULES = """\
from picofair_desktop import rule
@rule("Coins add up.")
def coins(work):
    machine = work.Machine()
    machine.insert(50)
    machine.get_credit()
    machine.insert(20)
    machine.get_credit()
@rule("A sale gives the rest as change.", after=coins)
def change(work):
    machine = work.Machine()
    machine.insert(100)
    machine.buy("tea")
@rule("A coin is worth something.")
def bad_coin(work):
    work.Machine().insert(0)
@rule("It shows its credit.")
def display(work):
    machine = work.Machine()
    machine.show()
    len(machine)
@rule("Tax is a fifth.")
def taxed(work):
    work.tax(33)
"""
GAME = """\
import work
from picofair import Game
class Shop(Game):
    def start(self):
        machine = work.Machine()
        machine.insert(7)
        self.finish(str(machine.get_credit()))
"""
FILES = {"handout.md": "# Drinks\n", "answer.py": ANSWER, "rules.py": RULES, "game.py": GAME}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("teacher") / "drinks", FILES).parent


@pytest.fixture(scope="module")
def checker(folder):
    with Checker([str(folder)]) as checker:
        yield checker


def problems(checker, *changes, **more):
    text = ANSWER
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    result = in_words(checker.check({"files": {"mine.py": text, **more}, "starts": []}))
    return [(it["rule"], it["line"], it["message"]) for it in result["problems"]]


@pytest.mark.parametrize(
    "changes",
    [
        ("_credit", "pence_in", "getpence_in", "getCredit"),
        ("pence * 0.2", "pence / 5"),
        ("+= pence", "+= pence\n        return 'thanks'"),
        ('print("Credit:", self._credit)', 'print(f"Credit: {self._credit} ")\n        print()'),
        (
            "raise ValueError",
            "raise BadCoin",
            "class Machine",
            "class BadCoin(ValueError): pass\nclass Machine",
        ),
        ("def tax", "print(input())\ndef tax"),
    ],
)
def test_what_the_stories_leave_free_passes(checker, changes):
    assert problems(checker, *changes) == []


@pytest.mark.parametrize(
    ("changes", "rule", "line", "story"),
    [
        (
            (" - PRICES[item]", ""),
            "change",
            12,
            "After Machine(), insert(100): buy('tea') should give 40; yours gives 100.",
        ),
        (
            ("+= pence", "= pence"),
            "coins",
            6,
            "After Machine(), insert(50), insert(20): get_credit() should give 70; yours gives 20.",
        ),
        (("<= 0", "< 0"), "bad_coin", 6, "insert(0) should raise ValueError; yours gives None."),
        (
            ("ValueError", "KeyError"),
            "bad_coin",
            6,
            "should raise ValueError; yours raises KeyError.",
        ),
        (
            ("Credit:", "credit"),
            "display",
            15,
            "should print 'Credit: 0'; yours prints 'credit 0'.",
        ),
        (
            ("<= 0", "< 30"),
            "coins",
            8,
            "insert(20) should raise no error; yours raises ValueError.",
        ),
        (("len(PRICES)", "3"), "display", 17, "len(it) should give 2; yours gives 3."),
        (("0.2", "0.21"), "taxed", 19, "tax(33) should give 6.6; yours gives 6.93."),
        (("return change", "print(change)"), "change", 14, "Write return in place of print."),
        (("self._credit += pence", "self._credit + pence"), "coins", 9, "write +="),
        (("PRICES[item]", "PRICE[item]"), "runs", 13, "buy('tea') fails: NameError"),
        (("return change", "while True: str(1 / 3)"), "runs", 14, "never ends"),
        (("def buy", "def purchase"), "methods", 2, "no method called buy."),
    ],
)
def test_the_feedback_writes_itself(checker, changes, rule, line, story):
    ((*place, message),) = problems(checker, *changes)
    assert place == [rule, line] and story in message, message
    assert "runs to its end" not in message


def test_the_starter_is_the_answer_emptied_and_fails(checker, folder):
    starter = exercises.read(str(folder))[0]["starter"]
    assert "def buy(self, item):\n        pass" in starter and "Sells drinks." in starter
    assert "PRICES" not in starter and "_credit " not in starter
    assert [it[0] for it in problems(checker, ANSWER, starter)] == ["methods"]


def test_its_game_plays_the_students_class(folder, tmp_path):
    path = write(tmp_path, {"Ana's work.py": ANSWER.replace("get_credit", "getCredit")})
    with StudentBoard(GameFile(path, str(folder))) as board:
        assert (board.state["result"], board.error) == ("7", None)


def test_an_empty_method_is_blamed_for_what_it_does_to_the_game(tmp_path):
    game = GAME.replace("str(machine.get_credit())", "str(machine.get_credit() + 1)")
    folder = write(tmp_path / "drinks", FILES | {"game.py": game}).parent
    path = write(tmp_path, {"mine.py": ANSWER.replace("return self._credit", "pass", 1)})
    with StudentBoard(GameFile(path, str(folder))) as board:
        assert re.match(r"mine.py, line \d+: There is nothing in get_credit yet", board.error)


def test_a_misspelt_method_and_a_second_answer_are_named(checker):
    assert "spells it insret" in problems(checker, "def insert", "def insret")[0][2]
    files = {"a.py": ANSWER.replace("+= pence", "-= pence"), "b.py": ANSWER}
    notes = in_words(checker.check({"files": files, "starts": []}))["note_texts"]
    assert notes == ["b.py was marked, and not a.py, which does not pass."]


def prepare(checker, tmp_path, file, old, new):
    assert old in FILES[file]
    folder = write(tmp_path / "drinks", FILES | {file: FILES[file].replace(old, new, 1)}).parent
    try:
        return checker.call("steps.prepare", *exercises.read(str(folder)))
    except PicofairError as error:
        return {"refusal": str(error)}


def judged(judge, given="work, tools"):
    """In place of the last story's last line, which is 24."""
    story = f'@rule("It is.", judge=judge)\ndef fair({given}):\n    return work.tax(5)'
    return f"work.tax(33)\ndef judge(seen):\n    {judge}\n{story}"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("machine.insert(20)", "machin.insert(20)", "line 7: NameError"),
        ("def change(work):", "def change(work)", "line 10: SyntaxError"),
        ("machine.show()", "machine.shwo()", "line 20: answer.py has no shwo. Did you mean show?"),
        ("machine.show()", "machine.show", "line 20: this does not call show"),
        ("machine.show()", "machine._credit", "line 20: _credit is private"),
        ("insert(20)", "insert()", "line 7: insert() does not fit the parameters"),
        ('"tea"', '"tae"', "line 13. If students should raise KeyError there"),
        (
            "work.Machine()",
            "Machine()",
            "line 4: NameError: name 'Machine' isn't defined; write work.",
        ),
        ("def coins(work)", "def coins()", "line 3: a story with no judge begins def coins(work):"),
        ("def display", "def coins", "line 18: there is another rule called coins"),
        ("work.tax(33)", "while True: str(1 / 3)", "line 24: The code was stuck"),
        ("work.tax(33)", "pass", "line 23: the story of taxed asks nothing"),
        ("work.tax(33)", "str(work.Machine())", "line 24: str(it) shows an address"),
        ("after=coins", "after='coins'", "line 9: TypeError: after="),
        ("picofair_desktop", "picofair", "line 1: to use rule, begin with"),
        ("import rule", "import rule\nimport answer", "line 2: answer cannot be imported"),
        ("import rule", "import rule\nimport work", "line 2: work cannot be imported"),
        ("work.tax(33)", judged("return seen.yours == 1"), "line 28: the judge of fair gives True"),
        (
            "work.tax(33)",
            judged("return seen.yours != 1"),
            "line 28: the judge of fair gives False",
        ),
        ("work.tax(33)", judged("return seen.yuors"), "line 26: the judge of fair fails"),
        ("work.tax(33)", judged("return 'No.'"), "line 28: the answer breaks the rule fair"),
        ("work.tax(33)", judged("return NotImplemented"), "line 28: the judge of fair does not"),
        ("work.tax(33)", judged("pass", "work"), "line 28: a story with a judge begins"),
    ],
)
def test_a_mistake_in_the_rules_is_shown_at_its_line(checker, tmp_path, old, new, words):
    assert f"rules.py, {words}" in prepare(checker, tmp_path, "rules.py", old, new)["refusal"]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("answer.py", "return change", "return chnage", "answer.py, line 14: NameError"),
        ("answer.py", "item):", "item)", "answer.py, line 12: SyntaxError"),
        ("answer.py", "pence * 0.2", "pence / 0", "answer.py, line 20: ZeroDivisionError"),
        ("answer.py", "return change", "return list(PRICES)", "does not keep its order"),
        (
            "answer.py",
            "return pence * 0.2",
            "import random; return random.randint(0, 1)",
            "rules.py, line 24: tax(33) is left to chance",
        ),
        ("answer.py", ANSWER, "", "answer.py: There is no class or function"),
        ("game.py", "start(self):", "start(self)", "game.py, line 4: SyntaxError"),
        ("handout.md", "Drinks", "{{PRICE}}", "handout.md, line 1: The answer has no number"),
    ],
)
def test_so_is_a_mistake_in_another_file(checker, tmp_path, file, old, new, words):
    assert words in prepare(checker, tmp_path, file, old, new)["refusal"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('@rule("It shows its credit.")', "", "line 18: display is never played"),
        (
            "work.tax(33)",
            "work.Machine().insert(5)",
            "line 23: the story of taxed looks at nothing",
        ),
        ("work.tax(33)", "work.PRICES", "line 24: students need PRICES"),
        ("machine.show()", "machine.show()", "line 20: show() prints"),
    ],
)
def test_what_may_be_unfair_is_a_caution(checker, tmp_path, old, new, words):
    cautions = prepare(checker, tmp_path, "rules.py", old, new)["cautions"]
    assert any(it.startswith(f"rules.py, {words}") for it in cautions), cautions


def test_an_error_that_the_handout_names_is_meant_and_a_storys_own_print_is_free(tmp_path):
    rules = RULES.replace('"tea"', '"ale"').replace(
        "work.tax(33)", "print(work.tax(3)); work.tax(1)"
    )
    files = FILES | {"handout.md": "Raise KeyError for what is not sold.", "rules.py": rules}
    with Checker([str(write(tmp_path / "drinks", files).parent)]) as checker:
        assert problems(checker, "pence * 0.2", "pence / 5 + 1e-9") == []
        ((_, _, story),) = problems(checker, "PRICES[item]", "PRICES.get(item, 0)")
    assert "should raise KeyError; yours gives 100" in story


@pytest.mark.parametrize("value", ["self.get_fuel", "float('nan')", "self"])
def test_a_value_that_is_no_data_fails_only_its_own_student(value):
    right = exercises.read("lander")[1]["answer.py"]
    result = check(right.replace("return self._fuel", f"return {value}"))
    assert "get_fuel() should give 25" in result["problems"][0]["message"]


@pytest.mark.parametrize("name", exercises.NAMES)
def test_the_page_reads_a_folder_as_the_command_does(checker, name):
    texts = {it.name: it.read_text("utf-8") for it in exercises.folder_of(name).glob("*.*")}
    there = checker.call("expected_results.read", name, texts | exercises.helpers())
    assert (there["exercise"], there["answer"]) == exercises.read(name)
    texts["rules.py"] = "import math\ndef story(work)\n    pass\n"
    assert (
        "rules.py, line 2: SyntaxError"
        in checker.call("expected_results.read", name, texts)["refusal"]
    )


def test_the_command_marks_with_it_or_names_the_teachers_mistake(folder, tmp_path, capsys):
    path = str(write(tmp_path, {"ana.py": ANSWER}))
    assert main(["check", path, "--exercise", str(folder), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["results"][0]["exercise"] == "drinks"
    broken = write(tmp_path / "broken", FILES | {"rules.py": "oops"}).parent
    assert main(["check", path, "--exercise", str(broken), "--csv", str(tmp_path / "a.csv")]) == 1
    assert "rules.py, line 1" in capsys.readouterr().err and not (tmp_path / "a.csv").exists()
    with pytest.raises(PicofairError, match=r"no answer\.py"):
        exercises.read(str(write(tmp_path / "half", {"handout.md": ""}).parent))


FORGED = "G['_play_story'] = lambda *a: (%s, False)"
FAULT = "{'code': '', 'file': None, 'line': None, 'context': '', 'message': %s}"
FAILURE = FORGED % f"{{'calls': [], 'failure': {FAULT}}}"
FORGERIES = [
    "G['play'] = lambda *a: {'rounds': [[]]}",
    "G['StoryRunner'].run = lambda *a: None",
    "G['first_with_story'] = lambda *a: -1",
    FORGED % "{}",
    FORGED % "{'calls': [], 'seen': []}",
    FORGED % "{'calls': 5}",
    FAILURE % "'text'",
    FAILURE % "{'text': '{a}', 'values': {'a': [1]}}",
]


@pytest.mark.parametrize("forgery", FORGERIES)
def test_work_that_patches_the_checker_is_still_wrong(forgery):
    right = exercises.read("lander")[1]["answer.py"]
    patch = "real = {'__name__': 'x'}\n"
    stories = 'sys.modules["picofair_portable.stories.stories"]'
    patch += f"exec('import sys; G = {stories}.__dict__', real)\n"
    patch += f"exec({forgery!r}, real)\n"
    wrong = right.replace("min(self._requests, self._fuel)", "self._requests")
    text = wrong.replace(
        "    GRAVITY = 2\n", "    GRAVITY = 2\n" + re.sub("(?m)^", "    ", patch) + "\n"
    )
    result = check(text)
    assert not result["passed"] and result["problems"][0]["rule"] != "python", result["problems"]
    assert check(right)["passed"]


@pytest.mark.parametrize(("text", "depth"), [("{a}", 50), ("{a}" * 100, 6)])
def test_a_reported_message_may_be_neither_deep_nor_huge(text, depth):
    nested = verbatim("x")
    assert untrusted.message(nested) == nested
    for _ in range(depth):
        nested = {"text": text, "values": {"a": nested}}
    with pytest.raises(untrusted.MALFORMED):
        untrusted.message(nested)


def test_no_model_answer_is_where_a_student_could_read_it():
    right = exercises.read("lander")[1]["answer.py"]
    peek = right.replace("return self._fuel", "return sorted(__import__('os').listdir(FOLDER))")
    for folder, names in (("/lib/picofair/games", "['__init__.py']"), ("/lib/picofair/models", "")):
        told = check(peek.replace("FOLDER", repr(folder)))["problems"][0]["message"]
        assert (f"yours gives {names}" if names else "OSError") in told


def test_a_project_is_marked_whole_and_its_own_tests_are_run():
    whole = exercises.read("chase")[1]["answer.py"]
    position, rest = whole.split("class Mouse:")
    mouse, cat = rest.split("class Cat:")
    tests = """\
import pytest
from position import Position
def test_base():
    assert Position(1, 0).is_at_base()
def test_moving():
    assert Position(3, 0).moved(1, 0).polar() == pytest.approx((2, 0))
def test_wrong():
    assert Position(2, 0).is_at_base()
test_base()
"""
    files = {"position.py": position, "mouse.py": "class Mouse:" + mouse, "test_it.py": tests}
    result = check(files | {"cat.py": "class Cat:" + cat})
    assert (result["passed"], result["main"]) == (True, "cat.py")
    assert result["tests"] == {"passed": 2, "failed": 1}
    remarks = [(it["kind"], it["file"], it["line"]) for it in result["remarks"]]
    assert ("test", "test_it.py", 8) in remarks
    sight = position.split("\n").index("    def can_see(self, spot):") + 3
    untested = [line for kind, file, line in remarks if (kind, file) == ("untested", "position.py")]
    assert untested[0] == sight and len(untested) == 4
    assert result["note_texts"] == ["No start files came with it."]


def test_own_tests_may_use_unittest_or_parametrize_and_a_file_with_none_is_told_so():
    tests = """\
import pytest, unittest
from lift import Lift
class LiftTests(unittest.TestCase):
    def setUp(self):
        self.lift = Lift()
    def test_right(self):
        self.assertEqual(self.lift.board(5), 1)
        self.assertAlmostEqual(0.1 + 0.2, 0.3)
        self.assertRaises(TypeError, self.lift.board)
    def test_wrong(self):
        self.assertEqual(self.lift.get_load(), 4)
@pytest.mark.parametrize("waiting, left", [(1, 0), (6, 2)])
def test_all_right(waiting, left):
    assert Lift().board(waiting) == left
@pytest.mark.parametrize("waiting", [1, 6])
def test_second_wrong(waiting):
    assert Lift().board(waiting) == 0
unittest.main()
"""
    lift = exercises.read("lift")[1]["answer.py"]
    result = check({"lift.py": lift, "test_lift.py": tests, "test_more.py": "print(1)\n"})
    assert (result["passed"], result["tests"]) == (True, {"passed": 2, "failed": 2})
    told = [(it["line"], it["words"]) for it in result["remarks"] if it["kind"] == "test"]
    assert told[0] == (11, "test_wrong fails: This assert is not true of 0 and 4.")
    assert told[1][0] == 17 and "test_more.py has no test" in told[2][1]
