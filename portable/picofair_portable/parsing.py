"""Numbers as people type them: in flags, in files and at prompts."""

from __future__ import annotations

from math import isfinite

from picofair_portable.errors import PicofairError
from picofair_portable.messages import translated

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
        words = translated(
            "{name} must be a finite number, not {typed}", name=name, typed=quoted(text)
        )
        if "," in text:
            words = translated("{problem}: write decimals with a point", problem=words)
        raise PicofairError(words)
    return value


def whole(text: str, name: str, low: int, high: int | None = None) -> int:
    """Parse a whole number from `low` to `high`, both included."""
    try:
        value = int(text)
        if low <= value and (high is None or value <= high):
            return value
    except ValueError:
        pass
    if high is None:
        raise PicofairError(
            translated(
                "{name} must be a whole number from {low} up, not {typed}",
                name=name,
                low=low,
                typed=quoted(text),
            )
        )
    raise PicofairError(
        translated(
            "{name} must be a whole number from {low} to {high}, not {typed}",
            name=name,
            low=low,
            high=high,
            typed=quoted(text),
        )
    )


def wholes(text: str, name: str, low: int, high: int | None = None) -> list[int]:
    """Parse whole numbers between commas or spaces. A gap, as in 1,,2, is an error, not a 0."""
    pieces = text.strip().lstrip("[").rstrip("]").strip().split(",")
    if not pieces[-1]:  # a comma at the end, or nothing at all
        pieces.pop()
    items = [item for piece in pieces for item in piece.split() or [""]]
    return [
        whole(item, translated("{name} {place} in the list", name=name, place=place), low, high)
        for place, item in enumerate(items, 1)
    ]
