"""The voyage on the panel. The ship falls the long way: across a wide panel, and down a square."""

from picofair import BLUE, CYAN, GREEN, RED, WHITE, YELLOW, Game, Screen, Sprite

_TICK = Sprite("...#", "#.#.", ".#..")
_WARNING = Sprite("##", "##", "##", "..", "##")
_FINE = 64  # the drawn altitude is in this many parts of a metre

# For each width of panel. Rows, with a space between: the ship, two flames, and the ground.
_SHAPES = {
    32: (
        "....## .####. ##.##. .####. ....##",
        "..Y.. YYYRR ..Y..",
        "..Y.R YYYR. ..Y.R",
        "..# .## ### ### ### ### .## ..#",
    ),
    16: (
        "..#.. .###. .#.#. .###. #...#",
        ".Y. YYY .Y. .R.",
        ".Y. .Y. R.R ...",
        ".#######........ ################",
    ),
    8: (".#. ### #.#", ".Y. .R.", ".Y. R.R", "######"),
}
# Where the ship's nose is at the start and on the ground, its length, and the middle of its path.
_PATHS = {32: (12, 23, 6, 3), 16: (0, 9, 5, 4), 8: (0, 4, 3, 1)}


class Pictures:
    """Reads the game's state and frame. It changes neither, and lasts for one world."""

    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game.state
        self._is_wide = game.width == 32
        self._shapes = [Sprite(*rows.split()) for rows in _SHAPES[game.width]]
        self._start, self._end, self._length, self._middle = _PATHS[game.width]
        self._height = self._top = game.state["altitude"] * _FINE
        self._presses, self._pressed, self._burns = 0, -60, False

    def follow(self) -> None:
        """Read the state, as a phase begins."""
        self._since = self._game.frame

    def answer(self, burns: bool) -> None:
        """Answer a press. Odd and even ones look different, so that every one shows."""
        self._presses, self._pressed, self._burns = self._presses + 1, self._game.frame, burns

    def glide(self, frames_left: int) -> None:
        """Head for where the next tick will leave the ship, so that it never jumps."""
        target = max(self._state["altitude"] - self._state["speed"], 0) * _FINE
        self._height += (target - self._height) // frames_left

    def draw(self, screen: Screen) -> None:
        phase, age = self._state["phase"], self._game.frame - self._since
        if phase == "arrive":
            self._draw_name(screen, age)
            return
        ground = self._shapes[3]
        screen.sprite(ground, 29 if self._is_wide else 0, screen.height - ground.height, BLUE)
        if phase == "fly":
            self._draw_flight(screen)
            self._draw_instruments(screen)
        elif phase == "landed":
            self._draw_landing(screen)
        else:
            self._draw_crash(screen, age)

    def _draw_name(self, screen: Screen, age: int) -> None:
        name = self._state["name"]
        if self._is_wide:
            screen.text(name, 16 - 2 * len(name), 1, CYAN)
        else:
            scrolled = age * (4 * len(name) + 4 - screen.width // 2) // 90
            screen.text(name, 3 - scrolled, screen.height // 2 - 4, CYAN)

    def _draw_flight(self, screen: Screen) -> None:
        # By the square root of the altitude, so that the last metres show.
        most, leds = self._end - self._start, 1
        while leds < most and self._height * most * most > self._top * leds * leds:
            leds += 1
        at, age = self._end - leds, self._game.frame - self._pressed
        is_safe = self._state["speed"] <= self._state["safe"]
        self._put(screen, self._shapes[0], at, GREEN if is_safe else CYAN)
        if self._burns and age < 12:
            self._put(screen, self._shapes[1 + self._presses % 2], at + self._length - 1, WHITE)
        elif age < 6:  # an empty tank only sparks
            self._dot(screen, at + self._length - 1 + self._presses % 2, 0, RED)

    def _draw_instruments(self, screen: Screen) -> None:
        state, width = self._state, screen.width
        is_safe = state["speed"] <= state["safe"]
        x, y = (8, 0) if self._is_wide else (10, 6) if width == 16 else (3, 0)
        if is_safe:
            screen.sprite(_TICK, x, y + (width > 8), GREEN)
        elif state["warning"] and self._game.frame % 12 < 9:
            screen.sprite(_WARNING, x + 1, y, RED)
        fuel = -(-state["fuel"] * (24 if self._is_wide else 6) // state["tank"])  # rounded up
        if self._is_wide:
            screen.box(0, 7, fuel, 1, YELLOW)
        else:
            screen.box(width - 1, 8 - fuel if width == 8 else 14 - fuel, 1, fuel, YELLOW)
        if width > 8:
            speed = min(max(state["speed"], -9), 99)
            screen.number(speed, 6 if self._is_wide else 15, 0, GREEN if is_safe else RED)

    def _draw_landing(self, screen: Screen) -> None:
        """Draw a tick, which any press nudges, and the score if there is room."""
        self._put(screen, self._shapes[0], self._end, GREEN)
        x, y = (17, 2) if self._is_wide else (screen.width - 4, screen.height // 2 - 2)
        screen.sprite(_TICK, x, y - self._presses % 2, GREEN)
        if screen.width > 8:
            screen.number(self._state["score"], 14, self._is_wide, YELLOW)

    def _draw_crash(self, screen: Screen, age: int) -> None:
        ground, reach = self._end + self._length - 1, age // 4 % 10
        for side in range(-2, 3):
            self._dot(screen, ground - side % 2, side, RED)
            self._dot(screen, ground - 1 - reach + abs(side), side * reach // 3, YELLOW)
        if screen.width > 8:
            screen.text("bang", 0, 1, RED)

    def _put(self, screen: Screen, sprite: Sprite, along: int, colour: int) -> None:
        """Centred on the ship's path."""
        if self._is_wide:
            screen.sprite(sprite, along, self._middle - sprite.height // 2, colour)
        else:
            screen.sprite(sprite, self._middle - sprite.width // 2, along, colour)

    def _dot(self, screen: Screen, along: int, aside: int, colour: int) -> None:
        if self._is_wide:
            screen.pixel(along, self._middle + aside, colour)
        else:
            screen.pixel(self._middle + aside, along, colour)
