"""Choosing one of several things, in a way that works with the thrust button alone."""

from picofair.game import LEFT, THRUST, UP, Game
from picofair.screen import BLUE, Screen

_HOLD = 36  # frames of holding thrust that move on to the next choice
_CLICK = ((1800, 15),)


class Chooser:
    """Left and right move `index` round `count` choices, and a tap of thrust picks.

    Up and down do as left and right, and holding thrust moves it on too. Call press, update and
    draw from your game's own.
    """

    def __init__(self, game: Game, count: int, index: int = 0) -> None:
        self.index = index
        self._game = game
        self._count = count
        self._picking = False

    def press(self, button: str) -> None:
        if button == THRUST:
            self._picking = True
        else:
            self._move(-1 if button in (LEFT, UP) else 1)

    def update(self) -> bool:
        """Let a frame pass, and return True if a choice is picked in it."""
        held = self._game.held(THRUST)
        if held and held % _HOLD == 0:
            self._picking = False
            self._move(1)
        elif self._picking and not held:
            self._picking = False
            return True
        return False

    def draw(self, screen: Screen) -> None:
        """Use the bottom row: a slider, or a bar that runs out while thrust is held."""
        width, y = screen.width, screen.height - 1
        held = self._game.held(THRUST)
        if held:
            screen.box(0, y, width - width * (held % _HOLD) // _HOLD, 1, BLUE)
        else:
            screen.box(width * self.index // self._count, y, width // self._count or 1, 1, BLUE)

    def _move(self, step: int) -> None:
        self.index = (self.index + step) % self._count
        self._game.beep(_CLICK)
