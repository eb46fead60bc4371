"""The page by ear and keyboard: only what a live region says, or the accessibility tree holds."""

import itertools
import re

from playwright.sync_api import expect

from picofair_desktop.cli import main

# Keeps all that is announced, and when.
LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes)
      for (const node of addedNodes) heard.push([performance.now(), node.textContent]);
  }).observe(document.querySelector("[role=log][aria-live=polite]"), { childList: true });
}"""
GREETER = """from picofair import *

name = input("Name? ")
print("Hello", name)
scroll(name)
screen.pixel(3, 1, RED)
screen.box(0, 2, 3, 1, RED)
screen.pixel(5, 2, RED)
"""
CHATTERBOX = """from picofair import *

for count in range(500):
    print("line", count)
while True:
    print("more")
    sleep(0.02)
"""


class Ear:
    def __init__(self, tab):
        self.tab, self.count = tab, 0
        tab.page.evaluate(LISTEN)

    def next(self):
        self.tab.page.wait_for_function("(count) => heard.length > count", arg=self.count)
        self.count += 1
        return self.tab.page.evaluate("(at) => heard[at][1]", self.count - 1)

    def until(self, words):
        """Return all that is said, up to and including these words."""
        said = self.next()
        while words not in said:
            said += " " + self.next()
        return said

    def after(self, key):
        self.tab.press(key)
        return self.next()


def presses_needed(altitude, velocity):
    """Return the fewest presses that leave room to brake at two a second."""
    for presses in range(3):
        speed = velocity + 2 - 4 * presses
        if speed <= 4 or sum(range(speed, 4, -6)) < altitude:
            return presses
    return 3


def test_the_lander_is_landed_by_ear(visit):
    tab = visit()
    ear = Ear(tab)
    tab.press("m", "t")
    ear.until("The game waits for you")
    assert "Land at 4 m/s or less" in ear.after("r")
    tab.press("Space")
    said, known = ear.until("Press G"), {}
    assert "Altitude 1000 m. Velocity 40 m/s (safe: 4). Fuel 25." in said
    while "The game is over" not in said:
        known |= {name: int(value) for name, value in re.findall(r"([A-Z]\w+) (-?\d+)", said)}
        for count in range(presses_needed(known["Altitude"], known["Velocity"])):
            assert ear.after("Space") == f"Fuel {known['Fuel']} (burning {count + 1})."
        said = ear.after("g")
        assert f"Time {known['Time'] + 1} s" in said or "over" in said
    assert "Landed!" in said


def test_a_running_game_is_read_out_with_only_what_has_changed(visit):
    tab = visit()
    ear = Ear(tab)
    tab.press("m", "Space")
    ear.until("Press T")
    assert re.fullmatch(r"Time \d+ s\. Altitude \d+ m\. Velocity \d+ m/s \(safe: 4\)\.", ear.next())
    assert "Crash!" in ear.until("The game is over")


def test_a_script_is_heard_and_its_panel_read(visit):
    tab = visit("write")
    tab.write(GREETER)
    ear = Ear(tab)
    tab.press("Control+Enter")
    assert ear.until("Type your answer") == "Name? Type your answer, and press Enter."
    tab.page.keyboard.type("Sam\n")
    said = ear.until("The program has ended")
    assert said.startswith("Sam. Hello Sam. The LEDs scroll: Sam. The program has ended.")
    tab.press("v")
    expect(tab.page.get_by_role("dialog").get_by_role("paragraph")).to_have_text(
        [
            "The panel is 32 LEDs wide and 8 LEDs high.",
            "5 LEDs are on.",
            "Row y = 1: red at x = 3.",
            "Row y = 2: red at x = 0 to 2, 5.",
        ]
    )
    expect(tab.page.get_by_role("dialog")).to_contain_text("RRR..R..")
    tab.press("Escape")
    expect(tab["console"]).to_be_focused()


def test_a_flood_of_prints_is_cut_short_and_paced(visit):
    tab = visit("write")
    tab.write(CHATTERBOX)
    ear = Ear(tab)
    tab.press("Control+Enter")
    ear.until("more")
    assert re.fullmatch(r"The program printed \d+ lines\. .*:( more\.){3}", ear.until("printed"))
    heard = tab.page.evaluate("heard")
    assert all(len(text) < 200 for _, text in heard)
    for (start, text), (following, _) in itertools.pairwise(heard):
        assert following - start > 40 * len(text)


def test_an_error_is_heard_in_play(visit, tmp_path):
    program, page = tmp_path / "late.py", tmp_path / "late.html"
    program.write_text("from picofair import *\n\nif input() == 'go':\n    print(1 / 0)\n")
    assert main(["web", "--game", str(program), "--out", str(page)]) == 0
    tab = visit(address=page.as_uri())
    ear = Ear(tab)
    tab["typed"].press_sequentially("go\n")
    assert "line 4" in ear.until("ZeroDivisionError")


def test_the_first_lesson_is_done_by_ear_and_keyboard(visit, tmp_path):
    page = tmp_path / "course.html"
    assert main(["web", "--exercise", "course", "--out", str(page)]) == 0
    tab = visit("write", page.as_uri())
    by_role, keyboard = tab.page.get_by_role, tab.page.keyboard
    editor = by_role("textbox", name="Your code")
    expect(by_role("region", name="Handout")).to_contain_text("Make a traffic light.")
    expect(editor).to_be_focused()
    ear = Ear(tab)

    def add(line, key):
        expect(editor).to_be_focused()
        tab.press("Control+End")
        keyboard.type(f"{line}\n")
        tab.press(key)

    tab.press("Control+End", "ArrowUp", "Shift+End", "Delete")
    add("screen.pixel(3, 1, RED)", "Control+Shift+Enter")
    assert "x = 3, y = 2 should be yellow" in ear.until("Not passed yet")
    expect(by_role("img", name="Row y = 3: green at x = 3.")).to_be_visible()
    add("screen.pixel(3, 2, YELLOW)", "Control+Enter")
    ear.until("Press Escape to go back to your code.")
    tab.press("v")
    expect(by_role("dialog")).to_contain_text("Row y = 2: yellow at x = 3.")
    tab.press("Escape", "Escape")
    add("screen.pixel(3, 3, GREEN)", "Control+Shift+Enter")
    ear.until("Passed: every rule is OK. Mark: 3 of 3.")

    tab.press("Escape")
    for _ in range(10):
        if not by_role("button", name="Next").and_(tab.page.locator(":focus")).count():
            tab.press("Shift+Tab")
    assert ear.after("Enter") == "Your task is: 1b. Say hello."
    for _ in range(10):
        if not editor.and_(tab.page.locator(":focus")).count():
            tab.press("Tab")
    add('name = input("Name? ")\nprint("Hello", name)\nscroll(name)', "Control+Enter")
    ear.until("Name? Type your answer")
    keyboard.type("Jo\n")
    assert "Hello Jo. The LEDs scroll: Jo." in ear.until("Press Escape")
    tab.press("Control+Shift+Enter")
    ear.until("Passed: every rule is OK.")
