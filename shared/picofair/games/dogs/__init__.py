"""Dog race. Read `flow` first."""

from picofair.games.dogs.flow import DogsGame

__all__ = ["DogsGame"]
