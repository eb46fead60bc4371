"""Writing in the page: running, errors, and keeping the student's work."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair_desktop import examples

LANDER = (Path(__file__).parents[1] / "host" / "handed_in" / "lander.py").read_text("utf-8")
GAME = """from picofair import Game

class Mine(Game):
    def start(self):
        {}
    def press(self, button):
        self.state["last"] = button
"""
NO_ROOM = """Storage.prototype.setItem = () => {
  throw new DOMException("It is full", "QuotaExceededError");
};"""

# The watchdog's clock runs fast for the next such call to Python, rather than have us sit it out.
HURRY = """(call) => {
  const [post, repeat] = [Worker.prototype.postMessage, setInterval];
  Worker.prototype.postMessage = function (request) {
    post.call(this, request);
    if (!`${request}`.includes(call)) return;
    Worker.prototype.postMessage = post;
    window.setInterval = (glance) => (window.setInterval = repeat).call(window, glance, 10);
  };
}"""


def run(tab, line):
    tab.write(GAME.format(line))
    tab.press("Control+Enter")


def code(tab):
    return tab.page.locator(".cm-content")


@pytest.mark.both_browsers
def test_by_keyboard_alone_a_game_is_completed_run_played_and_mended(visit):
    tab = visit("write")
    expect(code(tab)).to_be_focused()
    tab.press("Control+a")
    tab.paste(GAME.format("print('<b>hi</b>')") + "    def draw(self, screen):")
    tab.page.keyboard.type("\nscreen.pix")
    expect(tab.page.get_by_role("option", name="pixel(x, y, colour)")).to_be_visible()
    tab.page.keyboard.type("el(0, 0)")
    tab.press("Control+Enter")
    expect(tab["printed"]).to_have_text("<b>hi</b>")
    tab.press("ArrowUp")
    expect(tab["readout"]).to_contain_text("last: up")

    tab.press("Escape", "Control+End")
    tab.page.keyboard.type("\nscreen.pixle(1, 1)")
    tab.press("Control+Enter")
    expect(tab["fault"]).to_contain_text(re.compile("my_game.py, line 10: .*Did you mean pixel"))
    expect(tab.page.locator(".cm-line:has(.cm-lintRange-error)")).to_have_text("screen.pixle(1, 1)")
    expect(tab["console"]).to_be_focused()  # or a player's next presses would edit the code
    tab.press("Escape")
    expect(code(tab)).to_be_focused()
    tab.press("Escape", "Tab")
    expect(tab["run"]).to_be_focused()


def test_after_a_syntax_error_the_keys_are_with_the_code(visit):
    tab = visit("write")
    run(tab, "if True")
    expect(tab["fault"]).to_contain_text("line 5")
    expect(code(tab)).to_be_focused()


def test_endless_work_is_stopped_and_named_and_the_page_lives_on(visit):
    tab = visit("write")
    run(tab, "while True: pass")
    expect(tab["fault"]).to_contain_text("line 5: The code was stuck for 4 seconds")
    # No count can see inside these, and MicroPython works out the first as it reads the file.
    unseen = "sum(map(abs, range(10**9)))"
    for huge, call in (("9**9**9", 'playing.play"'), (unseen, "playing.start_own")):
        tab.page.evaluate(HURRY, call)
        run(tab, huge)
        expect(tab["fault"]).to_contain_text(
            re.compile("my_game.py: The code was stuck .* very big calculation")
        )
    run(tab, "print('again')")
    expect(tab["printed"]).to_have_text("again")


def test_a_game_reaches_neither_the_page_nor_its_storage(visit):
    tab = visit("write")
    run(tab, "import js")
    expect(tab["fault"]).to_contain_text(re.compile("line 5: .*js"))
    run(tab, "f = open('notes.txt', 'w'); f.write('x' * 9000); f.close(); print('written')")
    expect(tab["printed"]).to_have_text("written")
    tab.press("Space")
    expect(tab["readout"]).to_contain_text("last: thrust")
    assert len(tab.page.evaluate("JSON.stringify(localStorage)")) < 2000


def test_every_example_runs_and_an_exercise_has_its_handout_and_its_scene(visit):
    tab = visit("write")
    for name in examples.NAMES:
        tab["new"].click()
        tab.page.get_by_role("button", name=name, exact=True).click()
        expect(tab["file"]).to_have_value(f"{name}.py")
        tab.press("Control+Enter")
        expect(tab["title"]).to_have_text(name)
    expect(tab["guide"]).to_contain_text("screen.pixel(x, y, colour)")
    tab.drop("Zoë's.py", LANDER.replace("FUEL = 25", "FUEL = 31").encode())
    expect(tab["guide"]).to_contain_text("Six constants")
    tab.press("Control+Enter")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +31"))


def test_work_survives_a_reload_a_crash_and_a_second_tab(context, visit):
    first = visit("write")
    first.write("# one")
    first.page.reload()
    expect(code(first)).to_have_text("# one")
    second = visit("write")
    second.write("# two")
    expect(code(first)).to_have_text("# two")
    code(first).press("Control+z")
    expect(code(second)).to_have_text("# one")

    # A tab that was asleep has not heard of the other's last change.
    first.page.evaluate("localStorage.setItem('picofair/files/my_game.py', '# unheard')")
    first.write("# three")
    expect(first["notice"]).to_contain_text("kept as my_game_2.py")
    expect(code(second)).to_have_text("# three")
    first.crash()
    after = visit("write")
    expect(code(after)).to_have_text("# three")
    after["file"].select_option("my_game_2.py")
    expect(code(after)).to_have_text("# unheard")


def test_no_text_is_lost_by_opening_renaming_or_deleting(visit):
    tab = visit("write")
    tab.write("# mine")
    tab.pick("open", {"my_game.py": "\ufeff# Zoë\r\n".encode(), "old.py": b"# Zo\xeb"})
    expect(tab["notice"]).to_contain_text("this one is my_game_2.py")
    assert tab.download() == ("my_game_2.py", "# Zoë\n".encode())
    for name, result in (("my_game", "my_game_2.py"), ("stars.py", "stars.py")):
        tab["rename"].click()
        tab["name"].fill(name)
        tab.press("Enter")
        expect(tab["file"]).to_have_value(result)
    expect(tab["notice"]).to_contain_text("You have a my_game.py already")
    tab["delete"].click()
    expect(code(tab)).to_have_text("# mine")
    tab.page.reload()
    tab["new"].click()
    tab.page.get_by_role("button", name="stars.py").click()
    expect(code(tab)).to_have_text("# Zoë")


def test_a_browser_that_will_not_store_says_so_and_still_works(context, visit):
    context.add_init_script(NO_ROOM)
    tab = visit("write")
    run(tab, "print('kept for now')")
    expect(tab["printed"]).to_have_text("kept for now")
    expect(tab["unstored"]).to_contain_text("not storing your work")
    expect(tab["unstored"]).to_be_visible()
    assert b"kept for now" in tab.download()[1]


def test_a_rename_keeps_undo_and_another_tab_is_told(visit):
    tab, other = visit("write"), visit("write")
    before = code(tab).inner_text()
    tab.write("# oops")
    tab["rename"].click()
    tab["name"].fill("stars")
    tab.press("Enter")
    expect(other["notice"]).to_contain_text("Another tab renamed or deleted my_game.py")
    code(tab).press("Control+z")
    expect(code(tab)).to_contain_text(before.splitlines()[0])


def look_at(tab, project):
    tab["file"].select_option(project)
    expect(tab["file"]).to_have_value(project)


@pytest.mark.parametrize("meanwhile", ["looks at another project", "renames it"])
def test_breakpoints_errors_and_prints_stay_with_the_running_project(visit, meanwhile):
    tab = visit("write")
    tab.pick("open", {"other.py": b"# other"})
    expect(tab["file"]).to_have_value("other.py")
    look_at(tab, "my_game.py")
    tab.write(GAME.format("print('begun')") + "        nothing\n")
    tab.page.locator(".cm-lineNumbers .cm-gutterElement").get_by_text("7", exact=True).click()
    tab["run"].click()
    expect(tab["printed"]).to_have_text("begun")
    if meanwhile == "renames it":
        tab["rename"].click()
        tab["name"].fill("stars")
        tab.press("Enter")
        expect(tab["file"]).to_have_value("stars.py")
    else:
        look_at(tab, "other.py")
        expect(tab["printed"]).to_be_empty()
        look_at(tab, "my_game.py")
    tab["console"].press("Space")
    expect(tab["note"]).to_contain_text("Stopped at a breakpoint")
    expect(tab.page.locator(".next-line")).to_contain_text('self.state["last"]')
    expect(tab["printed"]).to_have_text("begun")
    tab.press("p")
    expect(tab["fault"]).to_contain_text("line 8")


def test_an_error_while_another_project_is_open_waits_with_its_own(visit):
    tab = visit("write")
    tab.write(GAME.format("pass") + "        nothing\n")
    tab["run"].click()
    expect(tab["title"]).to_have_text("my_game")
    tab.pick("open", {"other.py": b"# other"})
    expect(tab["file"]).to_have_value("other.py")
    tab["console"].press("Space")
    expect(tab["note"]).to_contain_text("This line went wrong")
    expect(tab["file"]).to_have_value("other.py")
    expect(tab["fault"]).to_be_empty()
    look_at(tab, "my_game.py")
    expect(tab["fault"]).to_contain_text("line 8")
    expect(tab.page.locator(".cm-line:has(.cm-lintRange-error)")).to_have_text("nothing")


def test_the_status_says_when_a_game_is_paused(visit):
    tab = visit("write")
    run(tab, "pass")
    expect(tab["status"]).to_have_text("Playing")
    for key, status in (("p", "Paused"), ("p", "Playing"), ("n", "Paused"), ("p", "Playing")):
        tab.press(key)
        expect(tab["status"]).to_have_text(status)
        expect(tab["console"]).not_to_have_attribute("aria-busy", "true")
