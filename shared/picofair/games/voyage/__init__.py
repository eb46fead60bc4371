"""Voyage. Read `flow` first."""

# First, as a Pico's stack holds few imports inside one another.
from picofair.games.voyage import worlds  # noqa: F401
from picofair.games.voyage.flow import VoyageGame

__all__ = ["VoyageGame"]
