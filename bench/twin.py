"""A console on this computer that follows a board's events, to know what its LEDs should show."""

import runpy
from pathlib import Path

from picofair import Screen, panels
from picofair.console import Console
from picofair.types import Message, Settings
from picofair_pico.own_games import games_in


class Twin:
    def __init__(self, settings: Settings, own_game: Path) -> None:
        (game,) = games_in(runpy.run_path(str(own_game), run_name=own_game.stem))
        screen = Screen(*panels.size(settings["panel"]))
        self._console = Console(screen, 0, settings, {}, [(own_game.stem, game)])
        self.first_picture = self._draw()  # of whatever started last
        self.answers: list[bytes | None] = []  # to each press: None if it changed no LED

    def follow(self, event: Message) -> None:
        console = self._console
        match event:
            case ["start", name, seed, options, _, demo]:
                console.start(name, seed, options, demo)
                self.first_picture = self._draw()
            case ["press", frame, button]:
                self._reach(frame)
                before = self._draw()
                console.press(button)
                after = self._draw()
                self.answers.append(None if after == before else after)
            case ["release", frame, button]:
                self._reach(frame)
                console.release(button)

    def _reach(self, frame: int) -> None:
        for _ in range(frame - self._console.frame):
            self._console.update()

    def _draw(self) -> bytes:
        screen = self._console.screen
        screen.redraw(self._console.showing)
        return lit(screen.pixels)


def lit(pixels: bytes | bytearray) -> bytes:
    """Return a picture as a one-colour panel has it."""
    return bytes(map(bool, pixels))
