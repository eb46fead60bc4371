"""Asking for a number, from a person at a terminal or from piped input."""

import io
import sys
from collections.abc import Callable
from typing import TextIO

from picofair_portable.errors import PicofairError

LONGEST_LINE = 1000  # bytes of an answer


def where_to_ask(as_json: bool) -> TextIO:
    """Return the stream for questions. With --json, that is stderr, and only for a person."""
    if not as_json:
        return sys.stdout
    return sys.stderr if someone_is_typing() else io.StringIO()


def someone_is_typing() -> bool:
    """Does input come from a terminal, rather than from a pipe, a file or nowhere?"""
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str, read: Callable[[str], int], out: TextIO) -> int | None:
    """Print a question, and `read` one line of input. None means that the input has ended.

    A person at a terminal is asked again after a mistake. One in piped input is an error.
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
