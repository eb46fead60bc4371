"""The desktop side of Picofair. These names are its Python API: see docs/board.md."""

import importlib
import os
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from picofair_desktop.boards.board import Board
    from picofair_desktop.boards.picture import Picture
    from picofair_desktop.boards.real import SerialBoard
    from picofair_desktop.boards.virtual import VirtualBoard
    from picofair_portable.errors import PicofairError
    from picofair_portable.exercises.rules import rule
    from picofair_portable.messages import message

__all__ = [
    "Board",
    "PicofairError",
    "Picture",
    "SerialBoard",
    "VirtualBoard",
    "message",
    "play",
    "rule",
]
_HOMES = {
    "Board": "picofair_desktop.boards.board",
    "Picture": "picofair_desktop.boards.picture",
    "SerialBoard": "picofair_desktop.boards.real",
    "VirtualBoard": "picofair_desktop.boards.virtual",
    "PicofairError": "picofair_portable.errors",
    "rule": "picofair_portable.exercises.rules",
    "message": "picofair_portable.messages",
}


def play(file: str) -> None:
    """Do as `picofair play FILE` does, with the program's own flags, and then exit."""
    from picofair_desktop.cli import main

    sys.exit(main(["play", os.path.abspath(file), *sys.argv[1:]]))


def __getattr__(name: str) -> Any:
    """Each is imported at first use, so that a command loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
