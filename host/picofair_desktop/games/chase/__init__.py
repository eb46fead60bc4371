"""The commands' side of the chase game."""
