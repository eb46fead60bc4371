"""What the menu calls a student's file."""

from picofair.console import own_name
from picofair.scores import is_word

_LONGEST = 24


def menu_name(stem: str) -> str:
    """`stem` is the file's name without .py. Split its accents from their letters first (NFKD)."""
    if not is_word(stem):
        letters = [it for it in stem if not "\u0300" <= it <= "\u036f"]
        words = "".join(it if is_word(it) else " " for it in letters).split()
        stem = "-".join(words)[:_LONGEST] or "game"
    return own_name(stem)
