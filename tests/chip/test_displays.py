"""Each driver on the emulated RP2040, with every bit taking its time on the wire."""

import random

import pytest

from picofair import panels
from picofair_desktop import VirtualBoard
from picofair_portable.emulator.leds import Ws2812Strip
from rigs.chip_board import ChipBoard, flashed_chip

pytestmark = pytest.mark.chip

# Every pixel changes in every frame, and a press turns a pin over.
FLICKER = b"""
from machine import Pin
from picofair import Game

heard = Pin(2, Pin.OUT)

class Flicker(Game):
    def press(self, button):
        heard.toggle()

    def draw(self, screen):
        screen.box(0, 0, 32, 8, self.frame & 1)
"""


def running(files=None, **changes):
    board = ChipBoard(flashed_chip(files, **changes), **changes)
    board.wait_for(lambda: board.connected, 5)
    return board


def noise(kind, seed):
    width, height = panels.size(kind)
    return "".join(random.Random(seed).choices("00001234567", k=width * height))


def face_of(kind, colours):
    with VirtualBoard(kind) as board:
        board.ask("show", colours)
        return board.circuit.face()


@pytest.mark.parametrize(
    "kind",
    [
        *("ws2812-16x10", "ws2812-32x32", "ht16k33-8x8", "ht16k33-16x8"),
        *("ssd1306-128x64", "ssd1306-128x32", "sh1106-128x64"),
    ],
)
def test_the_chip_lights_what_the_emulator_does(kind):
    board = running(panel=kind)
    for seed in range(2):
        board.ask("show", noise(kind, seed))
        board.wait(0.1)
        assert board.circuit.face() == face_of(kind, noise(kind, seed))
        # Not by colour: to keep within its current, a large panel lights fewer dies.
        assert board.leds.lit() == board.picture.lit() and board.error is None


def test_a_ws2812_panel_is_sent_its_colours_in_the_order_that_is_set():
    board = running(panel="ws2812-8x8", colour_order="rgb")
    board.ask("show", "124".ljust(64, "0"))
    board.wait(0.1)
    assert board.leds.pixels[:3] == bytes((1, 2, 4))
    board.circuit.leds.order = "grb"
    assert board.leds.pixels[:3] == bytes((2, 1, 4))


def test_an_unplugged_panel_is_named_and_picked_up_at_another_address():
    kind = "ssd1306-128x64"
    board = running(panel=kind, sda_pin=18, scl_pin=19)
    board.ask("show", noise(kind, 1))
    board.chip.plug_i2c(0x3C, False)
    board.wait_for(lambda: board.error, 0.2)
    assert "SDA goes to GP18 and SCL to GP19" in board.error
    board.circuit.connect(board.circuit.wiring)
    board.circuit.leds.address = 0x3D
    board.chip.plug_i2c(0x3D)
    board.wait(1)
    assert (board.circuit.face(), board.error) == (face_of(kind, noise(kind, 1)), None)


def test_buttons_that_bounce_through_a_message_do_not_lose_the_panel():
    board = running({"/picofair_games/flicker.py": FLICKER}, panel="ssd1306-128x64")
    board.start("flicker")
    heard = []
    board.listener = heard.append
    for _ in range(4):
        for edge in range(220):  # faster than their interrupts can be served, for 11 ms
            board.switch("thrust", edge % 2 == 0, 1 + 50 * edge)
        board.wait(0.06)
    assert "press" in [event[0] for event in heard]
    assert [event for event in heard if event[0] == "error"] == []


def press_waits_ms(board, presses):
    """From the contacts closing to the game's `press`."""
    chance, heard, waits = random.Random(1), [], []
    board.chip.on_pin(lambda _state: heard.append(board.chip.now_us), 2)
    for _ in range(presses):
        heard.clear()
        after_us = chance.uniform(1, 17_000)
        pressed = board.chip.now_us + after_us
        board.switch("thrust", True, after_us)
        board.switch("thrust", False, after_us + 15_000)
        board.wait(0.065)
        (at,) = heard
        waits.append((at - pressed) / 1000)
    return sorted(waits)


def test_a_press_waits_for_one_piece_of_a_slow_picture_at_most():
    board = running({"/picofair_games/flicker.py": FLICKER}, panel="sh1106-128x64")
    board.start("flicker")
    board.mirroring = False
    sent = []
    board.chip.on_i2c(lambda _address, data, _acknowledged: sent.append(len(data) + 1))
    began = board.chip.now_us
    waits = press_waits_ms(board, 40)
    print(f"median {waits[20]:.2f} ms, worst {waits[-1]:.2f} ms")
    assert sum(sent) * 9 / 0.4 > 0.5 * (board.chip.now_us - began)  # the bus was mostly busy
    assert waits[-1] < 2.5  # of the chip's time: the whole picture takes 15 on the wire


def test_a_ws2812_panel_on_a_new_board_is_never_sent_a_whole_colour():
    board = ChipBoard(flashed_chip())
    strip, last_us, colours = Ws2812Strip(16, 16), [0], []
    strip.receive = colours.append

    def overhear(data):
        """The wire is low between messages, for as long as the chip really left it."""
        low_us = board.chip.now_us - last_us[0] - 2 * len(data)
        strip.overhear(bytes(min(max(int(low_us / 2), 1), 200)) + data, 250, 0)
        last_us[0] = board.chip.now_us

    board.chip.on_spi(overhear)
    board.wait_for(lambda: board.connected, 5)
    for pattern in ("01" * 128, noise("max7219-32x8", 1)):
        board.ask("show", pattern)
        board.wait(0.5)
        assert board.leds == board.picture
    board.start("dogs", demo=True)
    board.wait(1)
    assert not any(strip.levels) and colours == []


def test_a_zip96_s_pins_are_left_alone_until_it_is_named():
    buttons = (1, 2, 12, 13, 14, 15)
    board, held = ChipBoard(flashed_chip(), kit="zip96"), set()
    for gpio in buttons:
        board.chip.on_pin(held.add, gpio)
    board.wait_for(lambda: board.connected, 5)
    board.configure(kit="zip96")
    board.ask("beep")
    board.wait(0.1)
    assert board.leds == board.picture and board.leds.lit()
    assert not held & {"Low", "High"}
    assert {board.chip.pin(gpio) for gpio in buttons} == {"InputPullDown"}
