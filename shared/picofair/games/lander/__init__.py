"""Lunar lander. Read `flow` first."""

from picofair.games.lander.flow import LanderGame

__all__ = ["LanderGame"]
