"""WCAG 2.2 AA, as far as a program can check it, in each mode, dialog and theme."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair_desktop import exercises
from picofair_desktop.cli import main
from picofair_desktop.flashing import bundle
from picofair_desktop.web import builder
from rigs.browser import CHROMEBOOK

pytestmark = pytest.mark.chromium_only

PROJECT = Path(builder.__file__).parent
AXE = PROJECT / "node_modules" / "axe-core" / "axe.min.js"
NARROWEST = {"width": 320, "height": 568}
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CONTRAST_7_TO_1 = ["color-contrast", "color-contrast-enhanced"]
# A run of axe is slow, so the light theme is tried in a wide window and the dark in a narrow one.
TRIALS = [
    ("dark", "no-preference", NARROWEST, WCAG_AA),
    ("dark", "more", CHROMEBOOK, CONTRAST_7_TO_1),
    ("light", "more", CHROMEBOOK, CONTRAST_7_TO_1),
    ("light", "no-preference", CHROMEBOOK, WCAG_AA),
]
VIOLATIONS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => `${box.id || "the page"} is ${box.scrollWidth} px wide`)"""
PICTURE = "(canvas) => canvas.toDataURL()"
GRADES = "Student,ID,Section,Week 1 (501),Week 2 (502)\nPoints Possible,,,10,20\nal,11,A,,\n"
GAME = """from picofair import Game

class Mine(Game):
    def start(self):
        self.lives = 3  # at first
        print("Go", True)
    def press(self, button):
        self.lives = 10 // (self.lives - 3)
"""


class Audit:
    """Gathers what is wrong in each view, so that one run reports it all."""

    def __init__(self, page):
        if not AXE.exists():
            subprocess.run([shutil.which("npm"), "ci", "--silent"], cwd=PROJECT, check=True)
        page.evaluate(AXE.read_text("utf-8"))
        self.page = page
        self.faults = []

    def examine(self, view):
        page = self.page
        for scheme, contrast, size, rules in TRIALS:
            page.emulate_media(color_scheme=scheme, contrast=contrast)
            page.set_viewport_size(size)
            found = page.evaluate(TOO_WIDE) + page.evaluate(VIOLATIONS, rules)
            self.faults += [f"{view}, {scheme}, {contrast}: {fault}" for fault in found]

    def examine_dialog(self, name):
        expect(self.page.locator(f"dialog#{name}")).to_be_visible()
        self.examine(name)
        self.page.keyboard.press("Escape")
        expect(self.page.locator(f"dialog#{name}")).to_be_hidden()


def test_playing_and_writing_pass_axe_in_each_theme(context, visit):
    context.add_init_script("window.showSaveFilePicker = undefined")
    tab = visit()
    tab.page.emulate_media(reduced_motion="reduce")  # which spares the computer the demo
    audit = Audit(tab.page)
    audit.examine("Play")
    tab["about"].click()
    audit.examine_dialog("licences")
    tab.go("Write")
    tab["more"].click()
    dialogs = {"new": "starters", "rename": "naming", "add": "adding", "save": "signing"}
    for button, dialog in dialogs.items():
        tab[button].click()
        audit.examine_dialog(dialog)
    tab.write(GAME)
    tab["run"].click()
    expect(tab["printed"]).to_contain_text("Go")
    tab.tap("thrust")
    expect(tab["fields"]).to_contain_text("lives")
    audit.examine("An error in the debugger")
    tab["new"].click()
    tab.page.get_by_role("button", name="chase", exact=True).click()
    tab["judge"].click()
    expect(tab["verdict"].locator(".verdict.broken")).to_be_visible()
    tab.page.locator(".cm-content").press("Control+f")
    audit.examine("A verdict, and the editor's search")
    assert not audit.faults, "\n".join(audit.faults)


def test_marking_a_board_and_a_given_game_pass_axe_in_each_theme(pico_with, visit, tmp_path):
    pico_with(bundle.build())
    tab = visit("check")
    tab.page.emulate_media(reduced_motion="reduce")
    audit = Audit(tab.page)
    answer = exercises.read("lander")[1]["answer.py"]
    tab.pick("submissions", {"al.py": answer.encode(), "bo.py": b"class Cat:"})
    expect(tab["feedback"].locator(".verdict.broken")).to_be_visible()
    tab["alike"].locator("summary").click()
    audit.examine("Check")
    tab["alike"].get_by_role("button").click()
    audit.examine_dialog("pairs")
    tab.pick("submissions", {"grades.csv": GRADES.encode()})
    audit.examine_dialog("assignments")
    tab.go("Play")
    tab["connect"].click()
    expect(tab["swap"]).to_have_text("Show the emulator")
    expect(tab["absent"]).to_be_empty()
    tab["manage"].click()
    expect(tab["board"].get_by_label("brightness")).to_be_visible()
    audit.examine("A board's settings")
    tab["board"].get_by_role("button", name="Set-up guide").click()
    tab["board"].get_by_role("button", name="max7219-32x8").click()
    expect(tab["board"].locator(".wiring")).to_be_visible()
    audit.examine_dialog("board")
    assert not audit.faults, "\n".join(audit.faults)
    tab.page.close()

    (tmp_path / "mine.py").write_text(GAME.replace("//", "+"))
    given = tmp_path / "mine.html"
    assert main(["web", "--game", str(tmp_path / "mine.py"), "--out", str(given)]) == 0
    tab = visit("", given.as_uri())
    audit = Audit(tab.page)
    audit.examine("A given game")
    tab["show-source"].click()
    audit.examine_dialog("source")
    assert not audit.faults, "\n".join(audit.faults)


def test_the_text_size_is_remembered_and_the_keyboard_leaves_the_editor(visit):
    tab = visit("write")
    code = tab.page.locator(".cm-content")
    expect(code).to_have_css("font-size", "16px")  # on a touch screen
    tab["text-size"].select_option("150")
    tab.page.reload()
    expect(code).to_have_css("font-size", "24px")
    tab.page.set_viewport_size(NARROWEST)
    assert tab.page.evaluate(TOO_WIDE) == []
    code.focus()
    tab.press("Tab")
    expect(code).to_be_focused()
    tab.press("Escape", "Tab")
    expect(code).not_to_be_focused()


def test_with_reduced_motion_the_menu_is_still_until_it_is_used(visit):
    tab = visit()

    def is_still():
        before = tab["leds"].evaluate(PICTURE)
        tab.page.wait_for_timeout(700)
        return tab["leds"].evaluate(PICTURE) == before

    tab.page.emulate_media(reduced_motion="reduce")
    tab.press("ArrowLeft")
    expect(tab["readout"]).to_contain_text("[sound]")
    tab.press("ArrowLeft", "ArrowLeft")
    expect(tab["readout"]).to_contain_text("[scores]")
    tab.press("Space")  # "none yet" is long enough to scroll
    assert any(is_still() for _ in range(20))
    assert all(is_still() for _ in range(3))
    tab.page.emulate_media(reduced_motion="no-preference")
    assert not all(is_still() for _ in range(20))
