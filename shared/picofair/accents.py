"""The plain forms of letters that the font lacks. This is loaded only when a text has one."""

# A capital for each code point from U+00C0: Latin-1, and Latin Extended-A and B.
_LATIN = (
    b"AAAAAA?CEEEEIIIIDNOOOOOXOUUUUY??AAAAAA?CEEEEIIIIDNOOOOO/OUUUUY?Y"
    b"AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII??JJKKKLLLLLLL"
    b"LLLNNNNNNNNNOOOOOO??RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS"
    b"BBBB??OCCDDDD?EEEFFG???IKKL??NNOOO??PP?????TTTTUU?VYYZZ?????????"
    b"?????????????AAIIOOUUUUUUUUUUEAAAA??GGGGKKOOOO??J???GG??NNAA??OO"
    b"AAAAEEEEIIIIOOOORRRRUUUUSSTT??HHND??ZZAAEEOOOOOOOOYYLNT???ACCLTS"
    b"Z??BU?EEJJ?QRRYY"
)
# And from U+1E00: Latin Extended Additional, which has the rest of Vietnamese and Welsh.
_ADDITIONAL = (
    b"AABBBBBBCCDDDDDDDDDDEEEEEEEEEEFFGGHHHHHHHHHHIIIIKKKKKKLLLLLLLLMM"
    b"MMMMNNNNNNNNOOOOOOOOPPPPRRRRRRRRSSSSSSSSSSTTTTTTTTUUUUUUUUUUVVVV"
    b"WWWWWWWWWWXXXXYYZZZZZZHTWYA?????AAAAAAAAAAAAAAAAAAAAAAAAEEEEEEEE"
    b"EEEEEEEEIIIIOOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUUUUYYYYYYYY????YY"
)
_OTHERS = (
    ("ßẞ", b"SS"),
    ("Ææ", b"AE"),
    ("Œœ", b"OE"),
    ("Þþ", b"TH"),
    ("Ĳĳ", b"IJ"),
    ("\u0259\u025b", b"E"),  # schwa and open e
    ("\u2018\u2019", b"'"),  # as a tablet types an apostrophe
    ("¡", b"!"),
)


def plain(text: str) -> bytes:
    """Return a text as ASCII capitals, with a '?' for each letter that has no plain form."""
    return b"".join([_plain(letter) for letter in text])


def _plain(letter: str) -> bytes:
    code = ord(letter)
    if code < 128:
        return letter.encode().upper()
    for letters, form in _OTHERS:
        if letter in letters:
            return form
    if 0x300 <= code < 0x370:  # an accent that was typed after its letter
        return b""
    table, at = (_LATIN, code - 0xC0) if code < 0x1E00 else (_ADDITIONAL, code - 0x1E00)
    return table[at : at + 1] if 0 <= at < len(table) else b"?"
