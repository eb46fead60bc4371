"""The page and a real board, with the firmware behind a stand-in for Web Serial."""

import contextlib
import functools
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair import kits, stored
from picofair_desktop.flashing import bundle
from picofair_portable.installer.install import SCORES, SETTINGS
from rigs import long_frames
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard
from rigs.web_serial import plug_in

pytestmark = pytest.mark.chromium_only  # for Web Serial

LANDER = (Path(__file__).parents[1] / "host" / "handed_in" / "lander.py").read_text("utf-8")
GAME = """from picofair import Game

class Mine(Game):
    def start(self):
        self.state["last"] = "Zoë"
    def press(self, button):
        self.state["last"] = button
"""
LONG = GAME + '# it\'s \\ "long"\n' * 300


DOT = """from picofair import Game, GREEN

class Dot(Game):
    def start(self):
        self.state["x"] = 2
    def press(self, button):
        self.state["x"] += 1
    def draw(self, screen):
        screen.pixel(self.state["x"], 3, GREEN)
"""
# One that the user has let this page use before, and so whose coming the browser tells of.
ANOTHER_PICO = """() => {
  window.opened = 0;
  const port = {
    getInfo: () => ({ usbVendorId: 0x2e8a, usbProductId: 5 }),
    open: async () => opened++,
    close: async () => {},
  };
  navigator.serial.getPorts = async () => [port];
  const event = Object.defineProperty(new Event("connect"), "target", { value: port });
  navigator.serial.dispatchEvent(event);
}"""
installed = functools.cache(bundle.build)


@pytest.fixture
def pico(pico_with):
    return pico_with(installed())


def send(tab, text):
    tab.write(text)
    tab["send"].click()


def choose(tab, *labels):
    for label in labels:
        tab["board"].get_by_role("button", name=re.compile(f"^{label}")).click()


def test_a_board_is_mirrored_and_pressed_and_is_chosen_again_after_an_unplug(pico, visit):
    tab = visit()
    pico.board.start("lander")
    tab["connect"].click()
    expect(tab["title"]).to_have_text("Lunar lander")
    tab.page.evaluate("navigator.serial.overruns = 1")  # which is no unplug
    tab.press("Space")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +24"))
    assert pico.board.state["fuel"] == 24
    pico.unplug()
    expect(tab["caption"]).to_contain_text("Plug it in, and choose Connect again")
    tab.page.evaluate(ANOTHER_PICO)
    pico.plug_in()
    pico.board.start("dogs")
    tab.page.wait_for_timeout(1000)  # in which the page must leave both alone
    assert tab.page.evaluate("opened") == 0
    expect(tab["title"]).not_to_have_text("Dog race")
    tab.page.get_by_role("button", name="Connect again").click()
    expect(tab["title"]).to_have_text("Dog race")
    expect(tab["absent"]).to_be_empty()
    tab["connect"].click()
    expect(tab["readout"]).to_contain_text("Menu")
    assert pico.board.state["game"] == "dogs"


def test_a_mirrored_script_is_typed_to_and_rewound(pico, visit):
    tab = visit("write")
    send(tab, "from picofair import *\nname = input('Who?')\ninput('Hi ' + name)\n")
    expect(tab["typed"]).to_be_focused()
    tab.page.keyboard.type("Zoe\n")
    expect(tab["prompt"]).to_have_text("Hi Zoe")
    tab.page.keyboard.type("\n")
    expect(tab["readout"]).to_contain_text("Done")
    tab["rewind"].click()
    expect(tab["fields"]).to_contain_text("'Zoe'")


def test_a_mirrored_game_is_rewound_where_it_replays(pico, visit):
    tab = visit("write")
    send(tab, DOT)
    expect(tab["readout"]).to_contain_text("x: 2")
    tab["console"].focus()
    tab.press("ArrowRight")
    expect(tab["readout"]).to_contain_text("x: 3")
    while b"picture" not in tab.download("record")[1]:  # which a recording has once a second
        tab["console"].focus()
        tab.press("ArrowRight")
    tab.press("b")
    expect(tab["note"]).to_contain_text("game, played again here")
    tab["frames"].fill("0")
    expect(tab["fields"]).to_contain_text("{'x': 2}")


def test_a_game_is_sent_whole_or_not_at_all_and_replaces_nothing(pico, visit):
    tab = visit("write")
    send(tab, LONG)
    expect(tab["notice"]).to_contain_text("my_game is in the board's menu.")
    expect(tab["readout"]).to_contain_text("last: Zoë")
    assert pico.board.state["game"] == "my_game"
    assert pico.games() == {"my_game.py": LONG}

    send(tab, GAME.replace("= button", "= buton"))
    expect(tab["fault"]).to_contain_text("Not sent. my_game.py, line 7")
    pico.tamper = lambda script: script.replace("'wb', b'Z", "'wb', b'Y")
    send(tab, GAME)
    expect(tab["board"]).to_contain_text("a file arrived damaged")
    assert pico.games() == {"my_game.py": LONG}
    pico.tamper = lambda script: pico.unplug() if "os.rename" in script else script
    choose(tab, "Try again")
    expect(tab["board"]).to_contain_text("The board was unplugged")
    assert pico.games()["my_game.py"] == LONG
    expect(tab["board"].get_by_role("button")).to_have_text(["Close"])
    choose(tab, "Close")

    pico.tamper = lambda script: script
    pico.plug_in()
    send(tab, LANDER)
    expect(tab["notice"]).to_contain_text("kept as /picofair_games/my_game.py.old1")
    expect(tab["board"]).to_be_hidden()
    expect(tab["readout"]).to_contain_text("Altitude")
    games = pico.games()
    assert {it.split("/")[0] for it in games} == {
        "my_game",
        "my_game.files",
        "my_game.py",
        "my_game.py.old1",
    }
    assert games["my_game.py.old1"] == LONG
    assert "class LunarLander" in games["my_game/my_game.py"]
    assert "input(" not in "".join(games.values())  # its driver would wait there for ever


def test_a_board_with_only_micropython_is_installed_and_set_up(pico_with, visit):
    pico = pico_with({"/main.py": b"blink()", "/notes.txt": b"mine"})
    tab = visit()
    tab["connect"].click()
    choose(tab, "my own wiring", "Set-up guide")
    expect(tab["notice"]).to_contain_text("The /main.py that was there is kept as /main_old1.py")
    assert pico.files() == installed() | {"/main_old1.py": b"blink()", "/notes.txt": b"mine"}

    choose(tab, "ssd1306-128x64")
    expect(tab["board"].locator("svg")).to_contain_text("SDA6")
    expect(tab["board"]).to_contain_text("SCL to GP5 (pin 7)")
    choose(tab, "no, it is on other pins")
    tab["board"].get_by_role("textbox").fill("gp2")
    tab.press("Enter")
    expect(tab["board"]).to_contain_text("Type one GP number for each of SDA and SCL")
    tab["board"].get_by_role("textbox").fill("26 27")
    tab.press("Enter")
    expect(tab["board"]).to_contain_text("SCL to GP27 (pin 32)")
    choose(tab, "Stop")
    assert pico.board.settings["panel"] == "max7219-32x8"

    tab["manage"].click()
    choose(tab, "Set-up guide", "no panel")
    expect(tab["board"]).to_contain_text("Press the THRUST button")
    pico.board.press("left")  # as it is wired: on GP13
    expect(tab["board"]).to_contain_text("THRUST is on GP13")
    pico.board.release("left")
    for button in "LEFT", "RIGHT", "UP", "DOWN":
        expect(tab["board"]).to_contain_text(f"Press the {button} button")
        choose(tab, "Skip")
    choose(tab, "there is no buzzer")
    choose(tab, "there is no knob")
    expect(tab["board"]).to_contain_text("Saved:")
    assert (pico.board.settings["thrust_pin"], pico.board.settings["buzzer_pin"]) == (13, None)


def test_a_game_that_is_too_large_or_too_slow_for_the_board_is_not_sent(pico_with, visit):
    pico = pico_with(installed(), free=100_000)
    tab = visit("write")
    send(tab, long_frames.game("found = -1 in self.many", 7500))
    expect(tab["fault"]).to_contain_text(
        f"Not sent. my_game.py, line {long_frames.LINE}: The code was stuck"
    )
    send(tab, GAME.replace('self.state["last"] = "Zoë"', "self.map = bytearray(60_000)"))
    expect(tab["board"]).to_contain_text("has 51 KB of memory free")
    expect(tab["board"]).to_contain_text("my_game.py, line 5: This game holds 61 KB")
    assert pico.games() == {}


def test_the_guide_asks_about_a_panels_colours(pico, visit):
    tab = visit()
    tab["connect"].click()
    expect(tab["swap"]).to_have_text("Show the emulator")
    expect(tab["absent"]).to_be_empty()
    tab["manage"].click()
    choose(tab, "Set-up guide", "zip96", "yes")
    expect(tab["board"]).to_contain_text("Three bars")
    choose(tab, "green, red, blue")
    expect(tab["board"]).to_contain_text("Saved:")
    assert pico.board.settings["colour_order"] == "rgb"


def test_settings_scores_and_games_are_seen_and_changed(pico_with, visit):
    theirs = {SCORES: b"dogs.won = 2\nlander.best = 70", "/picofair_games/mine.py": GAME.encode()}
    pico = pico_with(installed() | theirs)
    tab = visit()
    tab["connect"].click()
    expect(tab["swap"]).to_have_text("Show the emulator")
    expect(tab["absent"]).to_be_empty()
    tab["manage"].click()
    expect(tab["board"]).to_contain_text("best 70")
    tab["board"].get_by_label("brightness").fill("9")
    tab["board"].get_by_label("left_pin").fill("12")
    choose(tab, "Save settings")
    expect(tab["board"]).to_contain_text("Not saved: GP12 is used twice")
    tab["board"].get_by_label("left_pin").fill("GP11")
    tab.press("Enter")
    expect(tab["board"]).to_contain_text("Saved.")
    expect(tab["board"]).not_to_contain_text("twice")
    assert (pico.board.settings["brightness"], pico.board.settings["left_pin"]) == (9, 11)

    choose(tab, "Clear lander", "Clear$")
    expect(tab["board"]).to_contain_text("are cleared")
    assert (pico.board.scores, pico.board.settings["brightness"]) == ({"dogs.won": 2}, 9)
    choose(tab, "Remove mine", "Remove$")
    expect(tab["board"]).to_contain_text(re.compile("mine is gone.*None yet"))
    assert pico.games() == {}


def test_a_micropython_that_is_too_old_is_left_alone_and_a_new_one_is_offered(pico_with, visit):
    pico = pico_with({"/main.py": b"mine"}, version=(1, 19, 1))
    tab = visit()
    tab["connect"].click()
    choose(tab, "zip96")
    expect(tab["board"]).to_contain_text(re.compile("MicroPython 1.19.1. It needs 1.23.*BOOTSEL"))
    assert pico.files() == {"/main.py": b"mine"}


def test_advice_names_what_keeps_the_page_from_a_board(pico, visit):
    tab = visit()
    refuse = """([name, ms]) => {
      navigator.serial.real ??= navigator.serial.requestPort;
      const error = new DOMException("", name);
      const later = (_, no) => (ms ? setTimeout(no, ms, error) : no(error));
      navigator.serial.requestPort = () => new Promise(later);
    }"""
    tab.page.evaluate(refuse, ["NotFoundError", 0])  # as Chromium does under a policy
    tab["connect"].click()
    expect(tab["board"]).to_contain_text("set to block serial ports")
    tab.page.evaluate(refuse, ["NotFoundError", 400])
    choose(tab, "Look again")
    link = tab["board"].get_by_role("link", name="Pico 2 W")
    expect(link).to_have_attribute("href", re.compile(r"https://micropython.org/.*PICO2_W-.*uf2"))
    tab.page.evaluate("() => { navigator.serial.requestPort = navigator.serial.real }")
    pico.unplug()
    choose(tab, "Look again")
    expect(tab["board"]).to_contain_text("Close Thonny")
    pico.plug_in()
    choose(tab, "Look again")
    expect(tab["swap"]).to_have_text("Show the emulator")
    expect(tab["board"]).to_be_hidden()


def test_a_page_in_a_frame_that_allows_no_serial_says_so(context, page_file, tmp_path):
    (tmp_path / "site.html").write_text(
        f"<iframe src='{page_file.as_uri()}' allow=\"serial 'none'\" width=1200></iframe>"
    )
    page = context.new_page()
    page.goto((tmp_path / "site.html").as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.locator("#title")).not_to_have_text("Starting…")
    frame.locator("#connect").click()
    expect(frame.locator("#board")).to_contain_text("inside another site")


def test_a_browser_with_no_web_serial_is_told_what_to_do(context, visit):
    context.add_init_script("delete Navigator.prototype.serial")
    tab = visit()
    tab["connect"].click()
    expect(tab["board"]).to_contain_text("in Chrome, Edge, or Firefox 151 or later")


@pytest.mark.chip
def test_the_page_takes_a_blank_rp2040_to_a_students_game_on_a_zip96s_pins(context, visit):
    def exchange(data):
        chip.send(data)
        chip.run(10)
        return chip.receive()

    def lit():
        chip.run(100)
        return [divmod(at, 8)[::-1] for at, it in enumerate(zip96.leds.pixels) if it]

    with contextlib.closing(Chip(image())) as chip:
        zip96, wiring, drives = ChipBoard(chip, kit="zip96"), kits.wiring("zip96"), set()
        for button in "up", "down", "left", "right", "thrust":
            chip.on_pin(drives.add, wiring[f"{button}_pin"])
        chip.run(1500)
        plug_in(context, exchange)
        tab = visit("write")
        send(tab, DOT)
        choose(tab, "zip96")
        expect(tab["notice"]).to_contain_text("my_game is in the board's menu", timeout=900_000)
        expect(tab["readout"]).to_contain_text("x: 2")
        assert lit() == [(2, 3)]
        zip96.switch("thrust", True)
        expect(tab["readout"]).to_contain_text("x: 3")
        assert lit() == [(3, 3)]
        tab.page.close()
        files = chip.files()
    assert stored.parse(files.pop(SETTINGS))["kit"] == "zip96"
    assert files == installed() | {"/picofair_games/my_game.py": DOT.encode()}
    assert "InputPullDown" in drives and not drives & {"Low", "High"}
