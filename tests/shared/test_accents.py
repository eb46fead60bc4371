"""Accented letters show as their plain forms, wherever a program runs."""

import subprocess
import sys
import unicodedata

import pytest

from picofair import RED, Screen, font
from picofair.accents import plain
from picofair_desktop.boards.student import StudentBoard

NAMES = "Zoë Íñigo Łukasz Şule Weiß Ærø Đặng O\u2019Neill Rene\u0301e €"
PLAIN = "ZOE INIGO LUKASZ SULE WEISS AERO DANG O'NEILL RENEE ?"
PROGRAMS = {
    "script": "from picofair import *\nscroll(TEXT)\nprint('over')\nsleep(60)",
    "ending": "from picofair import Game\nclass Named(Game):\n"
    "    def draw(self, screen):\n        screen.text(TEXT, 0, 1)\n"
    "    def update(self):\n        self.finish(TEXT)",
}


def test_names_have_their_plain_forms_and_widths():
    assert plain(NAMES) == PLAIN.encode()
    lines = font.Line(NAMES), font.Line(PLAIN)
    for line in lines:
        line.seek(10_000)
    assert lines[0].width == lines[1].width == sum(font.WIDTHS[code] for code in PLAIN.encode()) - 1


def test_every_letter_of_latin_1_and_extended_a_has_a_plain_form():
    letters = [chr(code) for code in range(0xC0, 0x180) if chr(code).isalpha()]
    assert [letter for letter in letters if not plain(letter).isalpha()] == []


def test_a_plain_form_is_the_letter_that_unicode_gives_under_the_accents():
    for code in [*range(0xC0, 0x250), *range(0x1E00, 0x1F00)]:
        base = unicodedata.normalize("NFD", chr(code))[0]
        if base.isascii():
            assert plain(chr(code)) == base.upper().encode(), hex(code)


def test_ascii_does_not_load_the_table():
    code = "import sys, picofair; picofair.Screen(8, 8).text('Zoe', 0, 0); print(list(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "picofair.font" in loaded and "picofair.accents" not in loaded


@pytest.mark.parametrize("cpython", [False, True])
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_shows_them_as_it_would_the_plain_text(tmp_path, program, cpython):
    def seen(text):
        path = tmp_path / "named.py"
        path.write_text(PROGRAMS[program].replace("TEXT", f'"{text}"'), "utf-8")
        board, moments = StudentBoard(path, None, 0, cpython=cpython), []
        for _ in range(56):
            board.wait(0.25)
            moments.append((bytes(board.picture.pixels), list(board.printed), board.error))
        board.close()
        return moments

    moments = seen(NAMES)
    assert moments == seen(PLAIN)
    assert len({pixels for pixels, _, _ in moments}) > 30 and moments[-1][2] is None


@pytest.mark.chip
def test_the_chip_draws_and_scrolls_them():
    from rigs.chip_board import ChipBoard, flashed_chip

    def picture(x, y):
        screen = Screen(32, 8)
        screen.text(PLAIN, x, y, RED)
        return bytes(screen.pixels)

    files = {
        f"/picofair_games/{name}.py": code.replace("TEXT", f'"{NAMES}"').encode()
        for name, code in PROGRAMS.items()
    }
    chip = ChipBoard(flashed_chip(files))
    chip.wait(1.5)
    for name in PROGRAMS:
        chip.start(name, 1)
        chip.wait(4)
        assert chip.error is None and any(chip.leds.pixels)
        assert chip.leds.pixels in [picture(x, 1) for x in range(-100, 0)]
    chip.chip.close()
