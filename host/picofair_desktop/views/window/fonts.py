"""Measuring and rendering text. It may come off a wire, so it may be anything."""

from functools import cache, lru_cache

import pygame
from pygame import freetype

from picofair_portable.stage.colours import Colour

_MEASURED_AT = 100


@lru_cache(2048)
def width(text: str, size: float) -> float:
    return _font().get_rect(_printable(text), size=_MEASURED_AT).width * size / _MEASURED_AT


@lru_cache(512)
def render(text: str, pixels: float, colour: Colour) -> pygame.Surface:
    """Render text. Small text is drawn large and shrunk, as hinting would space it unevenly."""
    size = max(pixels, 60)
    large, _ = _font().render(_printable(text), colour, (*colour, 0), size=size)
    return pygame.transform.smoothscale_by(large, pixels / size) if large.get_width() else large


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


@cache
def _font() -> freetype.Font:
    """Load the font that comes with pygame. `pygame.font` would kern its figures unevenly."""
    freetype.init()
    font = freetype.Font(None)
    font.pad = True  # so that every line is as tall as the next
    return font
