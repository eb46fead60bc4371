"""Nothing that is typed, stored or won in the page is lost, and nothing stale is shown."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair import scores, stored

LANDER = (Path(__file__).parents[1] / "host" / "handed_in" / "lander.py").read_text("utf-8")
SCORER = """from picofair import Game

class Scorer(Game):
    def press(self, button):
        self.finish("Done", outcome="won", score={})
"""
# Leaves room for not one more letter.
FILL = """() => {
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""


def kept_scores(tab):
    return scores.read(stored.parse(bytes.fromhex(tab.stored("board/")["picofair-scores.txt"])))


def start_scorer(tab, score):
    tab.write(SCORER.format(score))
    tab.press("Control+Enter")
    expect(tab["title"]).to_have_text("my_game")


def win(tab):
    tab["console"].press("Space")
    expect(tab["readout"]).to_contain_text("Done")
    tab.press("m")
    expect(tab["readout"]).to_contain_text("Menu")


@pytest.mark.parametrize("typed", [14, pytest.param(1000, marks=pytest.mark.soak)])
def test_an_exercise_typed_key_by_key_stays_as_typed_and_a_pass_goes_when_it_changes(visit, typed):
    tab = visit("write")
    text = LANDER.replace("    lander.tick()\n", "    break\n") + "ROWS = [\n    1,\n]\n"
    lines = text.splitlines(keepends=True)
    tab.write("".join(lines[:-typed]) or "#")
    tab.press("Shift+Home")
    tab.type("".join(lines[-typed:]), pause_ms=250)  # long enough for a suggestion to be on offer
    assert tab.stored("files/")["my_game.py"].rstrip() == text.rstrip()
    tab["judge"].click()
    expect(tab["verdict"]).to_contain_text("my_game.pyPassed")

    tab.page.locator(".cm-content").press("Control+End")
    tab.page.keyboard.type("UNI")
    expect(tab["verdict"]).to_have_text(
        "Your work has changed since my_game.py was checked. Check it again."
    )
    expect(tab.page.get_by_role("option", name="UNITS")).to_be_visible()
    tab.page.wait_for_timeout(100)  # the editor takes no suggestion that has only just appeared
    tab.press("Tab")
    assert tab.stored("files/")["my_game.py"].endswith("\nUNITS")


def test_two_tabs_scores_add_up(visit):
    older, newer = visit("write"), visit("write")
    start_scorer(older, 3)
    start_scorer(newer, 9)
    win(newer)
    newer.page.wait_for_function("() => localStorage['picofair/board/picofair-scores.txt']")
    before = newer.stored("board/")["picofair-scores.txt"]
    win(older)
    changed = "(it) => localStorage['picofair/board/picofair-scores.txt'] !== it"
    older.page.wait_for_function(changed, arg=before)
    assert kept_scores(older) == {"my_game.best": 9, "my_game.won": 2}


def test_a_full_storage_owns_up_to_scores_and_keeps_its_only_copy_of_a_file(visit):
    tab = visit("write")
    start_scorer(tab, 1)
    files = tab.stored("files/")
    tab.page.evaluate(FILL)
    win(tab)
    expect(tab["unstored"]).to_be_visible()
    tab["rename"].click()
    tab["name"].fill("a_longer_name")
    tab.press("Enter")
    expect(tab["notice"]).to_contain_text("my_game.py was not renamed")
    tab["delete"].click()  # it asks, and the answer is no
    assert tab.stored("files/") == files


def test_delete_undo_and_rename_touch_only_the_file_that_was_meant(visit):
    tab = visit("write")
    tab.pick("open", {f"{it}.py": f"# {it}".encode() for it in "abc"})
    expect(tab["file"]).to_have_value("a.py")
    tab["delete"].click(click_count=2)
    expect(tab["file"]).to_have_value("b.py")
    tab["new"].click()
    tab.page.once("dialog", lambda it: it.accept())
    tab.page.get_by_role("button", name="Empty the bin").click()
    tab["notice"].get_by_role("button", name="Undo").click()
    expect(tab["notice"]).to_contain_text("a.py is no longer in the bin")

    other = visit("write")
    tab["rename"].click()
    other["delete"].click()
    expect(tab["file"]).to_have_value("c.py")
    tab["name"].fill("stars")
    tab.press("Enter")
    expect(tab["notice"]).to_contain_text("Nothing was renamed")
    assert sorted(tab.stored("files/")) == ["c.py", "my_game.py"]


def test_check_keeps_to_its_file_through_a_reload_and_a_slip_in_the_class_name(visit):
    tab = visit("write")
    tab.pick("open", {"zoe.py": LANDER.encode(), "start.html": b"<applet>"})
    expect(tab["judge"]).to_be_visible()
    tab.write(LANDER.replace("class LunarLander", "class LunerLander"))
    tab["file"].select_option("start.html")
    tab.page.reload()
    expect(tab["judge"]).to_have_text("Check zoe.py")
    expect(tab["guide"]).to_contain_text("Six constants")
    tab["judge"].click()
    expect(tab["verdict"].locator(".checked")).to_have_text("zoe.py")


def test_shortcuts_work_with_caps_lock_and_in_other_alphabets(visit):
    tab = visit("write")
    expect(tab.page.locator(".cm-content")).to_be_focused()
    letters = ("S", "ы", "Σ")
    for letter in letters:
        tab.strike(letter, "KeyS", ctrlKey=True)
        tab["signing"].get_by_role("button", name="Cancel").click()
    tab["console"].focus()
    for letter, slow in zip(letters, ("true", "false", "true"), strict=True):
        tab.strike(letter, "KeyS")
        expect(tab["slow"]).to_have_attribute("aria-pressed", slow)
    tab.strike("o", "KeyS")  # Dvorak's letters are where it says
    expect(tab["slow"]).to_have_attribute("aria-pressed", "true")


def test_a_tab_that_is_open_learns_of_a_best_score_from_another(visit):
    older, newer = visit("write"), visit("write")
    older.write(SCORER.format(20) + "    def start(self):\n        print(self.best_score())\n")
    older.press("Control+Enter")
    expect(older["printed"]).to_have_text("0")
    older.press("m")
    for item in ("sound", "light", "scores", "my_game"):
        older.press("ArrowLeft")
        expect(older["readout"]).to_contain_text(f"[{item}]")
    start_scorer(newer, 180)
    win(newer)
    older.page.wait_for_function("() => localStorage['picofair/board/picofair-scores.txt']")
    older.page.bring_to_front()
    older["console"].press("Space")
    expect(older["printed"]).to_have_text("0\n180")
    win(older)
    won_twice = b"won = 2".hex()
    older.page.wait_for_function(
        "(hex) => localStorage['picofair/board/picofair-scores.txt'].includes(hex)", arg=won_twice
    )
    assert kept_scores(older) == {"my_game.best": 180, "my_game.won": 2}


def test_text_that_had_no_room_does_not_replace_what_another_tab_has_written_since(visit):
    first = visit("write")
    first.write("# old")
    first.page.evaluate(FILL)
    first.write("# typed with no room")
    expect(first["unstored"]).to_be_visible()
    second = visit("write")
    second.page.evaluate("localStorage.removeItem('filler')")
    second.write("# typed in the second tab")
    expect(first["notice"]).to_contain_text("my_game_2.py")
    expect(first["unstored"]).to_be_hidden()
    assert first.stored("files/") == {
        "my_game.py": "# typed in the second tab",
        "my_game_2.py": "# typed with no room",
    }


def test_undo_brings_text_back_after_a_reload(visit):
    tab = visit("write")
    tab.write("# an hour's work")
    tab.page.reload()
    tab.write("x")
    tab["new"].click()
    tab.page.get_by_role("button", name="a new game").click()
    expect(tab["file"]).to_have_value("my_game_2.py")
    for _ in range(2):
        tab.page.reload()
        expect(tab["file"]).to_have_value("my_game_2.py")
    tab["file"].select_option("my_game.py")
    expect(tab.page.locator(".cm-content")).to_have_text("x")
    tab.page.locator(".cm-content").press("Control+z")
    assert tab.stored("files/")["my_game.py"] == "# an hour's work"


def test_what_is_on_show_downloads_after_the_browser_has_cleared_its_storage(visit):
    tab = visit("write")
    tab.write("# still here")
    tab.page.evaluate("localStorage.clear()")
    assert tab.download() == ("my_game.py", b"# still here")
