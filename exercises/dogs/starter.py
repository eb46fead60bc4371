"""Dog race. The handout has the rules: write each method in place of its `pass`.

Give any method but play_game whatever arguments you like.
"""


class DogTrack:
    def __init__(self, size):
        """Set up a track of `size` squares."""
        pass

    def spin(self):
        """Return one spin of the spinner."""
        pass

    def move(self):
        """Move a dog, or all three."""
        pass

    def is_over(self):
        """Return whether the race has ended."""
        pass

    def show_track(self):
        """Print a row for each dog, and a row of dashes."""
        pass

    def show_winners(self):
        """Print a line for each dog that has won."""
        pass

    def play_game(self):
        """Run a whole race, with the methods above."""
        pass


if __name__ == "__main__":
    size = int(input("Enter an int > 3: size of the track\n"))
    print("track Size:", size)
    DogTrack(size).play_game()
