"""What a player waits for, timed from outside the emulated chip: from a pin to the LEDs.

The firmware is as `picofair flash` left it. A wait ends when the last row of the right picture
has come down the wire.
"""

import contextlib
import io
import random
from collections import deque
from pathlib import Path
from statistics import mean

from bench.twin import Twin, lit
from picofair import settings
from picofair.game import LEFT, RIGHT, THRUST
from picofair_desktop import cli
from picofair_portable.errors import PicofairError
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard

_HELD_S = 0.03
_BETWEEN_S = (0.03, 0.08)  # with the hold, 12 presses a second: about as fast as fingers go
_MOST_UNANSWERED = 200  # presses in a row that change nothing, before a game is given up


def set_up(own_game: Path) -> bytes:
    """Return a new board's flash, after `picofair flash --game`."""
    chip = Chip(image())
    with chip.serving() as url, contextlib.redirect_stdout(io.StringIO()):
        if cli.main(["flash", "--port", url, "--game", str(own_game)]):
            raise PicofairError("the emulated chip could not be flashed")
    return chip.flash_image()


class Player:
    """Plays a board from power-on, with the default wiring. Its times are in milliseconds."""

    def __init__(self, flash: bytes, own_game: Path) -> None:
        self.picks: list[float] = []
        self.presses: list[float] = []
        self.unanswered = 0  # presses after which the game drew the same picture
        self._chance = random.Random(1)
        self._recent = {button: deque([True], 8) for button in (LEFT, RIGHT, THRUST)}
        self._unanswered_in_a_row = 0
        self._shown: list[tuple[float, bytes]] = []
        self._twin = Twin(settings.read({}), own_game)
        self._board = board = ChipBoard(Chip(image(), flash))
        board.mirroring = False
        board.listener = self._twin.follow
        board.on_latch = lambda: self._shown.append((self._now(), lit(board.leds.pixels)))

    def power_on(self) -> tuple[float, float]:
        """Return when the first LED lit, and when the menu was up."""
        menu = self._twin.first_picture
        self._board.wait_for(lambda: self._shown and self._shown[-1][1] == menu, 5)
        return next(at for at, picture in self._shown if any(picture)), self._until(menu, 0)

    def play(self, game: str, presses: int) -> None:
        """Play a game at random, with a mirror attached, until that many presses are timed."""
        board = self._board
        board.mirroring = True
        board.wait_for(lambda: board.connected, 5)
        while len(self.presses) < presses:
            self._pick(game)
            while board.state["result"] is None and len(self.presses) < presses:
                self._press()
                if self._unanswered_in_a_row > _MOST_UNANSWERED:
                    raise PicofairError(f"no press changes the picture in {game}")
            if board.error:
                raise PicofairError(f"{game} failed on the board:\n{board.error}")

    def _pick(self, game: str) -> None:
        board = self._board
        board.start("menu", options={"at": game})
        board.wait(self._chance.uniform(0.15, 0.2))
        released = self._tap(THRUST) + _HELD_S * 1000  # a hold would move on, so this picks
        board.wait_for(lambda: board.state["game"] == game, 5)
        self.picks.append(self._until(self._twin.first_picture, released))

    def _press(self) -> None:
        """Tap a button. Those that have lately changed the picture are the likeliest."""
        answers = self._twin.answers
        answers.clear()
        weights = [0.05 + mean(outcomes) for outcomes in self._recent.values()]
        (button,) = self._chance.choices(list(self._recent), weights)
        pressed = self._tap(button)
        self._board.wait(self._chance.uniform(*_BETWEEN_S))
        self._board.wait_for(lambda: answers, 1)
        self._recent[button].append(answers[0] is not None)
        if answers[0] is None:
            self.unanswered += 1
            self._unanswered_in_a_row += 1
        else:
            self._unanswered_in_a_row = 0
            self.presses.append(self._until(answers[0], pressed))

    def _tap(self, button: str) -> float:
        """Tap a button, off any beat of the board's or of USB's, and return when it closed."""
        self._shown.clear()
        after_us = self._chance.uniform(1, 1000)
        pressed = self._now() + after_us / 1000
        self._board.switch(button, True, after_us)
        self._board.switch(button, False, after_us + _HELD_S * 1e6)
        self._board.wait(_HELD_S)
        return pressed

    def _until(self, picture: bytes, since: float) -> float:
        for at, shown in self._shown:
            if at >= since and shown == picture:
                return at - since
        raise PicofairError(f"the LEDs never showed what {self._board.state['game']} drew")

    def _now(self) -> float:
        return float(self._board.chip.now_us / 1000)
