"""The best view that this desktop can give. Each is imported only if wanted: some are slow to."""

import sys
from collections.abc import Callable

from picofair_desktop.boards.board import Board

View = Callable[[Board, float], None]


def choose_view(terminal: bool) -> View | None:
    """Return the window, else the terminal, else None. `terminal` skips the window."""
    if not terminal:
        from picofair_desktop.views import window

        if window.is_available():
            return window.show
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from picofair_desktop.views.terminal import show

        return show
    return None
