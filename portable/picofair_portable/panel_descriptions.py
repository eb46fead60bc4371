"""What each panel looks like, for someone who has one in their hand but does not know its name."""

from __future__ import annotations

from picofair import panels
from picofair_portable.messages import message, show


def describe(kind: str) -> str:
    """Return a few words by which to recognise a kind of panel."""
    size = message("{across} by {down}", across=panels.shape(kind)[0], down=panels.shape(kind)[1])
    descriptions = {
        "max7219": message("{size} round LEDs of one colour, with five pins", size=size),
        "ws2812": message("{size} square LEDs in full colour (NeoPixel)", size=size),
        "ht16k33": message("{size} LEDs of one colour, on a backpack with four pins", size=size),
        "ssd1306": message("a small OLED of {size} dots, under an inch across", size=size),
        "sh1106": message("a larger OLED of {size} dots, 1.3 inches across", size=size),
    }
    return show(descriptions[panels.chip(kind).name])


def place(kind: str, width: int, height: int) -> tuple[int, int, int]:
    """Return a picture's left, top and zoom. A script that drives the panel itself fills it."""
    return (0, 0, 1) if (width, height) == panels.shape(kind) else panels.place(kind)
