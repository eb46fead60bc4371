"""Checks what students hand in for the exercises. Each game's rules are in its own folder."""
