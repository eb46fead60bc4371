"""Numbers as people type them: in flags, in files and at prompts."""

from __future__ import annotations

from math import isfinite

from picofair_portable.errors import PicofairError

_LONGEST_QUOTE = 28
_MINUS_SIGN, _DASH = "\u2212", "\u2013"


def quoted(text: str) -> str:
    """Return text in quotes for an error, with control characters spelt out, and cut if long."""
    shown = repr(text[:_LONGEST_QUOTE])[: _LONGEST_QUOTE + 2]
    return shown if shown == repr(text) else shown[:-4] + "..." + shown[0]


def number(text: str, name: str) -> float:
    """Parse a finite number. `name` says in an error what it was for."""
    try:
        value = float(text.replace(_MINUS_SIGN, "-").replace(_DASH, "-"))
    except ValueError:
        value = float("nan")
    if not isfinite(value):
        hint = ": write decimals with a point" if "," in text else ""
        raise PicofairError(f"{name} must be a finite number, not {quoted(text)}{hint}")
    return value


def whole(text: str, name: str, low: int, high: int | None = None) -> int:
    """Parse a whole number from `low` to `high`, both included."""
    try:
        value = int(text)
        if low <= value and (high is None or value <= high):
            return value
    except ValueError:
        pass
    limits = f"{low} up" if high is None else f"{low} to {high}"
    raise PicofairError(f"{name} must be a whole number from {limits}, not {quoted(text)}")


def wholes(text: str, name: str, low: int, high: int | None = None) -> list[int]:
    """Parse whole numbers between commas or spaces. A gap, as in 1,,2, is an error, not a 0."""
    pieces = text.strip().lstrip("[").rstrip("]").strip().split(",")
    if not pieces[-1]:  # a comma at the end, or nothing at all
        pieces.pop()
    items = [item for piece in pieces for item in piece.split() or [""]]
    return [
        whole(item, f"{name} {place} in the list", low, high) for place, item in enumerate(items, 1)
    ]
