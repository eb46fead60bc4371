"""`picofair exercise`: starting a folder, changing it as a teacher would, and trying it."""

import re
from pathlib import Path

import pytest

from picofair_desktop import PicofairError, exercises
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.cli import main
from picofair_desktop.marking.mutants import mutants
from picofair_desktop.marking.runners import Checker
from picofair_portable.exercises.handouts import filled
from picofair_portable.source.source import Source
from rigs.students import in_words, write


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exercises.read.cache_clear()  # which knows a folder by the name that was typed


def edit(path, *changes):
    text = Path(path).read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    Path(path).write_text(text, "utf-8")


def test_a_blank_one_is_tried_and_its_uncaught_mistakes_are_listed(capsys):
    assert main(["exercise", "start", "count"]) == 0
    edit("count/rules.py", "    counter.add(3)\n", "")
    edit("count/answer.py", "START = 0\n", "START = 0\nprint(input())\n")
    assert main(["exercise", "try", "count"]) == 0
    said = capsys.readouterr().out
    assert "Counter(), add(2), get_count() gives 2" in said and "The starter fails" in said
    assert said.endswith(
        "answer.py, line 14: `self._count += amount` becomes `self._count = amount`\n"
    )
    assert "catch 7 of 8" in said


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("starter.py", None, "the starter passes"),
        (
            "game.py",
            "from picofair import Game\nclass G(Game):\n def start(self): x",
            "game.py, line 3",
        ),
    ],
)
def test_one_that_cannot_be_set_fails(capsys, file, text, words):
    main(["exercise", "start", "count"])
    Path("count", file).write_text(text or Path("count/answer.py").read_text())
    assert main(["exercise", "try", "count"]) == 1
    assert words in capsys.readouterr().err


def test_nothing_is_written_over_and_only_an_exercise_is_copied(capsys):
    Path("mine").mkdir()
    assert main(["exercise", "start", "mine"]) == 1
    assert main(["exercise", "start", "other", "--from", "mine"]) == 1
    assert "mine has no handout.md" in capsys.readouterr().err
    assert [it.name for it in Path().rglob("*")] == ["mine"]


def test_the_handout_rules_and_game_follow_a_lander_to_mars():
    main(["exercise", "start", "lander", "--from", "lander"])  # theirs, though it has our name
    edit("lander/answer.py", "GRAVITY = 2", "GRAVITY = 3.7", "THRUST = 4", "THRUST = 6")
    mars = exercises.typed("lander")
    assert "| `tick()` | 920.9 | 35.4 | 23 |" in exercises.read(mars)[0]["handout"]
    answer = Path("lander/answer.py").read_text()
    rounded_otherwise = answer.replace(
        "self.GRAVITY - self.THRUST * burnt", "0.1 + 3.6 - 6 * burnt"
    )
    with Checker([mars]) as checker:
        own, moon = (
            in_words(checker.check({"files": {"a.py": it}, "starts": []}))
            for it in (rounded_otherwise, exercises.read("lander")[1]["answer.py"])
        )
    assert own["passed"] and "GRAVITY should be 3.7; yours is 2" in moon["problems"][0]["message"]
    with StudentBoard(GameFile("lander/answer.py", mars)) as board:
        board.wait(1.1)
        assert board.state["velocity"] == pytest.approx(43.7) and "parted" not in board.state


def test_a_file_is_not_run_as_a_script_when_an_exercise_was_named():
    main(["exercise", "start", "count"])
    assert "has no game.py" in GameFile("count/answer.py", "count").read()["refusal"]
    assert "There is no Lift in it" in GameFile("count/answer.py", "lift").read()["refusal"]


def test_the_lift_game_is_won_on_the_answer():
    with StudentBoard(exercises.folder_of("lift") / "answer.py", seed=1) as board:
        for floor in range(1, 6):
            for button in ["right"] * floor + ["thrust"] + ["left"] * floor + ["thrust"]:
                board.tap(button)
        assert board.state["result"] == "All down in 40"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("{{A}} and {{ 2 * (A + B) }}", "3 and 5"),
        ('f"{{x}} {{}} {{1}}" {{A', 'f"{{x}} {{}} {{1}}" {{A'),
    ],
)
def test_a_handout_takes_the_answers_numbers(text, wanted):
    assert filled(Source("h", text, None), {"A": "3", "B": "-1 / 2"}) == wanted


@pytest.mark.parametrize("text", ["{{A / 0}}", "{{A ** A}}", "{{A +}}", "{{A()}}", "{{A.B}}"])
def test_a_handout_works_out_nothing_but_sums(text):
    with pytest.raises(PicofairError, match="h, line 2"):
        filled(Source("h", f"\n{text}", None), {"A": "3"})


def test_a_handout_takes_neither_of_two_numbers_with_one_name():
    main(["exercise", "start", "count"])
    edit("count/answer.py", "class Counter:", "class Counter:\n    START = 1")
    with pytest.raises(PicofairError, match="no number called START, or has two"):
        exercises.read("count")


def test_no_mistake_is_made_in_what_no_story_is_held_to():
    text = 'def f(x: "int"):\n    """Says."""\n    raise ValueError("no")\n'
    assert list(mutants(text)) == []
    assert [it.new for it in mutants(text + "    f(1)\n")] == ["pass", "f(2)", "f(0)"]


def test_the_manuals_rules_game_and_judge_work():
    manual = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text("utf-8")
    rules, game, _, judge = re.findall(r"```python\n(.*?)```", manual, re.S)
    main(["exercise", "start", "mine", "--from", "lift"])
    dice = "import random\nclass Dice:\n    def roll(self):\n        return random.randint(1, 6)\n"
    answer = dice + Path("mine/answer.py").read_text()
    write(Path("mine"), {"answer.py": answer, "rules.py": rules + judge, "game.py": game})
    wrong = answer.replace("1, 6", "1, 5").replace("_floor += 1", "_floor = 1")
    with Checker(["mine"]) as checker:
        moving, fair = in_words(checker.check({"files": {"a.py": wrong}, "starts": []}))["problems"]
    assert moving["message"].partition(". ")[0] in manual
    assert fair["line"] == 3 and "6 came up 0 times" in fair["message"]
    with StudentBoard(GameFile("mine/answer.py", "mine")) as board:
        board.tap("right")
        assert board.picture.lit() == {(0, 6)}


@pytest.mark.soak
@pytest.mark.parametrize("name", exercises.NAMES)
def test_ours_can_be_set_with_no_caution(capsys, name):
    assert main(["exercise", "try", name]) == 0
    said = capsys.readouterr().out
    assert "The rules catch" in said and "Look again" not in said
