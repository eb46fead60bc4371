"""The drivers, judged by the registers and levels that they leave in the chips."""

import itertools
import random

import pytest

from picofair import GREEN, WHITE, YELLOW, panels
from picofair_desktop import PicofairError, Picture, VirtualBoard
from picofair_portable.emulator.leds import Ws2812Strip
from rigs.kinds import one_of_each_chip

KINDS = [*panels.KINDS, "ws2812-9x11"]
ON_I2C = [kind for kind in KINDS if panels.chip(kind).bus == panels.I2C]
IN_COLOUR = [kind for kind in KINDS if not panels.chip(kind).light]

# For a module with its input on the right: the digit and the bit that light (x, y).
WIRINGS = {
    "fc16": lambda x, y: (y, 7 - x),
    "parola": lambda x, y: (y, x),
    "icstation": lambda x, y: (7 - y, x),
    "generic": lambda x, y: (7 - x, 7 - y),
}


def show(board, colours):
    board.wait(0.01)
    board.ask("show", colours)
    board.wait(0.01)


def show_one(board, x, y, colour="1"):
    width, height = panels.size(board.settings["panel"])
    show(board, ("0" * (y * width + x) + colour).ljust(width * height, "0"))


@pytest.mark.parametrize("corner", ["top-right", "top-left"])
@pytest.mark.parametrize("module", WIRINGS)
def test_each_module_wiring_and_chain_order(module, corner):
    with VirtualBoard() as board:
        board.configure(mapping=f"{corner},rows,straight,{module}")
        for x, y in [(0, 0), (1, 0), (10, 3), (21, 6), (31, 7)]:
            show_one(board, x, y)
            expected = [bytearray(8) for _ in range(4)]
            digit, bit = WIRINGS[module](x % 8, y)
            expected[3 - x // 8 if corner == "top-right" else x // 8][digit] = 1 << bit
            assert [chip[1:9] for chip in board.circuit.leds.registers] == expected


@pytest.mark.parametrize(
    ("mapping", "led"),
    [
        ("top-left,rows,straight", 34),
        ("top-left,rows,snake", 61),
        ("top-left,columns,snake", 17),
        ("top-right,columns,snake", 238),
        ("bottom-left,rows,straight", 194),
        ("bottom-right,columns,straight", 238),
    ],
)
def test_a_ws2812_layout_sends_green_first(mapping, led):
    with VirtualBoard("ws2812-32x8") as board:
        board.configure(mapping=mapping)
        show_one(board, 2, 1, "2")
        assert [at for at, level in enumerate(board.circuit.leds.levels) if level] == [3 * led]


@pytest.mark.parametrize("order", panels.COLOUR_ORDERS)
def test_a_ws2812_sends_its_colours_in_the_order_that_is_set(order):
    with VirtualBoard("ws2812-8x8") as board:
        board.configure(colour_order=order)
        for letter, colour in zip("rgb", "124", strict=True):
            show_one(board, 0, 0, colour)
            lit = [at for at, level in enumerate(board.circuit.leds.levels) if level]
            assert (lit, board.picture.pixels[0]) == ([order.index(letter)], int(colour))


def test_the_wrong_colour_order_shows_the_wrong_colours():
    with VirtualBoard(wiring={"kit": "pico-rgb-led"}) as board:
        for order, seen in ({}, (1, 2, 4)), ({"colour_order": "grb"}, (2, 1, 4)):
            board.configure(kit="pico-rgb-led", **order)
            show(board, "124".ljust(64, "0"))
            assert tuple(board.picture.pixels[:3]) == seen


def test_a_kit_that_was_saved_with_no_colour_order_still_sends_green_first(tmp_path):
    saved = "version = 2\npanel = ws2812-16x10\ndin_pin = 6\nkit = pico-rgb-led\n"
    (tmp_path / "picofair-settings.txt").write_text(saved)
    for _ in range(2):
        with VirtualBoard(folder=tmp_path) as board:
            board.configure(brightness=5)
            show_one(board, 0, 0, "2")
            assert "colour_order" not in board.settings
            assert [at % 3 for at, level in enumerate(board.circuit.leds.levels) if level] == [0]


@pytest.mark.parametrize(
    "kind", one_of_each_chip([it for it in KINDS if panels.chip(it).appearance != "glass"])
)
def test_every_mapping_reaches_each_led_once(kind):
    columns, rows = panels.shape(kind)
    for words in itertools.product(*panels.chip(kind).words):
        leds = panels.leds(kind, ",".join(words), range(columns), range(rows))
        assert sorted(leds) == list(range(columns * rows))


@pytest.mark.parametrize(
    ("kind", "size", "place"),
    [
        ("ht16k33-16x8", (8, 8), (4, 0, 1)),
        ("ws2812-16x10", (8, 8), (4, 1, 1)),
        ("ws2812-9x11", (8, 8), (0, 1, 1)),
        ("ws2812-22x22", (16, 16), (3, 3, 1)),
        ("ws2812-32x32", (16, 16), (0, 0, 2)),
        ("ws2812-64x16", (32, 8), (0, 0, 2)),
        ("ssd1306-128x32", (32, 8), (0, 0, 4)),
        ("ssd1306-128x64", (32, 8), (0, 16, 4)),
        ("sh1106-128x64", (32, 8), (0, 16, 4)),
    ],
)
def test_a_picture_is_centred_and_enlarged_and_the_rest_is_dark(kind, size, place):
    (columns, rows), (width, height), (left, top, zoom) = panels.shape(kind), size, place
    chance, light = random.Random(1), panels.chip(kind).light
    with VirtualBoard(kind) as board:
        for _ in range(3):
            colours = [chance.choice([0, chance.randrange(8)]) for _ in range(width * height)]
            show(board, "".join(map(str, colours)))
            seen = bytes(it and (light or it) for it in colours)
            assert board.picture == Picture(width, height, seen)
            face = bytearray(columns * rows)
            for y, x in itertools.product(range(height * zoom), range(width * zoom)):
                face[(top + y) * columns + left + x] = seen[y // zoom * width + x // zoom]
            assert board.circuit.face() == face


@pytest.mark.parametrize(
    "kind",
    [
        *(f"ws2812-{it}" for it in ("7x8", "65x8", "33x32", "08x8", "x8", "8x8x8")),
        "ws2812",
        "ws2812-8x-8",
        "ws2812-8x\N{ARABIC-INDIC DIGIT EIGHT}",
        "max7219-24x8",
        "ssd1306-8x8",
    ],
)
def test_a_shape_past_the_limit_is_refused_with_the_limit(kind):
    with pytest.raises(PicofairError, match="sides from 8 to 64 and at most 1024 LEDs"):
        VirtualBoard(kind)


# Where Adafruit's boards have (x, y): a byte of the chip's memory, and a bit.
@pytest.mark.parametrize(
    ("kind", "mapping", "wiring"),
    [
        ("ht16k33-8x8", None, lambda x, y: (2 * y, (x + 7) % 8)),
        ("ht16k33-16x8", None, lambda x, y: (2 * y + x // 8, x % 8)),
        (
            "ht16k33-16x8",
            "top-left,rows,straight,generic-180,plain",
            lambda x, y: (2 * (x % 8) + x // 8, y),
        ),
    ],
    ids=["8x8 backpack", "16x8 backpack", "FeatherWing"],
)
def test_an_ht16k33_s_memory(kind, mapping, wiring):
    with VirtualBoard(kind) as board:
        board.configure(mapping=mapping or panels.usual_mapping(kind), brightness=11)
        for x, y in [(0, 0), (1, 0), (3, 6), (4, 2), (7, 7)]:
            show_one(board, x, y)
            expected = bytearray(16)
            byte, bit = wiring(x + panels.place(kind)[0], y)
            expected[byte] = 1 << bit
            assert (board.circuit.leds.memory, board.circuit.leds.dimming) == (expected, 11)


@pytest.mark.parametrize(
    ("kind", "first"),
    [
        ("ssd1306-128x32", 128 + 36),
        ("ssd1306-128x64", 3 * 128 + 36),
        ("sh1106-128x64", 3 * 132 + 38),
    ],
)
def test_an_oled_s_memory(kind, first):
    with VirtualBoard(kind) as board:
        board.configure(brightness=15)
        show_one(board, 9, 3)
        chip = board.circuit.leds
        margin = (chip.width - 128) // 2
        shown = range(chip.width * panels.shape(kind)[1] // 8)
        lit = {at: chip.memory[at] for at in shown if 0 <= at % chip.width - margin < 128}
        assert {at: it for at, it in lit.items() if it} == {first + x: 0xF0 for x in range(4)}
        assert chip.values[0x81] == 255


@pytest.mark.parametrize(
    ("real", "named", "shift"), [("ssd1306", "sh1106", 2), ("sh1106", "ssd1306", -2)]
)
def test_an_oled_that_is_taken_for_the_other_lights_two_dots_aside(real, named, shift):
    with VirtualBoard(wiring={"panel": f"{real}-128x64"}) as board:
        board.configure(panel=f"{named}-128x64")
        show_one(board, 9, 3)
        row = board.circuit.face()[28 * 128 : 29 * 128]
        assert [x for x in range(2, 126) if row[x]] == [36 + shift + x for x in range(4)]


@pytest.mark.parametrize("corner", panels.CORNERS)
def test_an_oled_may_be_turned_or_mirrored(corner):
    with VirtualBoard("sh1106-128x64", wiring={}) as board:
        board.configure(mapping=corner)
        show_one(board, 0, 0)
        assert board.picture.lit() == {(31 * ("right" in corner), 7 * ("bottom" in corner))}


@pytest.mark.parametrize("kind", one_of_each_chip(ON_I2C))
def test_an_unplugged_panel_is_named_and_picked_up_at_any_of_its_addresses(kind):
    with VirtualBoard(kind) as board:
        show_one(board, 1, 2)
        circuit, face = board.circuit, board.circuit.face()
        for address in (0x3D, 0x3C) if "128" in kind else range(0x77, 0x6F, -1):
            circuit.plugged = False
            board.wait(0.05)
            assert (
                f"{kind} panel does not answer" in board.error and "SDA goes to GP4" in board.error
            )
            circuit.connect(circuit.wiring)
            circuit.leds.address = address
            for _ in range(120):
                board.wait(0.01)
                assert circuit.face() in (face, bytes(len(face)))  # and never its junk
            assert (circuit.face(), board.error) == (face, None)


@pytest.mark.parametrize("kind", one_of_each_chip(ON_I2C))
def test_a_panel_that_loses_power_unnoticed_is_mended(kind):
    with VirtualBoard(kind) as board:
        show_one(board, 1, 2)
        face = board.circuit.face()
        board.circuit.connect(board.circuit.wiring)
        board.wait(1.2)
        assert board.circuit.face() == face


def test_a_game_plays_without_its_panel_and_a_fault_is_not_hidden():
    with VirtualBoard("ssd1306-128x64", wiring={"sda_pin": 8}) as board:
        board.wait(0.1)
        assert "does not answer" in board.error
        board.tap("thrust")
        board.wait(0.5)
        assert (board.state["game"], board.error) == ("lander", None)
        board.start("menu")
        board.wait(0.1)
        assert "does not answer" in board.error
        board._emulator.device.show_fault(ValueError("a bug"))
        board.start("menu")
        board.wait(0.1)
        assert "a bug" in board.error


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"sda_pin": 5, "scl_pin": 4}, "I2C cannot use sda_pin 5 with scl_pin 4"),
        ({"scl_pin": 7}, "I2C cannot use sda_pin 4 with scl_pin 7"),
        ({"up_pin": 5}, "GP5 is used twice"),
        ({"sda_pin": None}, "sda_pin must be a whole number"),
    ],
)
def test_pins_that_i2c_cannot_have(changes, complaint):
    with VirtualBoard("ht16k33-8x8") as board, pytest.raises(PicofairError, match=complaint):
        board.configure(**changes)


def test_new_settings_are_saved_only_once_they_are_used(tmp_path):
    with VirtualBoard(folder=tmp_path) as board:
        assert "sda_pin" not in board.configure(left_pin=4)
        assert "sda_pin" not in (tmp_path / "picofair-settings.txt").read_text()
        board.configure(panel="sh1106-128x64", sda_pin=18, scl_pin=19, up_pin=17)
    with VirtualBoard(folder=tmp_path) as board:
        assert [board.settings[key] for key in ("sda_pin", "scl_pin", "up_pin")] == [18, 19, 17]
        assert board.picture.lit()


def test_a_ws2812_takes_unrested_max7219_data_for_colours():
    strip = Ws2812Strip(8, 8)
    strip.overhear(b"\x0f" * 23 + bytes(150) + b"\x0f" * 23 + b"\0", 250, 0)
    assert not any(strip.levels)
    strip.overhear(b"\x0f\0", 250, 0)
    assert strip.levels[:6] == b"\xff\xff\xff\0\0\0"


def test_a_ws2812_panel_stays_dark_on_a_board_that_expects_a_max7219(monkeypatch):
    words = []  # even a dark one would show that 24 pulses had got through
    monkeypatch.setattr(Ws2812Strip, "receive", lambda _self, data: words.append(data))
    chance = random.Random(1)
    with VirtualBoard(wiring={"panel": "ws2812-16x16"}) as board:
        for game in ("menu", "lander", "dogs", "chase"):
            board.start(game, demo=game != "menu")
            board.wait(2)
        noise = ["".join(chance.choices("01", k=256)) for _ in range(30)]
        for colours in ["01" * 128, "10" * 128, "1" * 256, *noise]:
            show(board, colours)
        assert board.circuit.leds.milliamps() == 256
    assert words == []


def test_rows_with_the_most_pulses_still_arrive_whole():
    with VirtualBoard() as board:
        for colours in ("01" * 128, "10" * 128):
            show(board, colours)
            assert board.picture.pixels == bytes(map(int, colours))


@pytest.mark.parametrize("register", [*range(1, 13), 15])
def test_an_upset_max7219_recovers_within_a_second(register):
    with VirtualBoard() as board:
        for chip in board.circuit.leds.registers:
            healthy = bytes(chip)
            chip[register] ^= 0xFF
            board.wait(1)
            assert chip == healthy


@pytest.mark.parametrize("kind", one_of_each_chip(IN_COLOUR))
@pytest.mark.parametrize(("brightness", "limit"), [(0, 400), (8, 320), (15, 400)])
def test_a_ws2812_panel_stays_within_its_limit_and_still_lights(kind, brightness, limit):
    with VirtualBoard(kind) as board:
        board.configure(brightness=brightness, current_limit=limit)
        leds = len(board.picture.pixels)
        for lit, colour in itertools.product((1, 7, leds // 2, leds), "1234567"):
            show(board, (colour * lit).ljust(leds, "0"))
            assert board.circuit.leds.milliamps() <= limit
            assert not {1, 2} & set(board.circuit.leds.levels)
            assert len(board.picture.lit()) == lit


@pytest.mark.parametrize(
    ("limit", "white", "seen"),
    [(400, 204, WHITE), (400, 205, YELLOW), (437, 256, WHITE), (320, 256, GREEN)],
)
def test_a_picture_that_can_be_no_dimmer_gives_up_dies(limit, white, seen):
    with VirtualBoard("ws2812-16x16") as board:
        board.configure(current_limit=limit)
        show(board, ("7" * white).ljust(256, "0"))
        assert board.picture.pixels.count(seen) == white


def test_a_bigger_supply_may_be_used():
    with VirtualBoard("ws2812-8x8") as board:
        board.configure(brightness=15, current_limit=2000)
        show(board, "7" * 64)
        assert 1900 < board.circuit.leds.milliamps() <= 2000


def test_an_enlarged_picture_keeps_to_the_limit_or_is_at_its_dimmest():
    with VirtualBoard("ws2812-32x32") as board:
        board.configure(brightness=15, current_limit=3000)
        show(board, "7" * 256)
        assert 2700 < board.circuit.leds.milliamps() <= 3000
        for limit in (1265, 400):  # the least that it needs, and what an older file may hold
            board.configure(current_limit=limit)
            show(board, "7" * 256)
            assert len(board.picture.lit()) == 256
            assert board.circuit.leds.milliamps() == pytest.approx(1264.9, abs=0.1)
