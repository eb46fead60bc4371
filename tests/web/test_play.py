"""The page's file, and playing in it."""

import re
import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair import panels, settings
from picofair.games import GAMES
from picofair_desktop import VirtualBoard
from picofair_desktop.boards import recording_file
from picofair_desktop.boards.recorder import Recorder
from picofair_desktop.boards.replay import Replay
from picofair_desktop.cli import main
from picofair_desktop.web import builder
from picofair_portable.panel_descriptions import describe
from rigs.browser import CHROMEBOOK, PHONE, SIDEWAYS
from rigs.kinds import soaked
from rigs.link_ports import running

USUAL = dict(settings.DEFAULTS)["panel"]
HANDED_IN = Path(__file__).parents[1] / "host" / "handed_in"
# How many of a canvas's pixels are bright.
LIT = """(canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    .data.filter((it, at) => at % 4 < 3 && it > 180).length"""
# How many of a canvas's pixels change by much when a resize has it drawn afresh.
CHANGED_BY_REDRAWING = """async (canvas) => {
  const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const before = read();
  for (canvas.style.width of ["10px", ""])
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return read().filter((it, at) => !(Math.abs(it - before[at]) < 64)).length;
}"""
# Notes each tone that the page sounds.
EAR = """window.tones = [];
window.OscillatorNode = class extends OscillatorNode {
  get frequency() { return { set value(hertz) { tones.push(hertz); } }; }
};"""


def test_the_one_file_is_small_carries_its_licences_and_replaces_only_itself(tmp_path, capsys):
    page, start = tmp_path / "picofair.html", tmp_path / "start.html"
    assert main(["web", "--out", str(page)]) == 0
    text = page.read_text("utf-8")
    assert page.stat().st_size <= 3_000_000
    for notice in ("Damien P. George", "== @codemirror/view", "== fflate", "Open Font License"):
        assert notice in text
    assert re.match(builder.KIND.begins, page.read_bytes()[:4096])
    start.write_text("<!doctype html><applet>")
    assert main(["web", "--out", str(start)]) == 1
    assert "would be lost" in capsys.readouterr().err
    assert start.read_text() == "<!doctype html><applet>"


@pytest.mark.parametrize("game", [it if it == "chase" else soaked(it) for it in dict(GAMES)])
def test_drawing_only_what_changed_leaves_nothing_behind(visit, game):
    tab = visit()
    tab.press("p")
    for key in ["ArrowRight"] * list(dict(GAMES)).index(game) + ["Space"] * 6:
        tab.press(key)
        for _ in range(12):
            before = tab["paused"].text_content()
            tab.press("n")
            expect(tab["paused"]).not_to_have_text(before)
    expect(tab["readout"]).not_to_contain_text("Menu")
    assert tab["stage"].evaluate(CHANGED_BY_REDRAWING) == 0


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["web", "--no-open", "--listen", str(taken.getsockname()[1])]) == 1
    assert "give another port with --listen" in capsys.readouterr().err


def test_the_served_page_flies_the_lander_by_keys_and_by_touch(context, visit):
    context.add_init_script(EAR)
    with running("web", "--listen", "0", "--no-open") as server:
        tab = visit(address=re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0])
    tab.press("Space")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +25"))
    tab.press("Space")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +24"))
    tab.tap("thrust")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +23"))
    tab.page.wait_for_function("() => tones.length")
    assert tab["stage"].evaluate(LIT) > 5000

    tab.press("s", "p", "m")
    expect(tab["slowed"]).to_be_visible()
    expect(tab["readout"]).to_contain_text("Menu")
    expect(tab["paused"]).to_be_empty()
    tab.press("p")
    expect(tab["console"]).not_to_have_attribute("aria-busy", "true")
    frame = int(tab["paused"].text_content().split()[-1])
    tab.press("n", "n")
    expect(tab["paused"]).to_have_text(f"Paused · frame {frame + 2}")


def test_every_panel_lights_and_is_remembered_and_every_game_is_staged(visit):
    tab = visit()
    assert tab["panel"].locator("option").all_inner_texts() == [
        f"{it}: {describe(it)}" for it in panels.KINDS
    ]
    for kind in [it for it in panels.KINDS if it != USUAL]:
        tab["panel"].select_option(kind)
        expect(tab["leds"]).to_have_accessible_name(f"The panel: {kind}")
        tab.page.wait_for_function(f"() => ({LIT})(leds) > 500")
    tab = visit()
    expect(tab["panel"]).to_have_value(kind)
    for place, (name, _) in enumerate(GAMES):
        for _ in range(place):
            before = tab["readout"].text_content()
            tab.press("ArrowRight")
            expect(tab["readout"]).not_to_have_text(before)
        expect(tab["readout"]).to_contain_text(f"[{name}]")
        menu = tab["title"].inner_text()
        tab.press("Space")
        expect(tab["title"]).not_to_have_text(menu)
        assert tab["title"].inner_text() not in ("Error", name)  # as with no scene of its own
        tab.press("m")
        expect(tab["readout"]).to_contain_text("Menu")


def test_a_recording_from_the_desktop_ends_the_same(context, visit, tmp_path):
    path = tmp_path / "pounce.picofair"
    with VirtualBoard("ws2812-16x16") as board:
        recorder = Recorder(path)
        board.listener = recorder.hear
        board.start("chase", 3, {"start": [1, 0.5, 0.5]})
        while board.state["result"] is None:
            board.tap("thrust")
        recorder.close()
    with Replay(recording_file.read(path)) as replay:
        list(replay.pictures())
    tab = visit()
    tab["recording"].set_input_files(path)
    expect(tab["caption"]).to_contain_text("This is just as it was recorded")
    expect(tab["readout"]).to_contain_text(replay.result)
    tab.pick("recording", {"other.txt": path.read_bytes().replace(b" finish ", b" finish Not ")})
    expect(tab["caption"]).to_contain_text("This differs from what was recorded")
    tab.pick("recording", {"notes.txt": b"shopping\n"})
    expect(tab["notice"]).to_contain_text("notes.txt: this is not a recording")
    expect(tab["readout"]).to_contain_text("Menu")


def test_each_mode_fits_its_screen(visit):
    tab = visit()
    page = tab.page

    def examine():
        size = page.viewport_size
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        if size != PHONE:
            assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]

    tab.go("Check")
    tab.pick("submissions", {"a.py": (HANDED_IN / "lander.py").read_bytes(), "b.py": b"class Cat:"})
    expect(tab["feedback"]).to_contain_text("NOT OK")
    tab.go("Write")
    tab["new"].click()
    examine()
    page.get_by_role("button", name="chase", exact=True).click()
    tab["judge"].click()
    expect(tab["verdict"]).to_contain_text("NOT OK")
    for size in (page.viewport_size, PHONE):
        page.set_viewport_size(size)
        for mode in ("Write", "Check", "Play"):
            tab.go(mode)
            examine()
    for size in (PHONE, SIDEWAYS):
        page.set_viewport_size(size)
        for part in ("leds", "left", "thrust", "stage", "advice", "pause", "menu"):
            expect(tab[part]).to_be_in_viewport(ratio=0.99)
        expect(tab["advice"]).to_contain_text("Press left or right to choose")
        expect(tab["advice"]).to_have_css("font-size", "13px")


def test_the_keys_come_back_after_a_click_and_the_menu_takes_clicks(visit):
    tab = visit()
    tab.go("Play")
    expect(tab["console"]).to_be_focused()
    tab["about"].click()
    tab.press("Escape")
    expect(tab["console"]).to_be_focused()
    tab["panel"].click()
    tab.press("Escape", "ArrowRight")
    expect(tab["readout"]).to_contain_text("[dogs]")
    expect(tab["panel"]).to_have_value(USUAL)
    tab["items"].get_by_role("button", name="chase").click()
    expect(tab["readout"]).to_contain_text("[chase]")


def test_a_tap_while_paused_burns_nothing_later_and_mute_is_remembered(visit):
    tab = visit()
    tab.press("Space")
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +25"))
    tab.press("p", "Space", "Space", "Space", "p", "u")
    expect(tab["readout"]).to_contain_text(re.compile(r"Time +[2-9]"))
    expect(tab["readout"]).to_contain_text(re.compile(r"Fuel +25"))
    tab.page.reload()
    expect(tab["mute"]).to_have_attribute("aria-pressed", "true")
    lit = tab["mute"].evaluate("(it) => getComputedStyle(it).color")
    tab.tap("mute")
    expect(tab["mute"]).not_to_have_css("color", lit)


@pytest.mark.parametrize("size", [CHROMEBOOK, PHONE, SIDEWAYS], ids=["wide", "phone", "sideways"])
def test_no_control_moves_from_under_a_finger(visit, size):
    tab = visit()
    tab.page.set_viewport_size(size)

    def places():
        return {name: tab[name].bounding_box() for name in ("pause", "step", "slow", "menu")}

    before = places()
    tab.press("Space")
    expect(tab["record"]).to_be_visible()
    assert places() == before
    tab.tap("step")
    expect(tab["timeline"]).to_be_visible()
    expect(tab["console"]).not_to_have_attribute("aria-busy", "true")
    assert places() == before
