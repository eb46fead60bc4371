"""The commands' side of the dogs game."""
