"""The page in another language: one that is made up, so that any English in it stands out."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import picofair
from picofair_desktop import examples, exercises
from picofair_desktop.cli import main
from picofair_desktop.web import builder, languages
from rigs import pseudo_language
from rigs.browser import Tab
from rigs.pseudo_language import CODE, pseudo

pytestmark = pytest.mark.chromium_only

SCREENS = {"laptop": {"width": 1280, "height": 720}, "tablet": {"width": 820, "height": 1180}}
READ = (Path(pseudo_language.__file__).parent / "page_text.js").read_text("utf-8")
MISSPELT = "from picofair import *\nzoe = 1\nsleep(0.1)\nprint(zoey)\n"
ON_THE_PANEL = {*examples.NAMES, "voyage", "derby", "escape", "scores", "light", "sound"}
# Code, Python's own errors, and the names of files and panels are the same in every language.
CODE_TEXT = re.compile(r"`[^`]*`|[\w-]+\.(py|html|zip)|\w*_\w*|\w+Error\b[ -~]*|\w+-\d+x[\w-]+")
WORD = re.compile(r"\b[A-Za-z]{2,}\b")


@pytest.fixture(scope="module")
def po_file(tmp_path_factory):
    return pseudo_language.write(tmp_path_factory.mktemp("language") / "pseudo.po")


@pytest.fixture(scope="module")
def offering_page(po_file):
    """It has the language, but is not told to open in it."""
    page = po_file.with_name("offering.html")
    page.write_bytes(builder.build(spoken={**languages.gather((), str(po_file)), "opens": None}))
    return page.as_uri()


@pytest.fixture(scope="module")
def class_page(po_file):
    page = po_file.with_name("class.html")
    named = ["--exercise", "lift", "--exercise", "lander"]
    assert main(["web", *named, "--language", str(po_file), "--out", str(page)]) == 0
    return page.as_uri()


class Reader:
    """Notes the English that is on show, and the labels that do not fit, on each screen.

    `names` holds words that may stay as they are, such as those of the student's code.
    """

    def __init__(self, tab, names=""):
        self.tab = tab
        self.names = {*picofair.__all__, *exercises.NAMES, *ON_THE_PANEL, *WORD.findall(names)}
        self.faults = {}
        tab["pause"].dispatch_event("click")  # or a demo would begin, with the panel's English

    def read(self, place):
        for screen, size in SCREENS.items():
            self.tab.page.set_viewport_size(size)
            self.tab.page.evaluate("new Promise(requestAnimationFrame)")
            found = self.tab.page.evaluate(READ)
            assert any("ñ" in text for text in found["texts"])
            for text in found["texts"]:
                if english := sorted(set(WORD.findall(CODE_TEXT.sub("", text))) - self.names):
                    self.faults.setdefault(f"{english} is English, in {text!r}", place)
            for text in found["cut"]:
                self.faults.setdefault(f"{text!r} does not fit on a {screen}", place)
        self.tab.page.set_viewport_size(SCREENS["laptop"])

    def read_dialog(self, button, dialog):
        self.tab[button].click()
        expect(self.tab[dialog]).to_be_visible()
        self.read(dialog)
        self.tab.press("Escape")

    def finish(self):
        if self.faults:
            pytest.fail("\n".join(f"{place}: {fault}" for fault, place in self.faults.items()))


def test_english_and_a_cut_label_are_found(visit, offering_page):
    tab = visit("play", f"{offering_page}?language={CODE}")
    tab["about"].evaluate("(button) => button.append(' Escaped')")
    tab["connect"].evaluate("(button) => button.style = 'width: 30px; white-space: nowrap'")
    reader = Reader(tab)
    reader.read("play")
    assert "['Escaped'] is English, in ' Escaped'" in reader.faults
    assert f"{pseudo('Connect a board')!r} does not fit on a tablet" in reader.faults


def test_playing_writing_and_debugging_are_translated_and_fit(visit, offering_page):
    tab = visit("play", f"{offering_page}?language={CODE}")
    reader = Reader(tab, MISSPELT)
    reader.read("the menu")
    reader.read_dialog("about", "licences")
    tab.page.evaluate("Object.defineProperty(navigator, 'serial', {})")
    reader.read_dialog("connect", "board")
    tab.page.locator("[href='#write']").click()
    expect(tab["guide"]).to_contain_text(pseudo("Writing a script"))
    expect(tab.page.locator(".cm-content")).to_contain_text(pseudo("wait for half a second"))
    reader.read("write")
    for button, dialog in ("new", "starters"), ("add", "adding"), ("rename", "naming"):
        reader.read_dialog(button, dialog)
    reader.read_dialog("save", "signing")
    tab.write("from picofair import *\nscreen.")
    tab.page.keyboard.type("tex")
    expect(tab.page.locator(".cm-completionInfo")).to_contain_text("ñ")
    tab.press("Escape")
    tab.write(MISSPELT)
    tab.press("Control+f")
    reader.read("search")
    tab.press("Escape")
    tab["run"].click()
    expect(tab["fault"]).to_contain_text(pseudo("line"))
    expect(tab["note"]).to_have_text(pseudo("This line went wrong."))
    reader.read("an error, in the debugger")
    tab["delete"].click()
    expect(tab["notice"]).to_contain_text(pseudo("Undo"))
    reader.read("a notice")
    reader.finish()


def test_a_class_page_and_its_feedback_are_translated_and_fit(visit, class_page):
    tab = visit("", class_page)
    expect(tab["guide"].locator("h1")).to_contain_text("ñ")
    reader = Reader(tab, tab.stored("files/")["lift.py"])  # its comments are translated
    reader.read("a task")
    tab["judge"].click()
    expect(tab["verdict"].locator(".verdict.broken")).to_contain_text("ñ")
    reader.read("a failed check")
    tab["more"].click()
    reader.read("more tools")
    tab.page.evaluate("location.hash = 'check'")
    expect(tab["roll"]).to_be_visible()
    reader.read("check")
    reader.finish()


def test_the_boards_dialogs_are_translated_and_fit(pico_with, visit, offering_page):
    pico_with({})
    tab = visit("play", f"{offering_page}?language={CODE}")
    reader = Reader(tab, "pico-rgb-led USB VCC GND SDA SCL")  # a kit, and what is printed by pins
    tab["connect"].click()
    expect(tab["board-title"]).to_have_text(pseudo("Install Picofair"))
    reader.read("install")
    tab["board"].get_by_role("button", name=pseudo("my own wiring")).click()
    tab["board"].get_by_role("button", name=pseudo("Set-up guide")).click()
    expect(tab["board"]).to_contain_text("ssd1306-128x64")
    reader.read("the guide")
    tab["board"].get_by_role("button", name="ssd1306-128x64").click()
    expect(tab["board"].locator("svg")).to_be_visible()
    reader.read("wiring")
    tab.press("Escape")
    reader.read_dialog("manage", "board .halves")
    reader.finish()


@pytest.mark.parametrize(("locale", "language"), [(f"{CODE}-FR", CODE), ("de-DE", "en")])
def test_the_page_follows_the_browsers_language(browser, offering_page, locale, language):
    with browser.new_context(locale=locale) as context:
        tab = Tab(context, offering_page)
        expect(tab.page.locator("html")).to_have_attribute("lang", language)
        expect(tab["language"]).to_have_value(language)
        expect(tab["about"]).to_have_text(pseudo("About") if language == CODE else "About")


def test_a_switch_of_language_changes_no_work_and_no_verdict(visit, class_page):
    def checked():
        tab["judge"].click()
        expect(tab["verdict"].locator(".verdict")).to_be_visible()
        marks = tab["verdict"].locator(".met, .broken")
        return marks.evaluate_all("(all) => all.map((mark) => mark.className)")

    def switch(code):
        with tab.page.expect_navigation():
            tab["language"].select_option(code)
        expect(tab.page.locator("html")).to_have_attribute("lang", code)
        expect(tab["guide"].locator("h1")).to_be_visible()

    tab = visit("", class_page)
    tab.page.on("dialog", lambda dialog: dialog.accept())
    before = checked()
    assert "ñ" in tab.stored("files/")["lift.py"]
    switch("en")
    assert tab.stored("files/")["lift.py"] == exercises.read("lift")[0]["starter"]
    expect(tab["tasks"]).not_to_contain_text("not checked")
    expect(tab["unsaved"]).to_be_empty()
    assert checked() == before

    own = tab.stored("files/")["lift.py"] + "# mine\n"
    tab.write(own)
    switch(CODE)
    assert tab.stored("files/")["lift.py"] == own
    expect(tab["tasks"]).to_contain_text(pseudo("not checked"))
