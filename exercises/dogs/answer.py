"""Dog race: three dogs, a spinner and two traps."""

import random

NAMES = ("Fido", "Spot", "Rover")


class DogTrack:
    def __init__(self, size):
        """Set up a track of `size` squares."""
        self._size = size
        self._traps = (size // 3, 2 * size // 3)
        self._squares = [0, 0, 0]

    def spin(self):
        """One spin of the spinner."""
        return random.randint(1, 5)

    def move(self, dog):
        """Move one dog by a spin of its own."""
        start = self._squares[dog]
        landing = start + self.spin()
        if landing in self._traps:
            self._squares[dog] = max(start - 1, 0)
        else:
            self._squares[dog] = min(landing, self._size - 1)

    def is_over(self):
        """Has a dog finished?"""
        return self._size - 1 in self._squares

    def show_track(self):
        """Print a row for each dog, and a row of dashes."""
        for name, square in zip(NAMES, self._squares):
            print("o" * square + name[0] + "o" * (self._size - 1 - square))
        print("-" * self._size)

    def show_winners(self):
        """Print a line for each dog that has won."""
        for name, square in zip(NAMES, self._squares):
            if square == self._size - 1:
                print(name + " Wins!")

    def play_game(self):
        """Run a whole race."""
        self.show_track()
        while not self.is_over():
            for dog in range(len(NAMES)):
                self.move(dog)
            self.show_track()
        self.show_winners()
