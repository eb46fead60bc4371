"""Saving a game as its seed and its timed presses, and playing it again."""
