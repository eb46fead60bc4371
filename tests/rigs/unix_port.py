"""The unix port of MicroPython, installed from conda-forge into the virtual environment."""

import functools
import os
import sys
import tempfile
from pathlib import Path

import pytest

from picofair_desktop.interpreters import fetching

MICROPYTHON = "micropython ==1.28.0"


@functools.cache
def program():
    home = Path(sys.prefix) / "micropython"
    try:
        if not home.exists():
            # Test workers race to do this, so each installs aside and the first to finish wins.
            with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
                fetching.install_from_conda(MICROPYTHON, Path(scratch, "prefix"))
                Path(scratch, "prefix").rename(home)
    except OSError as error:
        if not home.exists():
            if os.environ.get("CI"):
                raise
            pytest.skip(f"MicroPython's unix port can't be installed here: {error}")
    return home / "bin" / "micropython"
