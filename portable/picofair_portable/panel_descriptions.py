"""What each panel looks like, for someone who has one in their hand but does not know its name."""

from __future__ import annotations

from picofair import panels

_WORDS = {
    "max7219": "{} by {} round LEDs of one colour, with five pins",
    "ws2812": "{} by {} square LEDs in full colour (NeoPixel)",
    "ht16k33": "{} by {} LEDs of one colour, on a backpack with four pins",
    "ssd1306": "a small OLED of {} by {} dots, under an inch across",
    "sh1106": "a larger OLED of {} by {} dots, 1.3 inches across",
}


def describe(kind: str) -> str:
    return _WORDS[panels.chip(kind).name].format(*panels.shape(kind))
