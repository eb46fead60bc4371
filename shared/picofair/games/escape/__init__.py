"""Escape. Read `flow` first."""

# First, as a Pico's stack holds few imports inside one another.
from picofair.games.escape import garden  # noqa: F401
from picofair.games.escape.flow import EscapeGame

__all__ = ["EscapeGame"]
