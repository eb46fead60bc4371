"""Finding a display, and opening a window on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from picofair_desktop.views.window import layout
from picofair_desktop.views.window.pen import SurfacePen
from picofair_desktop.views.window.quiet import quiet
from picofair_portable.errors import PicofairError
from picofair_portable.games import GAME_INFOS

_UNSEEN = ("offscreen", "dummy", "evdev")  # the drivers that SDL falls back on
_MOST_OF_SCREEN = 0.85


def is_available() -> bool:
    """Return whether there is a display. One named in SDL_VIDEODRIVER always counts."""
    try:
        with _video():
            driver = pygame.display.get_driver()
    except pygame.error:
        return False
    return bool(os.environ.get("SDL_VIDEODRIVER")) or driver not in _UNSEEN


@contextmanager
def opened() -> Iterator[None]:
    """Open `pygame.display` as a window that fills most of the screen, and close it after."""
    try:
        with _video():
            width, height = pygame.display.get_desktop_sizes()[0]
            room = (width * _MOST_OF_SCREEN, height * _MOST_OF_SCREEN)
            pygame.display.set_caption("Picofair")
            pygame.display.set_icon(_icon())
            with quiet():
                pygame.display.set_mode(layout.first_size(room), pygame.RESIZABLE)
            pygame.key.stop_text_input()  # or an input method may keep the space bar for itself
            pygame.key.set_repeat(400, 40)  # for editing a line, and turning the knob
            yield
    except pygame.error as error:
        raise PicofairError(f"the window failed ({error}); try --terminal") from None


@contextmanager
def _video() -> Iterator[None]:
    with quiet():
        pygame.display.init()
    try:
        yield
    finally:
        pygame.display.quit()


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    GAME_INFOS[0].emblem(SurfacePen(icon, 0.3, (32, 30)))
    return icon
