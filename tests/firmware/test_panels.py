"""The drivers, judged by the registers and levels that they leave in the chips."""

import itertools

import pytest

from picofair import WHITE, panels
from picofair_desktop import VirtualBoard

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


@pytest.mark.parametrize("kind", panels.KINDS)
def test_every_mapping_reaches_each_pixel_once(kind):
    turns = [panels.TURNS, panels.MODULES] if panels.is_max7219(kind) else [panels.TURNS[:2]]
    width, height = panels.size(kind)
    for words in itertools.product(panels.CORNERS, panels.LINES, *turns):
        assert sorted(panels.table(kind, ",".join(words))) == list(range(width * height))


@pytest.mark.parametrize("register", [*range(1, 13), 15])
def test_an_upset_max7219_recovers_within_a_second(register):
    with VirtualBoard() as board:
        for chip in board.circuit.leds.registers:
            healthy = bytes(chip)
            chip[register] ^= 0xFF
            board.wait(1)
            assert chip == healthy


@pytest.mark.parametrize("kind", panels.KINDS[3:])
@pytest.mark.parametrize("brightness", [0, 8, 15])
def test_a_ws2812_panel_stays_within_usb_and_still_lights(kind, brightness):
    with VirtualBoard(kind) as board:
        board.configure(brightness=brightness)
        leds = len(board.picture.pixels)
        for white in (1, 7, leds // 2, leds):
            show(board, ("7" * white).ljust(leds, "0"))
            assert board.circuit.leds.milliamps() <= 400
            assert board.picture.pixels.count(WHITE) == white


def test_a_bigger_supply_may_be_used():
    with VirtualBoard("ws2812-8x8") as board:
        board.configure(brightness=15, current_limit=2000)
        show(board, "7" * 64)
        assert 1900 < board.circuit.leds.milliamps() <= 2000
