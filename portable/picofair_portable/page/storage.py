"""The board's settings and scores, which every tab of the page shares."""

from picofair_portable.emulator import merging

__all__ = ["merged"]


def merged(path: str, known: str, mine: str, theirs: str) -> str:
    """Do as `merging.merged` does, with the files in hex."""
    return merging.merged(path, *[bytes.fromhex(file) for file in (known, mine, theirs)]).hex()
