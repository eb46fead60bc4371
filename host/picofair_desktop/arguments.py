"""Repairs to how a command's arguments are read."""

import argparse
import glob
import os
import re
import sys

from picofair_portable.errors import PicofairError

SHELL_EXPANDS_WILDCARDS = sys.platform != "win32"


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Put the matching files in place of a name with * or ?, where the shell has not."""
    if SHELL_EXPANDS_WILDCARDS:
        return arguments
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if argument.startswith("-") or not re.search(r"[*?]", argument):
        return []
    names = sorted(glob.glob(argument.replace("[", "[[]")))  # brackets are no wildcard on Windows
    if not names and "*" in argument:  # a ? alone may be a URL's
        raise PicofairError(f"no file matches {argument}")
    # A file's name must not pass for a flag.
    return [os.path.join(os.curdir, name) if name.startswith("-") else name for name in names]


def allow_negative_values(parser: argparse.ArgumentParser) -> None:
    """Let -1e3 or -1,2 be a flag's value. Left alone, argparse takes them for unknown flags."""
    parser._negative_number_matcher = re.compile(r"-(\.?\d|inf|nan)", re.IGNORECASE)
