"""`picofair flash` on the real MicroPython image, in an emulated RP2040."""

import time

import pytest

from picofair_desktop import cli
from picofair_desktop.flashing import bundle, install, uf2
from picofair_desktop.flashing.picos import PICOS
from rigs.chip import Chip, image

pytestmark = pytest.mark.chip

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
    assert uf2.read(image()).pico == PICOS["pico"]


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
    ours = {"/lib/picofair/a.mpy": b"a", "/main.py": b"# ours"}
    monkeypatch.setattr(bundle, "build", lambda: ours)
    real = install.install

    def dawdle(*args):  # for longer than the watchdog would allow
        chip.run(2500)
        real(*args)

    monkeypatch.setattr(install, "install", dawdle)
    chip = Chip(image(), files={"/main.py": ENDLESS[main]})
    chip.run(100)
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    assert chip.files() == ours | {"/main_old1.py": ENDLESS[main]}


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
        assert "run the same command" in capsys.readouterr().err
        assert cli.main(["flash", "--port", url]) == 0
    assert chip.files() == files
    assert lights_up(chip)
