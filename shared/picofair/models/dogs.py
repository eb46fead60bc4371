"""The dog race: three dogs, a spinner and two traps."""

import random
import sys

TYPE_CHECKING = False  # MicroPython has no typing module to import this from
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TextIO


class DogTrack:
    """A race over squares 0 to size - 1. Dogs are numbered 0, 1 and 2, as in NAMES.

    `spins` replaces the random spinner, and `out` is a file to print to.
    """

    NAMES = ("Fido", "Spot", "Rover")
    HIGHEST_SPIN = 5

    def __init__(
        self, size: int, spins: "Iterable[int] | None" = None, out: "TextIO | None" = None
    ) -> None:
        if size <= 3:
            raise ValueError(f"the track's size must be above 3, not {size}")
        self.size = size
        self.traps = (size // 3, 2 * size // 3)
        self.squares = [0, 0, 0]
        self._spins = None if spins is None else iter(spins)
        self._out = out

    def spin(self) -> int:
        """The next spin, from 1 to 5."""
        if self._spins is None:
            return random.randint(1, self.HIGHEST_SPIN)
        for spin in self._spins:
            if not 1 <= spin <= self.HIGHEST_SPIN:
                raise ValueError(f"a spin must be from 1 to {self.HIGHEST_SPIN}, not {spin}")
            return spin
        raise ValueError("too few spins: they ran out before the race was over")

    def move(self, dog: int, spin: int) -> bool:
        """Move one dog by a spin, and say whether a trap threw it back."""
        start = self.squares[dog]
        trapped = start + spin in self.traps
        if trapped:
            self.squares[dog] = max(start - 1, 0)
        else:
            self.squares[dog] = min(start + spin, self.size - 1)
        return trapped

    def play_round(self) -> None:
        """Give each dog its own spin, in order."""
        for dog in range(len(self.NAMES)):
            self.move(dog, self.spin())

    def winners(self) -> list[str]:
        """The names of the dogs on the last square."""
        return [name for name, at in zip(self.NAMES, self.squares) if at == self.size - 1]

    def is_over(self) -> bool:
        """Has a dog finished? Ask after a whole round: the others may yet tie."""
        return self.size - 1 in self.squares

    def show_track(self) -> None:
        for name, at in zip(self.NAMES, self.squares):
            self._say("o" * at + name[0] + "o" * (self.size - 1 - at))
        self._say("-" * self.size)

    def show_winners(self) -> None:
        for name in self.winners():
            self._say(name + " Wins!")

    def play_game(self) -> None:
        """Run the whole race, showing the track after each round."""
        self._say(f"track Size: {self.size}")
        self.show_track()
        while not self.is_over():
            self.play_round()
            self.show_track()
        self.show_winners()

    def _say(self, line: str) -> None:
        print(line, file=self._out or sys.stdout)
