"""Which keys, and whether the mouse, are holding the board's buttons down."""

from collections.abc import Hashable

from picofair_desktop.boards.board import Board


class HeldButtons:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._on: dict[Hashable, str] = {}

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._on.values())

    def press(self, finger: Hashable, button: str) -> None:
        self.lift(finger)
        if button in self.held:  # drumming on two keys: each stroke is a press
            self._board.release(button)
        self._on[finger] = button
        self._board.press(button)

    def lift(self, finger: Hashable) -> None:
        button = self._on.pop(finger, None)
        if button and button not in self.held:
            self._board.release(button)

    def lift_all(self) -> None:
        for finger in list(self._on):
            self.lift(finger)
