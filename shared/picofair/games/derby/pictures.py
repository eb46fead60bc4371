"""The derby on the panel. A trap is a gap in the ground, and a spinner is a mark above it.

Where eight rows hold one player, they show that dog, and above it the rival that leads.
"""

from picofair import BLUE, CYAN, GREEN, OFF, PURPLE, RED, WHITE, YELLOW, Game, Screen, Sprite
from picofair.games import icon

# How long each phase is shown. A spin lasts until the players end it.
FRAMES = {"join": 120, "ready": 60, "run": 30, "trap": 40, "won": 100}

_AT_THE_LINE = 30  # frames for which the finish stays in view
_STUCK = 16  # frames in a trap
_COLOURS = (YELLOW, CYAN, PURPLE)
# Rows, with a space between: a dog standing, in mid-stride, and barking in two ways.
_LARGE = ("#..## ####. #..#.", "#..## ####. .##..", ".#.## ##### #..#.", "...## ##### #..#.")
_NARROW = ("..# ### #.#", "..# ### .#.", ".## ##. #.#", "#.# ### #.#")
_LOW = (".## ##.", ".## #.#", "### ###", "#.# .##")
_PORTRAIT = icon("dogs")
_MARK = Sprite("###", ".#.")
_TICK, _CROSS = "......# .....#. #...#.. .#.#... ..#....", "#...# .#.#. ..#.. .#.#. #...#"


class Pictures:
    """Reads the game's state and frame. It changes neither."""

    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game.state
        self._pitch = 1 if game.width == 8 else 2  # LEDs to a square
        self._signs = [Sprite(*rows.split()) for rows in (_CROSS, _TICK)]
        self._places = [0] * 3
        self._pressed, self._presses = [-60] * 3, [0] * 3
        self._nudge = 0

    def follow(self) -> None:
        """A phase has begun."""
        state, game = self._state, self._game
        self._phase, self._since = state["phase"], game.frame
        self._came_from, self._places = self._places, list(state["places"])
        self._players = state["players"].count(True)
        self._length: int = (state["size"] - 1) * self._pitch
        if self._phase == "ready" and state["race"] == 1:  # the players are known
            self._is_low = game.height == 8 and self._players > 1
            poses = _LOW if self._is_low else _NARROW if game.width == 8 else _LARGE
            self._poses = [Sprite(*rows.split()) for rows in poses]
            self._nose = self._poses[0].width - 1

    def answer(self, dog: int) -> None:
        """Odd and even presses look different, so that every one shows."""
        players = self._state["players"]
        for it in range(3):
            if it == dog or not (players[it] or players[dog]):  # a spare button is any rival's
                self._pressed[it] = self._game.frame
                self._presses[it] += 1
        self._nudge ^= 1

    def draw(self, screen: Screen) -> None:
        age, nudge = self._game.frame - self._since, self._nudge
        if self._phase == "join":
            self._draw_joining(screen, age, nudge)
        elif self._phase == "ready":
            self._draw_card(screen, age, nudge)
        elif self._phase == "won" and self._players == 1 and age >= _AT_THE_LINE:
            self._draw_verdict(screen, nudge)
        elif self._players == 1 and screen.height == 8:
            self._draw_close_up(screen, age)
        else:
            for dog in range(3):
                y = dog * 3 if self._is_low else 1 + dog * 5
                if self._phase == "won" and age >= _AT_THE_LINE:
                    self._draw_wins(screen, dog, y, age)
                else:
                    self._draw_lane(screen, dog, y, age)

    def _draw_joining(self, screen: Screen, age: int, nudge: int) -> None:
        """How many have joined, as the time for the others runs out."""
        middle, y = screen.width // 2, screen.height // 2 - 3
        if self._players:
            screen.number(self._players, middle - 2, y - nudge, YELLOW)
            screen.text("P", middle, y, YELLOW)
            left = screen.width * (FRAMES["join"] - age) // FRAMES["join"]
            screen.box(0, screen.height - 1, left, 1, BLUE)
        else:
            screen.text("press!", max(middle - 10, 0), y, WHITE, age + 30)

    def _draw_card(self, screen: Screen, age: int, nudge: int) -> None:
        race, dog = self._state["race"], _PORTRAIT
        if screen.width == 32:
            screen.sprite(dog, 0, 1, YELLOW)
            screen.text("race", 10, 1, GREEN)
            screen.number(race, 30, 1 + nudge)
        elif screen.width == 16:
            screen.text("race", 0, 1, GREEN)
            screen.sprite(dog, 1, 9, YELLOW)
            screen.number(race, 13, 9 + nudge)
        elif age < FRAMES["ready"] // 2:
            screen.sprite(dog, 0, 1 + nudge, YELLOW)
        else:
            screen.number(race, 4, 1 + nudge)

    def _draw_verdict(self, screen: Screen, nudge: int) -> None:
        state = self._state
        has_won = state["players"].index(True) in state["winners"]
        colour = GREEN if has_won else RED
        if screen.width == 8:
            screen.sprite(self._signs[has_won], 1, 1 + nudge, colour)
        else:
            screen.text("win" if has_won else "lost", 0, 1 + nudge, colour)
            screen.number(state["score"], screen.width - 1, screen.height - 7, YELLOW)

    def _draw_wins(self, screen: Screen, dog: int, y: int, age: int) -> None:
        """The winners dance, beside a mark for each race that a dog has won."""
        has_won = dog in self._state["winners"]
        self._draw_dog(screen, dog, 0, y, has_won and age // 6 % 2)
        for win in range(self._state["wins"][dog] - (has_won and age % 20 > 14)):
            screen.box(self._nose + self._pitch + 2 * win, y, 1, self._poses[0].height, GREEN)

    def _draw_close_up(self, screen: Screen, age: int) -> None:
        player = self._state["players"].index(True)
        one, other = (player + 1) % 3, (player + 2) % 3
        rival = one if self._along(one, age) >= self._along(other, age) else other
        start = self._start(player, age)
        screen.box(start + self._length, 0, 1, 8, GREEN)
        x = min(max(start + self._along(rival, age), 1), screen.width + self._nose - 2) - self._nose
        self._draw_dog(screen, rival, x, 0, self._phase == "run" and age // 4 % 2)
        self._draw_lane(screen, player, 4, age)

    def _draw_lane(self, screen: Screen, dog: int, y: int, age: int) -> None:
        state, pitch = self._state, self._pitch
        is_played = state["players"][dog]
        # A player's lane scrolls with their dog, and the console's with the first player's.
        start = self._start(dog if is_played else state["players"].index(True), age)
        nose, ground = start + self._along(dog, age), y + (1 if self._is_low else 3)
        behind = nose + 1 if self._is_low else 0  # a low dog has no row to stand on
        screen.box(behind, ground, start + self._length - behind, 1, BLUE)
        for square in state["traps"]:
            screen.box(start + square * pitch - pitch + 1, ground, 2 * pitch - 1, 1, OFF)
        screen.box(start + self._length, y - 1, 1, ground - y + 2, GREEN)
        is_moving = self._phase != "spin" and self._places[dog] != self._came_from[dog]
        x = min(max(nose, 1), screen.width + self._nose - 2) - self._nose  # some of it always shows
        if self._phase == "trap" and is_moving:  # it drops in, and is thrown out
            y += 1 if age < _STUCK else -1
        elif is_moving and not self._is_low and 2 < age < 22:  # it leaps
            y -= 1
        self._draw_dog(screen, dog, x, y, is_moving and age // 4 % 2)
        if self._phase == "spin" and is_played:
            x = min(nose + state["spins"][dog] * pitch, start + self._length)
            if self._is_low or pitch == 1:
                screen.box(x, y, 1, 1 if self._is_low else 2, WHITE)
            else:
                screen.sprite(_MARK, x - 1, y, WHITE)

    def _draw_dog(self, screen: Screen, dog: int, x: int, y: int, pose: int) -> None:
        if self._game.frame - self._pressed[dog] < 8:  # it barks, and comes into view to do so
            pose, x = 2 + self._presses[dog] % 2, min(max(x, 0), screen.width - self._nose - 1)
        screen.sprite(self._poses[pose], x, y, _COLOURS[dog])

    def _start(self, dog: int, age: int) -> int:
        """Where the first square is. The view scrolls to keep five squares ahead of this dog."""
        along, room = self._along(dog, age), self._game.width - 1 - self._nose
        scroll = along - along * (room - 5 * self._pitch) // self._length
        return self._nose - max(min(scroll, self._length - room), 0)

    def _along(self, dog: int, age: int) -> int:
        """In LEDs from the first square. A trapped dog lies still before it is thrown back."""
        start, end = self._came_from[dog] * self._pitch, self._places[dog] * self._pitch
        done = 24 if self._phase == "spin" else age - _STUCK if self._phase == "trap" else age
        return start + (end - start) * min(max(done, 0), 24) // 24
