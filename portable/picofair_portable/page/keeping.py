"""The board's settings and scores, which every tab of the page shares."""

from picofair_portable.emulator import merging


def merged(path: str, known: str, mine: str, theirs: str) -> str:
    """As `merging.merged`, with the files in hex."""
    return merging.merged(path, *[bytes.fromhex(it) for it in (known, mine, theirs)]).hex()
