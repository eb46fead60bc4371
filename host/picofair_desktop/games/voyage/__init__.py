"""The commands' side of the voyage game."""
