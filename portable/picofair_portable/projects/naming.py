"""What the menu calls a student's file."""

from picofair.console import own_name
from picofair.scores import is_word

_LONGEST = 24


def menu_name(stem: str) -> str:
    """Return the name for a file's stem, whose accents must be apart from their letters (NFKD)."""
    if not is_word(stem):
        letters = [letter for letter in stem if not "\u0300" <= letter <= "\u036f"]
        words = "".join(letter if is_word(letter) else " " for letter in letters).split()
        stem = "-".join(words)[:_LONGEST] or "game"
    return own_name(stem)
