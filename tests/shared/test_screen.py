"""Drawing: the calls themselves, and text of any length."""

import random
import tracemalloc
from types import SimpleNamespace

import pytest

from picofair import BLUE, GREEN, OFF, RED, WHITE, Screen, Sprite, font
from picofair.accents import plain

CALLS = {
    "fill": (),
    "pixel": (1, 2),
    "line": (0, 0, 7, 3),
    "box": (1, 1, 3, 2),
    "sprite": (Sprite("#.#"), 2, 2),
    "number": (-7, 7, 0),
    "text": ("Hi", 0, 0),
}


def rows_of(text):
    glyphs = [font.glyph(code).split() for code in plain(text or " ")]
    return [b".".join(row).decode() for row in zip(*glyphs, strict=True)]


def drawn(screen, call, *arguments, **named):
    screen.redraw(SimpleNamespace(draw=lambda it: getattr(it, call)(*arguments, **named)))
    return bytes(screen.pixels)


@pytest.mark.parametrize("call", CALLS)
def test_colour_has_two_spellings_and_is_white_at_first(call):
    screen, arguments = Screen(8, 8), CALLS[call]
    white, green = drawn(screen, call, *arguments), drawn(screen, call, *arguments, GREEN)
    assert (max(white), white.replace(bytes([WHITE]), bytes([GREEN]))) == (WHITE, green)
    assert drawn(screen, call, *arguments, colour=GREEN) == green
    assert drawn(screen, call, *arguments, color=GREEN) == green
    assert drawn(screen, call, *arguments, color=OFF) == bytes(64)


def test_a_pixel_reads_back_what_was_drawn_last():
    screen = Screen(8, 8)
    screen.fill(BLUE)
    screen.line(7, 7, 0, 0, RED)
    read = [screen.get_pixel(*at) for at in ((0, 0), (3, 3), (7, 7), (3, 4), (-1, 0), (0, 8))]
    assert read == [RED, RED, RED, BLUE, OFF, OFF]


@pytest.mark.parametrize("width", [8, 32])
def test_text_rolls_as_one_long_sprite_would(width):
    chance, screen = random.Random(width), Screen(width, 8)
    for _ in range(150):
        letters = chance.choice(["!. ", "Mw", "aN1,éßŁ€😀#\n -"])
        text = "".join(chance.choices(letters, k=chance.choice([1, 7, 16, 17, 34, 35, 50, 200])))
        sprite, left = Sprite(*rows_of(text)), chance.choice([0, 0, 8, -40, -300, 45])
        start = chance.choice([0, 3 * sprite.width, chance.randrange(9999)])
        for scroll in [*range(start, start + 150, 7), chance.randrange(9999), 0]:
            x = left
            if x + sprite.width > width and scroll > 30:
                x = width - (width - x + (scroll - 30) // 3) % (width + sprite.width)
            expected = drawn(Screen(width, 8), "sprite", sprite, x, 1)
            assert drawn(screen, "text", text, left, 1, scroll=scroll) == expected


def test_a_frame_reads_few_letters_however_long_the_text(monkeypatch):
    read = []

    class Widths(bytearray):
        def __getitem__(self, code):
            read[-1] += 1
            return super().__getitem__(code)

    monkeypatch.setattr(font, "WIDTHS", Widths(font.WIDTHS))
    screen, text = Screen(32, 8), "Roll up! " * 70
    for scroll in range(0, 15_000, 2):  # twice round
        read.append(0)
        drawn(screen, "text", text, 0, 0, scroll=scroll)
    assert 0 < max(read) < 150


def test_texts_that_are_no_longer_drawn_are_let_go():
    screen = Screen(32, 8)
    tracemalloc.start()
    try:
        for score in range(30):
            drawn(screen, "text", f"{score:<1000000}", 0, 0)
        assert tracemalloc.get_traced_memory()[0] < 2_500_000
    finally:
        tracemalloc.stop()


@pytest.mark.chip
def test_the_chip_rolls_ten_thousand_letters():
    from rigs.chip_board import ChipBoard, flashed_chip

    source = b"""
from picofair import Game
class Long(Game):
    def start(self):
        self.words = "Roll up! " * 1111
    def draw(self, screen):
        screen.text(self.words, 0, 1, scroll=self.frame)
        self.state["frame"] = self.frame
"""
    chip = ChipBoard(flashed_chip({"/picofair_games/long.py": source}))
    chip.wait(1.5)
    chip.start("long", 1)
    chip.wait(4)
    frame, screen = chip.state["frame"], Screen(32, 8)
    assert (chip.error, frame > 230) == (None, True)
    near = range(frame - 3, frame + 4)
    pictures = [drawn(screen, "text", "Roll up! " * 99, 0, 1, RED, scroll) for scroll in near]
    assert chip.leds.pixels in pictures


def test_every_letter_of_the_sheet_is_found_and_any_other_is_a_question_mark():
    sheet = {line[0]: line[2:].split() for line in font._SHEET.split(b"\n")[1:-1]}
    for code in range(128):
        assert font.glyph(code).split() == sheet.get(code, sheet[ord("?")])
