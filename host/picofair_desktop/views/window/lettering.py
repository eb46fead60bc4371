"""Measuring, wrapping and rendering text. It may come off a wire, so it may be anything."""

from bisect import bisect_right
from functools import cache, lru_cache

import pygame
from pygame import freetype

from picofair_desktop.views.window.colours import Colour

_LONGEST = 400  # characters: more than any line has room for
_MEASURED_AT = 100


def width(text: str, size: float) -> float:
    return _font().get_rect(_printable(text), size=_MEASURED_AT).width * size / _MEASURED_AT


@lru_cache(256)
def shorten(text: str, size: float, room: float) -> str:
    if width(text, size) <= room:
        return text
    return text[: _fitting(text, size, room - width("…", size))] + "…"


@lru_cache(256)
def wrap(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    """At most so many lines, broken at spaces where there are any."""
    lines: list[str] = []
    while len(lines) < most - 1 and width(text, size) > room:
        end = max(_fitting(text, size, room), 1)
        space = text.rfind(" ", end // 2, end + 1)
        end = space if space > 0 else end
        lines.append(text[:end])
        text = text[end:].lstrip()
    return (*lines, shorten(text, size, room))


@lru_cache(512)
def render(text: str, pixels: float, colour: Colour) -> pygame.Surface:
    """Small text is drawn large and shrunk, as hinting would space its letters unevenly."""
    size = max(pixels, 60)
    large, _ = _font().render(_printable(text), colour, (*colour, 0), size=size)
    return pygame.transform.smoothscale_by(large, pixels / size) if large.get_width() else large


def _fitting(text: str, size: float, room: float) -> int:
    """How many of the first characters fit."""
    ends = range(1, min(len(text), _LONGEST) + 1)
    return bisect_right(ends, room, key=lambda end: width(text[:end], size))


def _printable(text: str) -> str:
    return "".join(it if it.isprintable() else " " for it in text[:_LONGEST])


@cache
def _font() -> freetype.Font:
    """The one that comes with pygame. `pygame.font` would kern its figures unevenly."""
    freetype.init()
    font = freetype.Font(None)
    font.pad = True  # so that every line is as tall as the next
    return font
