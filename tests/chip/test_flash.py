"""`picofair flash` and `picofair image` on the real MicroPython image, in an emulated RP2040."""

import dataclasses
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from picofair.games import GAMES
from picofair_desktop import cli
from picofair_desktop.flashing import bundle, install, remote, uf2
from picofair_desktop.flashing.picos import PICOS
from picofair_portable.installer import survey
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard, flashed_chip
from rigs.flash_rom import drag

pytestmark = pytest.mark.chip

DOT = Path(__file__).parents[2] / "examples/dot.py"
# MicroPython imports a file of one of these names in place of its own module.
HIDEABLE = (
    "array binascii collections errno hashlib heapq io json machine os platform random re rp2 "
    "select struct time"
)
ENDLESS = {
    "busy": b"while True: pass",
    "chatty": b"while True: print('>>> picofair:[')",
    "swallows Ctrl-C": b"""
import time
while True:
    try:
        time.sleep(1)
    except:
        pass
""",
    "watchdog": b"""
import machine
dog = machine.WDT(timeout=2000)
while True:
    dog.feed()
    machine.idle()
""",
}
CARD = b"""
import vfs
class Card:
    def mount(self, *_): pass
vfs.mount(Card(), "/sd")
"""


def lights_up(chip):
    """Whether the console, once started, goes on to draw something on the MAX7219s."""
    frames = []
    chip.on_spi(frames.append)
    for _ in range(30):
        chip.run(100)
        if any(1 <= frame[0] <= 8 and any(frame[1::2]) for frame in frames):
            return True
    return False


def test_the_image_is_known_for_what_it_is():
    firmware = uf2.read(image())
    assert firmware.pico in (PICOS["pico"], PICOS["pico-w"])
    assert (firmware.version >= (1, 23), firmware.holds_files) == (True, False)
    # With no board to go by, this is what the image itself declares.
    assert dataclasses.replace(firmware, pico=None).file_area == firmware.pico.file_area


@pytest.mark.parametrize("mpy_cross", [True, False], ids=["bytecode", "source"])
def test_one_file_dragged_onto_a_used_board_boots_to_the_menu(tmp_path, monkeypatch, mpy_cross):
    if not mpy_cross:
        monkeypatch.setitem(sys.modules, "mpy_cross", None)
    out = tmp_path / "class.uf2"
    flags = ["--board", uf2.read(image()).pico.name, "--firmware", image(), "--game", DOT]
    assert cli.main(["image", *map(str, flags), "brightness=9", "--out", str(out)]) == 0
    flash = bytearray(Chip(image(), files={"/boot.py": b"1 / 0"}).flash_image())
    assert drag(out.read_bytes(), flash, "RP2040")
    board = ChipBoard(Chip(out, flash=flash))
    board.wait_for(lambda: board.connected and board.state["game"] == "menu", 15)
    assert (board.settings["brightness"], board.error) == (9, None)
    assert "dot" in board.state["items"]
    assert any(board.leds.pixels)
    assert "/boot.py" not in board.chip.files()


def test_a_new_board_ends_up_playing_and_a_second_flash_sends_nothing(capsys):
    chip = Chip(image())
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    assert chip.files() == bundle.build()
    assert lights_up(chip)
    chip.power_cycle()
    assert lights_up(chip)
    before = chip.flash_image()
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    assert "already up to date" in capsys.readouterr().out
    assert chip.flash_image() == before


@pytest.mark.parametrize("main", ENDLESS)
def test_someones_endless_main_is_stopped_and_kept(main, monkeypatch):
    real = install.install

    def dawdle(*args):  # for longer than the watchdog would allow
        chip.run(2500)
        real(*args)

    monkeypatch.setattr(install, "install", dawdle)
    chip = flashed_chip({"/main.py": ENDLESS[main]})
    chip.run(100)
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    assert chip.files() == bundle.build() | {"/main_old1.py": ENDLESS[main]}


def test_the_same_command_mends_a_board_whose_cable_was_pulled(monkeypatch, capsys):
    files = bundle.build()
    games = {path: b"old" for path in files if "/games/" in path}
    chip = Chip(image(), files=files | games)
    real = install.install

    def pull_after_one_file(port, changes, _sent):
        real(port, changes, lambda *_: (time.sleep(0.5), chip.power_cycle()))

    with chip.serving() as url:
        with monkeypatch.context() as patch:
            patch.setattr(install, "install", pull_after_one_file)
            assert cli.main(["flash", "--port", url]) == 1
        assert "try once more" in capsys.readouterr().err
        assert cli.main(["flash", "--port", url]) == 0
    assert chip.files() == files
    assert lights_up(chip)


def test_a_boot_py_that_raises_is_named(capsys):
    with flashed_chip({"/boot.py": b"import wifi"}).serving() as url:
        assert cli.main(["flash", "--port", url]) == 1
    assert "/boot.py raised ImportError: no module named 'wifi'" in capsys.readouterr().err


@pytest.mark.parametrize("panel", ["max7219-32x8", "ws2812-8x8", "ssd1306-128x32"])
def test_old_files_named_like_micropythons_modules_do_no_harm(panel):
    theirs = {f"/{name}.py": b"1 / 0" for name in HIDEABLE.split()}
    theirs["/picofair_games/dot.py"] = b"import random\n" + DOT.read_bytes()
    chip = flashed_chip(theirs, panel=panel)
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    assert theirs.items() <= chip.files().items()
    board = ChipBoard(chip, panel=panel)
    board.wait_for(lambda: board.connected, 5)
    for game in [*dict(GAMES), "dot"]:
        board.start(game)
        board.wait(0.1)
        assert (board.state["game"], board.error) == (game, None)
    assert board.leds.lit()


def test_a_new_boot_py_that_never_ends_is_named_and_the_cure_works(tmp_path, monkeypatch, capsys):
    chip = flashed_chip()
    with chip.serving() as url:
        remote.perform(url, lambda board: board.interrupt())
        endless = "import time\nwhile True: time.sleep(1)"
        script = f"with open('boot.py', 'w') as file: file.write({endless!r})"
        remote.perform(url, lambda board: board.run(script))
        with monkeypatch.context() as patch:
            patch.setattr(survey, "BOOTING", 3)
            assert cli.main(["flash", "--port", url]) == 1
        message = capsys.readouterr().err
        assert "never ends (it is stuck at boot.py line 2)" in message
        cure = shlex.split(message.split("`")[1])
        subprocess.run([sys.executable, "-m", *cure], cwd=tmp_path, check=True)
        assert (tmp_path / "boot_old.py").read_text() == endless
        assert cli.main(["flash", "--port", url]) == 0


def test_a_mounted_card_is_no_obstacle():
    with flashed_chip({"/boot.py": CARD}).serving() as url:
        assert cli.main(["flash", "--port", url]) == 0


@pytest.mark.parametrize(("taken", "free_kb"), [(0, 193), (60_000, 133)])
def test_a_board_is_asked_how_much_memory_it_has_free(tmp_path, capsys, taken, free_kb):
    game = tmp_path / "big.py"
    game.write_text("import picofair\nkept = bytearray(200_000)\nclass A(picofair.Game): pass\n")
    chip = Chip(image(), files={"/boot.py": f"kept = bytearray({taken})".encode()})
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url, "--game", str(game)]) == 1
    reported = re.search(r"this board has (\d+) KB of memory free", capsys.readouterr().err)
    assert int(reported[1]) == pytest.approx(free_kb, abs=3)
    assert list(chip.files()) == ["/boot.py"]
