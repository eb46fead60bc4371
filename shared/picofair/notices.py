"""The screens that the console shows on behalf of a game, or of the desktop."""

from picofair import RED, Game, Screen, Sprite

_CROSS = Sprite("#....#", ".#..#.", "..##..", "..##..", ".#..#.", "#....#")


class Result(Game):
    """Rolls a finished game's last words by."""

    def draw(self, screen: Screen) -> None:
        screen.text(self.options["text"], 0, self.height // 2 - 3, scroll=self.frame)


class Fault(Game):
    """Stands in for a game that went wrong."""

    def draw(self, screen: Screen) -> None:
        if self.width < 32:
            screen.sprite(_CROSS, self.width // 2 - 3, self.height // 2 - 3, RED)
        else:
            screen.sprite(_CROSS, 1, 1, RED)
            screen.text("ERROR", 10, 1, RED)


class Pattern(Game):
    """A still picture for the set-up guide: one digit, a colour, for each LED."""

    def start(self) -> None:
        self._colours = bytes([int(digit) for digit in self.options["colours"]])

    def draw(self, screen: Screen) -> None:
        screen.pixels[:] = self._colours
