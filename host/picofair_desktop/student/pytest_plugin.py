"""The `board` fixture. Every pytest run loads this file, so it imports the rest only on demand."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from picofair_desktop.student.testing import BoardUnderTest


@pytest.fixture
def board(request: pytest.FixtureRequest) -> "Iterator[BoardUnderTest]":
    """A virtual Picofair console: `load` a game, `tap`, `wait`, and check `picture` or `state`."""
    from picofair_desktop.student.testing import BoardUnderTest

    with BoardUnderTest(request.path.parent) as board:
        yield board
