"""The commands' side of the escape game."""
