"""Lunar lander. Read `flow` first."""

# First, as a Pico's stack holds few imports inside one another.
from picofair.games.lander import pilot  # noqa: F401
from picofair.games.lander.flow import LanderGame

__all__ = ["LanderGame"]
