"""Finds the panel's driver. Only the one in use is loaded."""

from picofair import RED, YELLOW, Screen, Sprite, panels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_pico.max7219 import Max7219
    from picofair_pico.ws2812 import Ws2812


def open_panel(settings: "dict[str, Any]") -> "Max7219 | Ws2812":
    if panels.is_max7219(settings["panel"]):
        from picofair_pico.max7219 import Max7219

        return Max7219(settings)
    from picofair_pico.ws2812 import Ws2812

    return Ws2812(settings)


def show_logo(settings: "dict[str, Any]") -> "Max7219 | Ws2812":
    """Put up a circus tent."""
    screen = Screen(*panels.size(settings["panel"]))
    tent = Sprite("...YY..", "...W...", "..#W#..", ".##W##.", "#W#W#W#", ".#W.W#.", ".#W.W#.")
    if screen.width == 32:
        screen.sprite(tent, 4, 0, RED)
        screen.text("fair", 13, 2, YELLOW)
    else:
        screen.sprite(tent, screen.width // 2 - 4, screen.height // 2 - 4, RED)
    panel = open_panel(settings)
    panel.show(screen.pixels)
    return panel
