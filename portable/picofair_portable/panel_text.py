"""A picture on the LEDs as text, for someone who cannot see it.

A picture is given as its rows, with a digit for each LED's colour.
"""

from __future__ import annotations

from picofair_portable.messages import message, plural, show, translated

_LETTERS = ".RGYBPCW"  # in the order of picofair's colours
COLOURS = (
    message("off"),
    message("red"),
    message("green"),
    message("yellow"),
    message("blue"),
    message("purple"),
    message("cyan"),
    message("white"),
)


def sentences(rows: list[str]) -> list[str]:
    """Return how many LEDs are on, and then a line for each row that has any."""
    count = len("".join(rows).replace("0", ""))
    lines = [show(plural("{count} LED is on.", "{count} LEDs are on.", count))]
    for y, row in enumerate(rows):
        colours = [
            show(message("{colour} at x = {places}", colour=name, places=_places(row, str(number))))
            for number, name in enumerate(COLOURS)
            if number and str(number) in row
        ]
        if colours:
            lines.append(translated("Row y = {y}: {colours}.", y=y, colours="; ".join(colours)))
    return lines


def grid(rows: list[str]) -> list[str]:
    """Return the rows with a letter for each LED."""
    return ["".join([_LETTERS[int(digit)] for digit in row]) for row in rows]


def _places(row: str, digit: str) -> str:
    """Return the x of each LED of this colour. Neighbours are given as a range."""
    spans: list[list[int]] = []
    for x, colour in enumerate(row):
        if colour == digit and spans and spans[-1][1] == x - 1:
            spans[-1][1] = x
        elif colour == digit:
            spans.append([x, x])
    return ", ".join(
        [
            translated("{first} to {last}", first=first, last=last) if first < last else str(first)
            for first, last in spans
        ]
    )
