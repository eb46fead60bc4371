"""Scripts on the emulated RP2040: run, mirrored, left, and recorded."""

import contextlib

import pytest

from picofair_desktop import cli
from picofair_desktop.boards.recorder import Recorder
from picofair_portable.stage import readout
from rigs.chip_board import ChipBoard, flashed_chip

pytestmark = pytest.mark.chip

FIRST = """\
from picofair import *

name = input("Name? ")
scroll("Hi " + name)
x = 0
while True:
    screen.fill(OFF)
    screen.pixel(x, 3, GREEN)
    sleep(0.1)
    if pressed(RIGHT):
        x += 1
"""
STUBBORN = {
    "waits": "while True:\n    sleep(5)\n",
    "busy": "while True:\n    pass\n",
    "catches": "while True:\n    try:\n        sleep(0.1)\n    except:\n        pass\n",
    "both": "n = 0\nwhile True:\n    try:\n        n += 1\n    except:\n        pass\n",
}
TUTORIAL = """\
from machine import Pin, SPI, Timer
import time
spi = SPI(0, 1000000, sck=Pin(18), mosi=Pin(19))
cs = Pin(17, Pin.OUT, value=1)
def send(register, value):
    cs(0); spi.write(bytes((register, value)) * 4); cs(1)
send(12, 1)
send(1, 255)
lamp = Pin(2, Pin.OUT)
timer = Timer(period=20, callback=lambda timer: lamp.toggle())
time.sleep(100)
"""


@contextlib.contextmanager
def board_with(scripts, **settings):
    files = {f"/picofair_games/{name}.py": text.encode() for name, text in scripts.items()}
    board = ChipBoard(flashed_chip(files, **settings), **settings)
    board.echoes = False
    try:
        board.wait_for(lambda: board.connected, 5)
        yield board
    finally:
        board.chip.close()


def lit(picture):
    return [divmod(at, picture.width)[::-1] for at, colour in enumerate(picture.pixels) if colour]


def tap(board, button):
    board.switch(button, True)
    board.switch(button, False, 30_000)
    board.wait(0.06)


def leave(board):
    """Hold LEFT and RIGHT. A restart would lose the menu's place."""
    name = board.state["game"]
    events = []
    listener, board.listener = board.listener, events.append
    board.switch("left", True)
    board.switch("right", True)
    board.wait_for(lambda: board.state["game"] == "menu", 2)
    board.switch("left", False)
    board.switch("right", False)
    board.wait(0.1)
    board.listener = listener
    assert [event[3] for event in events if event[0] == "start"] == [{"at": name}]
    assert board.error is None and lit(board.leds)


def test_a_first_script_takes_its_name_from_the_mirror_and_its_recording_replays(tmp_path):
    (tmp_path / "first.py").write_text(FIRST)
    recorder, printed = Recorder(tmp_path / "first.txt"), []

    def hear(event):
        recorder.hear(event)
        printed.extend(event[-1:] if event[0] == "print" else [])

    with board_with({"first": FIRST}) as board:
        assert "first" in board.state["items"]
        board.listener = hear
        board.start("first")
        board.wait_for(lambda: readout.prompt(board.state) == "Name?", 1)
        board.type("Al")
        board.wait(1)
        assert len(lit(board.leds)) > 10
        board.wait_for(lambda: lit(board.leds) == [(0, 3)], 3)
        for _ in range(8):
            tap(board, "right")
            board.wait(0.11)
        assert lit(board.leds) == lit(board.picture) == [(8, 3)]
        assert "".join(printed) == "Name? Al\n"
        recorder.close()
        board.listener = None
        leave(board)
    assert cli.main(["replay", str(recorder.saved[0]), "--game", str(tmp_path / "first.py")]) == 0


def test_the_usual_buttons_leave_any_script_with_no_restart():
    start = "from picofair import *\nscreen.pixel(1, 1)\n"
    with board_with({name: start + text for name, text in STUBBORN.items()}) as board:
        for name in STUBBORN:
            board.start(name)
            board.wait_for(lambda: lit(board.leds) == [(1, 1)], 1)
            leave(board)


def test_a_busy_script_is_never_called_stuck():
    with board_with({"busy": STUBBORN["busy"]}) as board:
        board.start("busy")
        board.wait(6.2)
        assert (board.state["game"], board.error) == ("busy", None)
        assert board.frame == pytest.approx(6.2 * 60, abs=10)


def test_a_script_ends_with_its_picture_or_its_line_and_leaves_no_names_behind():
    scripts = {
        "ends": "import time\nfrom picofair import *\nif __name__ == '__main__':\n"
        "    screen.pixel(2, 2)\ntime.sleep_ms(50)\nscreen.pixel(3, 3)\n",
        "fails": "from picofair import *\nsleep(0.05)\n1 / 0\n",
        "game": "import picofair, time\nclass Mine(picofair.Game):\n    def start(self):\n"
        "        self.state['left'] = [hasattr(picofair, 'sleep'), 'sleep' in picofair.__all__,\n"
        "            hasattr(time, 'install'), type(input) is not type(print)]\n",
    }
    with board_with(scripts) as board:
        board.start("ends")
        board.wait(2.4)
        assert (board.state["result"], lit(board.leds)) == ("Done", [(2, 2), (3, 3)])
        board.start("fails")
        board.wait(0.3)
        assert board.state["result"] == "ZeroDivisionError in line 3"
        board.start("game")
        board.wait(0.1)
        assert board.state["left"] == [False] * 4


def test_ctrl_c_reaches_the_prompt_through_a_script_that_catches_it():
    with board_with({"mine": "from picofair import *\n" + STUBBORN["catches"]}) as board:
        board.start("mine")
        board.wait(0.2)
        board.mirroring = False
        board.chip.send(b"\x03")
        board.wait_for(lambda: board.output.endswith(b">>> "), 2)


def test_a_tutorials_program_has_the_parts_until_it_is_left():
    with board_with({"tutorial": TUTORIAL}) as board:
        board.start("tutorial")
        board.wait(0.5)
        assert len(lit(board.leds)) == 32 and len({y for _, y in lit(board.leds)}) == 1
        changes = []
        board.chip.on_pin(changes.append, 2)
        board.wait(0.1)
        assert len(changes) >= 4
        leave(board)
        changes.clear()
        tap(board, "right")
        board.wait(0.3)
        assert lit(board.leds) == lit(board.picture) and not changes
        assert b"Traceback" not in board.output


def test_a_neopixel_program_is_not_left_because_of_its_own_pins():
    text = (
        "import machine, neopixel\n"
        "outputs = [machine.Pin(gpio, machine.Pin.OUT, value=0) for gpio in (13, 14)]\n"
        "strip = neopixel.NeoPixel(machine.Pin(19), 64)\nstrip[0] = 50, 0, 0\nstrip.write()\n"
    )
    pio = "import rp2\n@rp2.asm_pio()\ndef idle():\n    nop()\n"
    pio += "rp2.StateMachine(0, idle).active(1)\n1 / 0\n"
    with board_with({"strip": text, "pio": pio}, panel="ws2812-8x8") as board:
        board.start("strip")
        board.wait(0.9)
        assert (board.state["game"], len(lit(board.leds))) == ("strip", 1)
        board.start("pio")
        board.wait_for(lambda: board.state["result"] == "ZeroDivisionError in line 6", 1)
        board.start("menu")
        board.wait(0.3)
        assert lit(board.leds) == lit(board.picture) != []


def test_a_knob_is_read_and_music_is_heard():
    text = "from picofair import *\nmusic('A4:5000')\nprint(knob())\nsleep(9)\n"
    with board_with({"mine": text}, knob_pin=26) as board:
        board.start("mine")
        board.wait(0.3)
        assert board.printed == ["0"]  # the emulated ADC's pins are at 0 V
        assert board.tone == pytest.approx(440, abs=1)
