import pytest

from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.checker import judge


@pytest.fixture(scope="package")
def check():
    """Checks some text on MicroPython, as the command does."""
    with SealedPython(*judge.MODULES) as python:

        def run(text, starts=()):
            python.reset()
            return python.call(f"{judge.__name__}.check", "mine.py", text, starts, seconds=60)

        yield run
