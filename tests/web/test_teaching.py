"""A teacher's own exercise: opened in the page, and handed to a class as a page."""

import base64
import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from picofair_desktop.cli import main
from picofair_desktop.flashing import bundle
from picofair_desktop.web import builder
from rigs.downloads import zipped
from rigs.students import write

ANSWER = """class Turnstile:
    def __init__(self):
        self.teachers_purse = 0  # a remark of the teacher's

    def pay(self, pence):
        self.teachers_purse += pence

    def push(self):
        is_paid_for = self.teachers_purse >= 30
        self.teachers_purse -= 30 * is_paid_for
        return is_paid_for
"""
RIGHT = """class Turnstile:
    credit = 0
    def pay(self, pence):
        self.credit += pence
    def push(self):
        if self.credit < 30:
            return False
        self.credit -= 30
        return True
"""
WRONG = RIGHT.replace("-= 30", "-= 0")
FOLDER = {
    "answer.py": ANSWER,
    "handout.md": "# The gate\n\n*30p*. <img src=x onerror=alert(1)> </script> `{{wasm}}`\n\n"
    "![a plan](plan%20a.svg) [run](javascript:alert(1))\n\n| a | b |\n|-|-|\n| 1 | 2 |\n",
    "plan a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="17" height="9"/>',
    "notes.md": "Marking notes, for the teacher alone.",
    "rules.py": """from picofair_desktop import rule

@rule("Each turn costs 30p.")
def costs(work):
    gate = work.Turnstile()
    gate.pay(40)
    gate.push()
    gate.push()
""",
    "game.py": """import work
from picofair import Game

class Gate(Game):
    def start(self):
        gate = work.Turnstile()
        gate.pay(70)
        self.state["through"] = sum([bool(gate.push()) for _ in range(5)])
""",
}


@pytest.fixture(scope="module")
def gate(tmp_path_factory):
    return write(tmp_path_factory.mktemp("teacher") / "gate", FOLDER).parent


@pytest.fixture(scope="module")
def class_page(gate):
    page = gate.parent / "class.html"
    assert main(["web", "--exercise", str(gate), "--out", str(page)]) == 0
    return page


def unpacked(page):
    packs = re.findall(rb'type="text/plain">([^<]+)</script>', page)
    assert len(packs) == 5
    return page + b"".join(gzip.decompress(base64.b64decode(it)) for it in packs)


def check(tab, text, verdict):
    tab.write(text)
    tab["judge"].click()
    expect(tab["verdict"]).to_contain_text(verdict)


def test_a_classs_page_holds_no_text_of_the_answer(class_page):
    everything = unpacked(class_page.read_bytes())
    assert b"Each turn costs 30p" in everything
    for secret in (b"teachers_purse", b"is_paid_for", b"a remark of the", b"Marking notes"):
        assert secret not in everything


def test_no_page_is_made_if_the_game_would_carry_the_answer(tmp_path, capsys):
    files = {
        "answer.py": "from inner import Turnstile\n",
        "inner.py": ANSWER,
        "game.py": "import inner\n" + FOLDER["game.py"],
    }
    write(tmp_path / "gate", FOLDER | files)
    page = tmp_path / "class.html"
    assert main(["web", "--exercise", str(tmp_path / "gate"), "--out", str(page)]) == 1
    assert "inner.py" in capsys.readouterr().err
    assert not page.exists()


@pytest.mark.both_browsers
def test_a_classs_page_opens_at_its_exercise_and_checks_and_plays_it(visit, class_page):
    tab = visit("", class_page.as_uri())
    expect(tab["file"]).to_have_value("gate.py")
    expect(tab["guide"]).to_contain_text("<img src=x onerror=alert(1)> </script> {{wasm}}")
    expect(tab["guide"].locator("img")).to_have_js_property("naturalWidth", 17)
    expect(tab["guide"].locator("a")).to_have_count(0)
    check(tab, WRONG, "push() should give False; yours gives True")
    check(tab, RIGHT, re.compile(r"\b(\d+) of \1\b|[Aa]ll \d+"))
    tab["run"].click()
    expect(tab["readout"]).to_contain_text("through: 2")
    tab.page.reload()
    expect(tab["editor"]).to_contain_text("self.credit")
    assert tab.stored("files/") == {"gate.py": RIGHT}


def test_an_opened_folder_is_kept_marks_a_class_and_makes_the_commands_page(
    visit, gate, class_page, tmp_path, monkeypatch
):
    tab = visit("write")
    tab.pick_folder("open-folder", gate)
    expect(tab["file"]).to_have_value("gate.py")
    name, page = tab.download(tab["notice"].get_by_role("button", name="class’s page"))  # noqa: RUF001
    assert name == "gate.html"
    assert builder.payload_of(page) == builder.payload_of(class_page.read_bytes())
    # Only the command translates an exercise's own handout and starter, into the page's languages.
    own_parts = rb'(id="(?:payload|languages)"[^>]*>)[^<]*'
    bare = [re.sub(own_parts, rb"\1", made) for made in (page, class_page.read_bytes())]
    assert bare[0] == bare[1]
    assert b'"code": "es"' in unpacked(page)
    assert "teachers_purse" not in json.dumps(tab.stored(""))

    tab.page.reload()
    expect(tab["guide"]).to_contain_text("The gate")
    check(tab, WRONG, "Each turn costs 30p")
    tab.go("Check")
    handed_in = zipped({"Ann/gate.py": RIGHT, "Bo/mine.py": WRONG, "Cy/a.py": "class Gate: pass"})
    tab.drop("class.zip", handed_in)
    monkeypatch.chdir(write(tmp_path, {"class.zip": handed_in}).parent)
    assert main(["check", "class.zip", "--exercise", str(gate), "--csv", "marks.csv"]) == 1
    expect(tab["progress"]).to_have_text("1 of 3 pass.")
    assert tab.download("csv")[1] == (tmp_path / "marks.csv").read_bytes()

    tab.go("Write")
    tab["new"].click()
    tab["choices"].get_by_role("button", name="Remove").click()
    expect(tab["judge"]).to_be_hidden()
    assert tab.stored("taught/") == {}


def test_a_slip_in_the_teachers_files_is_told_with_its_line(visit):
    tab = visit()
    for name, old, new, words in (
        ("answer.py", "+= pence", "+= pense", "answer.py, line 6"),
        ("rules.py", "costs(work):", "costs(work)", "rules.py, line 4"),
        ("game.py", "gate.pay", "gait.pay", "game.py, line 7"),
    ):
        tab.drop("gate.zip", zipped(FOLDER | {name: FOLDER[name].replace(old, new)}))
        expect(tab["notice"]).to_contain_text(re.compile(f"not opened.*{words}"))
    tab.pick("open", {it: FOLDER[it].encode() for it in ("answer.py", "rules.py")})
    expect(tab["notice"]).to_contain_text("has no handout.md")
    assert tab.stored("taught/") == {}
    assert list(tab.stored("files/")) == ["my_game.py"]


def test_two_exercises_that_ask_for_one_class_each_keep_their_own_rules(visit):
    tab = visit("write")
    tab["new"].click()
    tab["choices"].get_by_role("button", name="lander", exact=True).click()
    folder = {name: it.replace("Turnstile", "LunarLander") for name, it in FOLDER.items()}
    tab.drop("unit.zip", zipped({f"mars/{name}": it for name, it in folder.items()}))
    expect(tab["guide"]).to_contain_text("The gate")
    tab["rename"].click()
    tab["name"].fill("red")
    tab.press("Enter")
    expect(tab["file"]).to_have_value("red.py")
    check(tab, folder["answer.py"], "Each turn costs 30p")
    tab["file"].select_option("lander.py")
    expect(tab["guide"]).to_contain_text("Lunar lander")
    check(tab, folder["answer.py"], "LunarLander has no method called")


@pytest.mark.chromium_only
def test_an_opened_exercise_is_sent_to_a_board_in_its_game(pico_with, visit):
    pico = pico_with(bundle.build())
    tab = visit("write")
    tab.drop("gate.zip", zipped(FOLDER))
    expect(tab["file"]).to_have_value("gate.py")
    tab.write(RIGHT)
    tab["send"].click()
    expect(tab["notice"]).to_contain_text("gate is in the board's menu.")
    expect(tab["readout"]).to_contain_text("through: 2")
    assert pico.board.state["game"] == "gate"
