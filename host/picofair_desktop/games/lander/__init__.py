"""The commands' side of the lander game."""
