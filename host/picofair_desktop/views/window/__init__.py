"""The emulator's window: the board on the left, and the same game at full size beside it."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame reads it as it is imported

from picofair_desktop.views.window.display import is_available
from picofair_desktop.views.window.window import show

__all__ = ["is_available", "show"]
