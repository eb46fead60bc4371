"""Each game's part of the commands: a folder may have a `text`, a `solve` and a `flags` module.

The commands import those by name: see `commands/by_game.py`.
"""
