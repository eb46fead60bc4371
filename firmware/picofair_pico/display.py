"""Finds the panel's driver. Only the one in use is loaded."""

from picofair import RED, YELLOW, Screen, Sprite, panels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picofair.types import Settings

    class Panel(Protocol):
        """What every driver has. It is made from the settings."""

        busy_ms: int  # how long to wait when `show` has not finished

        @property
        def error(self) -> str | None:
            """Why the panel is dark, if the driver can tell."""

        def show(self, pixels: bytearray) -> bool:
            """Send a picture, or as much as a millisecond allows. True once all is on its way."""

        def refresh(self) -> None:
            """Called each frame, to mend whatever noise or a loose wire has upset."""

        def set_brightness(self, brightness: int) -> None: ...

        def close(self) -> None: ...


def open_panel(settings: "Settings") -> "Panel":
    module, name = panels.chip(settings["panel"]).driver.split(".")
    driver = getattr(__import__("picofair_pico." + module, globals(), None, [name]), name)
    panel: Panel = driver(settings)
    return panel


def show_logo(settings: "Settings") -> "Panel":
    """Put up a circus tent."""
    screen = Screen(*panels.size(settings["panel"]))
    tent = Sprite("...YY..", "...W...", "..#W#..", ".##W##.", "#W#W#W#", ".#W.W#.", ".#W.W#.")
    if screen.width == 32:
        screen.sprite(tent, 4, 0, RED)
        screen.text("fair", 13, 2, YELLOW)
    else:
        screen.sprite(tent, screen.width // 2 - 4, screen.height // 2 - 4, RED)
    panel = open_panel(settings)
    while not panel.show(screen.pixels):
        pass
    return panel
