"""Numbers as people type them: in flags, in files and at prompts."""

import argparse
import math
import re
import reprlib
import sys
from collections.abc import Callable
from typing import TextIO

from picofair_desktop.errors import PicofairError

LONGEST_LINE = 1000  # bytes of an answer at a prompt


def allow_negative_values(parser: argparse.ArgumentParser) -> None:
    """Let -1e3 or -1,2 be a flag's value. Left alone, argparse takes them for unknown flags."""
    parser._negative_number_matcher = re.compile(r"-(\.?\d|inf|nan)", re.IGNORECASE)


def number(text: str, name: str) -> float:
    """A finite number. `name` says in an error what it was for."""
    try:
        value = float(text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        hint = ": write decimals with a point" if "," in text else ""
        raise PicofairError(f"{name} must be a finite number, not {reprlib.repr(text)}{hint}")
    return value


def whole(text: str, name: str, low: int, high: float = math.inf) -> int:
    """A whole number from `low` to `high`, both included."""
    try:
        if low <= (value := int(text)) <= high:
            return value
    except ValueError:
        pass
    limits = f"{low} up" if high == math.inf else f"{low} to {high}"
    raise PicofairError(f"{name} must be a whole number from {limits}, not {reprlib.repr(text)}")


def wholes(text: str, name: str, low: int, high: float = math.inf) -> list[int]:
    """Whole numbers between commas or spaces. A gap, as in 1,,2, is an error rather than a 0."""
    text = text.strip().removeprefix("[").removesuffix("]").strip().removesuffix(",")
    pieces = text.split(",") if text else []
    items = [item for piece in pieces for item in piece.split() or [""]]
    return [
        whole(item, f"{name} {place} in the list", low, high) for place, item in enumerate(items, 1)
    ]


def someone_is_typing() -> bool:
    """Does input come from a terminal, rather than from a pipe, a file or nowhere?"""
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, read: Callable[[str], int], out: TextIO) -> int | None:
    """Print a question, and `read` one line of input. None means that the input has ended.

    A person at a terminal is asked again after a slip. A slip in piped input is an error.
    """
    while True:
        print(question, file=out, flush=True)
        line = sys.stdin.buffer.readline(LONGEST_LINE + 1) if sys.stdin else b""
        if not line:
            return None
        if len(line) > LONGEST_LINE:
            raise PicofairError(f"a line of input is over {LONGEST_LINE} bytes: give one number")
        try:
            return read(line.decode("utf-8-sig", errors="replace").strip())
        except PicofairError as error:
            if not someone_is_typing():
                raise
            print(error, file=sys.stderr)
