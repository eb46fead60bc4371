import pygame
import pytest

from picofair_desktop.views.window.keys import latin_key


@pytest.mark.parametrize(("letter", "meant"), {"s": "s", "ы": "s", "ς": "s", "o": "o"}.items())
def test_a_letter_goes_by_its_place_only_in_another_alphabet(letter, meant):
    event = pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_S)
    assert latin_key(event) == ord(meant)
