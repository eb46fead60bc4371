"""A made-up language: English with every letter accented, and 40% longer."""

import re

from babel.messages import Catalog
from babel.messages.pofile import write_po

from picofair_desktop.languages import extraction

CODE = "eo"  # a .po file must name a real language
_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçďéƒğĥíĵķľṁñóṕɋřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽṀÑÓṔɊŘŠŤÚṼŴẊÝŽ",
)
# Slots, code and the addresses of links stay as they are.
_PIECE = re.compile(r"\{\w+\}|`[^`]*`|\]\([^)]*\)|(?P<word>[A-Za-z]+)")


def pseudo(english):
    def longer(piece):
        if not piece["word"]:
            return piece[0]
        extra = round(0.4 * (len(piece[0]) + 1))  # for the space after it too
        return piece[0].translate(_ACCENTS) + "ñ" * extra

    return _PIECE.sub(longer, english)


def write(path):
    """Write a .po file that translates all of today's texts."""
    catalog = Catalog(locale=CODE, fuzzy=False)
    for entry in filter(lambda entry: entry.id, extraction.template()):
        words = tuple(map(pseudo, entry.id)) if entry.pluralizable else pseudo(entry.id)
        catalog.add(entry.id, words).flags.clear()
    with path.open("wb") as file:
        write_po(file, catalog)
    return path
