"""Dog race. Read `flow` first."""

# First, as a Pico's stack holds few imports inside one another.
from picofair.games.dogs import pictures  # noqa: F401
from picofair.games.dogs.flow import DogsGame

__all__ = ["DogsGame"]
