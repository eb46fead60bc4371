"""The desktop side of Picofair. These names are its Python API: see docs/board.md."""

from picofair_desktop.boards.board import Board
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.errors import PicofairError

__all__ = ["Board", "PicofairError", "Picture", "SerialBoard", "VirtualBoard"]
