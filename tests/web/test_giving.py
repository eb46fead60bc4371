"""A game that is given away as one page."""

import base64
import gzip
import io
import zipfile

import pytest
from playwright.sync_api import expect

from picofair_desktop.cli import main
from picofair_desktop.web import builder
from rigs.browser import PHONE, SIDEWAYS
from rigs.students import write

GAME = """# </script><script>alert(1)</script> <!-- {{script}} $& Zoë
from picofair import THRUST, Game
import art

class Mine(Game):
    def start(self):
        self.state["seen"] = f"{art.A} {open('level.txt').read()} best {self.best_score()}"
    def press(self, button):
        if button == THRUST:
            self.finish("Done", score=art.A)
        elif button == "up":
            __import__("j" + "s")
"""
BESIDE = {"art.py": "A = 7\n", "level.txt": "maze"}
NAME = "Zoë's $& {{wasm}}"


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    folder = tmp_path_factory.mktemp("giver")
    reads = "assert open('maps/one.bin', 'rb').read() == b'\\0\\xff\\r\\n'\n"
    files = {"maps/one.bin": b"\0\xff\r\n", "diary.txt": "private", "unused.py": "B = 1"}
    game = write(folder, {"pong.py": GAME + reads, **BESIDE, **files})
    flags = ["--panel", "ws2812-16x16", "--out", str(folder / "pong.html")]
    assert main(["web", "--game", str(game), *flags]) == 0
    return folder / "pong.html"


def test_the_commands_page_plays_by_touch_either_way_up_and_shows_its_source(visit, given):
    assert given.stat().st_size <= 3_000_000
    tab = visit("", given.as_uri())
    expect(tab["readout"]).to_contain_text("seen: 7 maze best 0")
    expect(tab["panel"]).to_have_value("ws2812-16x16")
    for size in (SIDEWAYS, {"width": PHONE["height"], "height": PHONE["width"]}, PHONE):
        tab.page.set_viewport_size(size)
        for part in ("leds", "left", "thrust", "status", "pause", "show-source"):
            expect(tab[part]).to_be_in_viewport(ratio=0.99)
        assert tab["leds"].bounding_box()["height"] > 0.3 * min(size.values())
    for part in ("stage", "meter", "step"):
        expect(tab[part]).to_be_hidden()
    tab.tap("thrust")
    expect(tab["readout"]).to_contain_text("Done")
    tab.tap("menu")
    expect(tab["readout"]).to_contain_text("seen: 7 maze best 7")
    tab.tap("thrust")
    expect(tab["readout"]).to_contain_text("Done")
    tab.tap("show-source")
    expect(tab["listing"]).to_contain_text(GAME)
    expect(tab["play-guest"]).to_be_in_viewport(ratio=0.99)
    with zipfile.ZipFile(io.BytesIO(tab.download("download-guest")[1])) as folder:
        held = {it: folder.read(it) for it in folder.namelist()}
    needed = ("pong.py", "art.py", "level.txt", "maps/one.bin")
    assert held == {f"pong/{it}": (given.parent / it).read_bytes() for it in needed}
    tab.tap("show-source")
    tab.tap("copy-guest")
    expect(tab["tabs"]).to_contain_text("maps/one.bin")
    assert builder.payload_of(tab.download("give")[1])["game"]["data"] == {
        "maps/one.bin": "00ff0d0a"
    }


def test_the_command_gives_no_broken_game_and_replaces_no_other(given, tmp_path, capsys):
    before = given.read_bytes()
    other = write(tmp_path, {"other.py": GAME, "level.txt": "", "art.py": "A = 1\nB = nothing\n"})
    for flags in ([], ["--game", str(other)]):
        assert main(["web", *flags, "--out", str(given)]) == 1
        assert "holds another game" in capsys.readouterr().err
    assert given.read_bytes() == before
    assert main(["web", "--game", str(other), "--out", str(tmp_path / "new.html")]) == 1
    assert "art.py, line 2" in capsys.readouterr().err
    assert not (tmp_path / "new.html").exists()


def test_a_given_game_is_a_sealed_guest_beside_yours_of_its_name(visit, page_file, tmp_path):
    home = write(tmp_path, {"picofair.html": page_file.read_bytes()})
    tab = visit("write", home.as_uri())
    tab.pick("open", {name: it.encode() for name, it in {f"{NAME}.py": GAME, **BESIDE}.items()})
    expect(tab["file"]).to_have_value(f"{NAME}.py")
    name, page = tab.download("give")
    assert name == f"{NAME}.html"
    assert builder.payload_of(page)["game"]["beside"] == BESIDE
    tab["tabs"].get_by_text("art.py").click()
    tab.write("A = nothing")
    tab["give"].click()
    expect(tab["fault"]).to_contain_text("No page was made. art.py, line 1")
    tab.write("A = 99")
    tab["run"].click()
    expect(tab["readout"]).to_contain_text("best 0")
    tab.press("Space")
    tab.page.wait_for_function("() => localStorage['picofair/board/picofair-scores.txt']")
    yours = tab.stored("")

    tab.page.close()
    home.write_bytes(page)  # at the same address, any browser gives it the same storage
    tab = visit("", home.as_uri())
    expect(tab["readout"]).to_contain_text("seen: 7 maze best 0")
    expect(tab.page).to_have_title(f"{NAME} · Picofair")
    tab.press("Space")
    tab.page.wait_for_function("() => /guests.*scores/.test(Object.keys(localStorage))")
    tab.page.reload()
    expect(tab["readout"]).to_contain_text("best 7")
    tab.press("ArrowUp")
    expect(tab["readout"]).to_contain_text("ImportError in line 12")
    tab["show-source"].click()
    tab["play-guest"].click()
    expect(tab["readout"]).to_contain_text("best 7")
    assert {key: it for key, it in tab.stored("").items() if "guests/" not in key} == yours

    tab["show-source"].click()
    tab["copy-guest"].click()
    expect(tab["editor"]).to_contain_text("alert(1)")
    files = tab.stored("")
    assert files[f"files/{NAME}_2.py/art.py"] == "A = 7\n"
    assert all(files[key] == it for key, it in yours.items() if key.startswith("files/"))


def test_a_game_that_no_pico_has_room_for_is_not_given_away(visit):
    tab = visit("write")
    tab.write(
        "from picofair import Game\n"
        "class Big(Game):\n"
        "    def start(self):\n"
        "        self.map = [[0] * 400 for _ in range(400)]\n"
    )
    tab["give"].click()
    expect(tab["fault"]).to_contain_text("No page was made. my_game.py, line 4: MemoryError")


def test_the_game_in_a_page_from_an_earlier_release_is_still_found():
    packed = base64.b64encode(gzip.compress(b'{"game": {"stem": "pong"}}'))
    page = b'<script id="cargo" type="text/plain">' + packed + b"</script>"
    assert builder.payload_of(page) == {"game": {"stem": "pong"}}
