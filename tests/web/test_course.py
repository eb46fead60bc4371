"""A course in one page, and a student's work saved as one file."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from picofair_desktop.cli import main
from picofair_desktop.web import builder
from rigs.browser import CHROMEBOOK, Tab
from rigs.downloads import zipped
from rigs.students import write

IPAD = {"width": 820, "height": 1180}
RULES = """from picofair_desktop import rule

@rule("It gives the right number.")
def right(work):
    work.{name}(7)
"""
DOUBLE = "def double(number):\n    return number + number\n"
SQUARE = "def square(number):\n    return number * number\n"
NO_PICKER = "window.showSaveFilePicker = undefined"
# Stands in for the browser's dialog, and counts what is asked of it.
PICKER = """window.picks = 0;
window.written = [];
window.showSaveFilePicker = async ({ suggestedName }) => {
  picks++;
  if (window.refuses) throw new DOMException("", "AbortError");
  const write = (data) => written.push([...data]);
  return { name: suggestedName, createWritable: async () => ({ write, close() {} }) };
}"""
ASKS_BEFORE_CLOSING = '!dispatchEvent(new Event("beforeunload", { cancelable: true }))'
KEYBOARD_UP = """() => {
  Object.defineProperty(visualViewport, "height", { value: 700 });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture(scope="module")
def course_page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    for task, name, answer in (("1b-square", "square", SQUARE), ("1a-double", "double", DOUBLE)):
        files = {
            "answer.py": answer.replace("number", "teachers_own"),
            "starter.py": f"def {name}(number):\n    pass\n",
            "handout.md": f"# {name.title()} it\n\nWrite `{name}`.\n",
            "rules.py": RULES.format(name=name),
        }
        write(folder / "tasks" / task, files)
    page = folder / "term.html"
    named = ["--exercise", str(folder / "tasks"), "--exercise", "lander"]
    assert main(["web", *named, "--out", str(page)]) == 0
    return page


def give_name(tab, name):
    tab["student"].fill(name)
    tab.press("Enter")


def held_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as folder:
        return {name: folder.read(name) for name in folder.namelist()}


def test_the_page_holds_the_course_in_order_and_no_answer(course_page):
    exercises = builder.payload_of(course_page.read_bytes())["exercises"]
    assert [exercise["name"] for exercise in exercises] == ["1a-double", "1b-square", "lander"]
    assert "teachers_own" not in str(exercises)


def test_a_students_work_and_progress_go_whole_to_another_computer(visit, browser, course_page):
    tab = visit("", course_page.as_uri())
    tab.page.evaluate(NO_PICKER)
    expect(tab["tally"]).to_have_text("Done: 0 of 3. Marks: 0.")
    assert not tab.page.evaluate(ASKS_BEFORE_CLOSING)
    tab.write(DOUBLE)
    tab["judge"].click()
    expect(tab["tally"]).to_have_text("Done: 1 of 3. Marks: 1.")
    tab["next"].click()
    expect(tab["guide"]).to_contain_text("Square it")
    tab.write(DOUBLE + "# not yet\n")  # it stays this task, though it answers the other
    tab["next"].click()
    expect(tab["file"]).to_have_value("lander.py")
    tab.pick(
        "open", {"pong.zip": zipped({"pong.py": "import art", "art.py": "", "a.bin": b"\0\1"})}
    )
    expect(tab["file"]).to_have_value("pong.py")
    expect(tab["unsaved"]).to_have_text("Not saved to a file")
    assert tab.page.evaluate(ASKS_BEFORE_CLOSING)

    tab["save"].click()
    name, saved = tab.saved_by(lambda: give_name(tab, "Zoë O'Neil"))
    held = held_in(saved)
    assert name == "Zoë O'Neil.zip"
    assert held.pop("student.txt").decode().splitlines()[0] == "Zoë O'Neil"
    assert held == {
        "1a-double/1a-double.py": DOUBLE.encode(),
        "1b-square/1b-square.py": f"{DOUBLE}# not yet\n".encode(),
        "projects/pong/pong.py": b"import art",
        "projects/pong/art.py": b"",
        "projects/pong/a.bin": b"\0\1",
    }
    expect(tab["unsaved"]).to_be_empty()
    assert not tab.page.evaluate(ASKS_BEFORE_CLOSING)

    with browser.new_context(viewport=CHROMEBOOK) as wiped:
        other = Tab(wiped, f"{course_page.as_uri()}#play")
        other.drop(name, saved)
        expect(other["tally"]).to_have_text("Done: 1 of 3. Marks: 1.")
        expect(other["file"]).to_have_value("1b-square.py")
        assert other.stored("files/") | {"lander.py": ""} == tab.stored("files/") | {
            "lander.py": ""
        }
        assert not other.page.evaluate(ASKS_BEFORE_CLOSING)

        other.write(SQUARE)  # an older file, opened over newer work, does not take its place
        other.pick("open", {name: saved})
        expect(other["notice"]).to_contain_text("1b-square_2.py")
        other.page.evaluate(NO_PICKER)
        other["save"].click()
        expect(other["student"]).to_have_value("Zoë O'Neil")
        again = held_in(other.saved_by(lambda: other.press("Enter"))[1])
        assert again["1b-square/1b-square.py"] == SQUARE.encode()
        assert b"not yet" in again["projects/1b-square_2/1b-square_2.py"]
        other.page.reload()
        expect(other["file"]).to_have_value("1b-square.py")
        assert other.trouble == []


def test_a_script_stays_its_exercise_and_is_run_and_checked(visit, tmp_path, monkeypatch, capsys):
    files = {
        "answer.py": 'print("Hello", input("Name? "))\n',
        "starter.py": "# Say hello.\n",
        "handout.md": "# Hello\n",
        "rules.py": "from picofair_desktop import rule\n"
        '@rule("It greets.", marks=2)\ndef greets(work, tools):\n    tools.run("Al")\n',
    }
    monkeypatch.chdir(write(tmp_path / "hello", files).parents[1])
    assert main(["new", "mine", "--exercise", "hello"]) == 0
    assert "picofair play mine.py --panel ws2812-8x8\n" in capsys.readouterr().out
    assert (tmp_path / "mine.py").read_text() == files["starter.py"]
    assert main(["web", "--exercise", "hello", "--out", "hello.html"]) == 0
    tab = visit("", (tmp_path / "hello.html").as_uri())
    tab.write('from picofair import *\nclass LunarLander: pass\nprint("Hello", input("Who? "))\n')
    tab["run"].click()
    tab["typed"].fill("Bo")
    tab.press("Enter")
    expect(tab["printed"]).to_contain_text("Hello Bo")
    tab["judge"].click()
    expect(tab["tally"]).to_have_text("Done: 1 of 1. Marks: 2.")
    tab.write('print("Bye")')
    expect(tab["tasks"]).to_have_text("○ Hello (not checked)")


def test_ctrl_s_keeps_to_one_file_and_a_refusal_is_not_taken_for_a_save(visit):
    tab = visit("write")
    tab.page.evaluate(f"{PICKER}; window.refuses = true")
    tab.write("# one")
    tab.press("Control+s")
    give_name(tab, "Ann")
    expect(tab["notice"]).to_contain_text("Your work was not saved.")
    assert tab.page.evaluate(ASKS_BEFORE_CLOSING)
    tab.page.evaluate("window.refuses = false")
    for count, text in enumerate(("# two", "# three"), 1):
        tab.write(text)
        tab.press("Control+s")
        tab.page.wait_for_function("(count) => written.length === count", arg=count)
        held = held_in(bytes(tab.page.evaluate("written.at(-1)")))
        assert held["projects/my_game/my_game.py"] == text.encode()
    assert tab.page.evaluate("picks") == 2
    expect(tab["unsaved"]).to_be_empty()


def test_a_projects_zip_that_is_dropped_on_play_opens_in_write(visit):
    tab = visit()
    tab.drop("pong.zip", zipped({"pong/pong.py": "import art", "pong/art.py": ""}))
    expect(tab["tabs"]).to_have_text("pong.pyart.py")
    expect(tab["tabs"]).to_be_visible()


@pytest.mark.chromium_only
def test_an_upright_tablet_shows_all_that_a_beginner_needs_above_its_keyboard(visit, course_page):
    tab = visit("", course_page.as_uri())
    tab.page.set_viewport_size(IPAD)
    for part in ("guide", "leds", "editor", "run", "save"):
        expect(tab[part]).to_be_in_viewport(ratio=0.99)
    tab.write("if x")
    tab.page.evaluate(KEYBOARD_UP)
    for key in ("Type (", "Type )", "Type :", "Indent"):
        tab["keys"].get_by_role("button", name=key, exact=True).tap()
    assert tab.stored("files/") == {"1a-double.py": "    if x():"}
    expect(tab.page.locator(".cm-content")).to_be_focused()
    for part in ("guide", "leds", "editor", "keys", "run", "judge", "output"):
        box = tab[part].bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 700, part
    for part in ("stage", "meter", "timeline", "step", "delete"):
        expect(tab[part]).to_be_hidden()
