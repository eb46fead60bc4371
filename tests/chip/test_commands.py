"""`serve --chip`, `play --chip`, and trying a game on the chip."""

import contextlib
import subprocess
import sys

import pytest

from picofair import settings
from picofair_desktop import PicofairError, SerialBoard
from picofair_desktop.chip import board as chip_board
from picofair_desktop.chip.pico import micropython
from picofair_desktop.chip.trial import try_on_chip
from picofair_desktop.cli import main
from rigs.chip import image
from rigs.link_ports import running

pytestmark = pytest.mark.chip

GAME = """\
import machine
from picofair import Game
class Mine(Game):
    def press(self, button):
        {}
    def draw(self, screen):
        screen.pixel(3, 2)
"""


def game(body):
    return {"/picofair_games/mine.py": GAME.format(body).encode()}


@contextlib.contextmanager
def served():
    with running("serve", "--chip", "--firmware", str(image())) as serve:
        yield serve.stdout.readline().strip()
        serve.kill()  # with no chance to tidy up


def mpremote(url, code):
    command = [sys.executable, "-m", "mpremote", "connect", url, "exec", code]
    return subprocess.check_output(command, text=True).strip()


def test_a_served_chip_starts_blank_and_keeps_its_flash(capsys, monkeypatch):
    monkeypatch.setattr(SerialBoard, "timeout", 60)  # a busy computer is slow to start the chip
    dice = "import random; print(random.getrandbits(30))"
    with served() as url:
        assert mpremote(url, "import os; print(os.listdir())") == "[]"
        first = mpremote(url, dice)
        assert main(["serve", "--chip", "--firmware", str(image())]) == 1
        assert "being served already" in capsys.readouterr().err
        assert main(["flash", "--port", url]) == 0
        assert main(["config", "--port", url, "brightness=9"]) == 0
    with served() as url:
        with SerialBoard(url) as board:
            assert (board.state["game"], board.settings["brightness"]) == ("menu", 9)
        assert mpremote(url, dice) != first


def test_play_runs_a_game_that_needs_machine(tmp_path, capsys):
    path = tmp_path / "mine.py"
    path.write_text(GAME.format("pass") + "print(machine.freq(), 0.1 + 0.2 == 0.3)\n")
    assert main(["play", "--chip", "--firmware", str(image()), str(path)]) == 0
    shown = capsys.readouterr().out
    assert "125000000 True\n" in shown and "\n...#...." in shown


@pytest.mark.parametrize("wiring", [{}, {"panel": "ws2812-8x8", "pressed": "high"}])
def test_buttons_tones_and_printing_cross_the_wires(wiring):
    files = game("print('#', button); self.beep([(880, 500)])")
    with chip_board.booted(micropython(image()), files, settings.read(wiring)) as board:
        board.start("mine")
        assert board.tone == 0
        for button in ("left", "left", "up"):  # with no time between them; and up has no pin
            board.press(button)
            board.release(button)
        board.wait(0.1)
        assert sorted(board.printed) == ["# left", "# left", "# up"]
        assert (board.tone, board.notice, board.error) == (880, None, None)
        assert [at for at, lit in enumerate(board.picture.pixels) if lit] == [
            2 * board.picture.width + 3
        ]
        board.longest_wait = 0
        for _ in range(500):
            board.wait(0.01)
        assert board.notice == "This computer cannot keep up: the chip runs at 10% of its speed"


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (game("machine.Pin(2, machine.Pin.OUT).toggle()"), None),
        (game("machine.Pin(99)"), "line 5, in press\nValueError: invalid pin"),
        (game("machine.I2C(1).writeto(oops)"), "line 5, in press\nNameError"),
        ({"/picofair_games/mine.py": b"import machine\n"}, "one class that is a Game"),
        pytest.param(game("while True: pass"), "stuck in a loop", marks=pytest.mark.soak),
    ],
    ids=["sound", "wrong pin", "slip", "no game", "stuck"],
)
def test_a_trial_gives_the_fault_and_its_line(files, fault):
    error = try_on_chip(files, "mine", image())
    assert error is None if fault is None else fault in error
    assert "picofair_pico" not in (error or "")


def test_a_game_is_not_blamed_for_a_part_that_the_chip_lacks():
    with pytest.raises(PicofairError, match=r"it uses I2C.*OSError"):
        try_on_chip(game("machine.I2C(1).readfrom(0x68, 1)"), "mine", image())
