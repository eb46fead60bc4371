"""The derby on the panel. A trap is a gap in the ground, and a spinner is a mark above it.

Where eight rows hold one player, they show that dog. Above it on 32x8 is the rival that leads, and
on 8x8 the spinner's number, or a map of the race while the dogs run.
"""

from picofair import BLUE, CYAN, GREEN, OFF, PURPLE, RED, WHITE, YELLOW, Game, Screen, Sprite
from picofair.games import icon

# How long each phase is shown. A spin lasts until the players end it.
FRAMES = {"join": 120, "ready": 60, "run": 30, "trap": 40, "won": 100}

_AT_THE_LINE = 30  # frames for which the finish stays in view
_STUCK = 16  # frames in a trap
_COLOURS = (YELLOW, CYAN, PURPLE)
# Rows, with a space between: a dog standing, in mid-stride, and barking in two ways.
_LARGE = "#..## ####. #..#.,#..## ####. .##..,.#.## ##### #..#.,...## ##### #..#."
_NARROW = "..# ### #.#,..# ### .#.,.## ##. #.#,#.# ### #.#"
_LOW = ".## ##.,.## #.#,### ###,#.# .##"
_PORTRAIT = icon("dogs")
_TICK, _CROSS = "......# .....#. #...#.. .#.#... ..#....", "#...# .#.#. ..#.. .#.#. #...#"


class Pictures:
    """Reads the game's state and frame. It changes neither."""

    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game.state
        self._pitch = 1 if game.width == 8 else 2  # LEDs to a square
        self._signs = [Sprite(*rows.split()) for rows in (_CROSS, _TICK)] if game.width == 8 else []
        self._places = [0] * 3
        self._pressed, self._presses = [-60] * 3, [0] * 3
        self._nudge, self._is_small = 0, False

    def follow(self) -> None:
        """Read the state, as a phase begins."""
        state, game = self._state, self._game
        self._phase, self._since = state["phase"], game.frame
        self._came_from, self._places = self._places, list(state["places"])
        self._players = state["players"].count(True)
        if self._phase == "ready":
            self._lay_out()
        elif self._phase != "join":
            self._place_dogs(0)

    def glide(self) -> None:
        """Work out this frame's places now, which keeps drawing quick for a press."""
        if self._phase in ("run", "trap"):
            self._place_dogs(self._game.frame - self._since)

    def answer(self, dog: int) -> None:
        """Answer a press. Odd and even ones look different, so that every one shows."""
        players = self._state["players"]
        for other in range(3):
            # A spare button is any rival's, or on 8x8 anyone's.
            if other == dog or not (players[dog] or (players[other] and not self._is_small)):
                self._pressed[other] = self._game.frame
                self._presses[other] += 1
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
            player = self._state["players"].index(True)
            one, other = (player + 1) % 3, (player + 2) % 3
            rival = one if self._alongs[one] >= self._alongs[other] else other
            if screen.width == 8:
                self._draw_hint(screen, player, rival, age)
            else:
                screen.box(self._lanes[player][0] + self._length, 0, 1, 3, GREEN)
                self._draw_dog(screen, rival, self._lanes[rival][2])  # it has no room to leap
            self._draw_lane(screen, player, 4)
        else:
            for dog in range(3):
                y = dog * 3 if self._is_low else 1 + dog * 5
                if self._phase == "won" and age >= _AT_THE_LINE:
                    self._draw_wins(screen, dog, y, age)
                else:
                    self._draw_lane(screen, dog, y)

    def _draw_joining(self, screen: Screen, age: int, nudge: int) -> None:
        """Draw how many have joined, as the time for the others runs out."""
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
        """Draw the winners dancing, beside a mark for each race that a dog has won."""
        has_won = dog in self._state["winners"]
        pose = self._bark(dog) or (has_won and age // 6 % 2)
        screen.sprite(self._poses[pose], 0, y, _COLOURS[dog])
        for win in range(self._state["wins"][dog] - (has_won and age % 20 > 14)):
            screen.box(self._nose + self._pitch + 2 * win, y, 1, self._poses[0].height, GREEN)

    def _draw_hint(self, screen: Screen, player: int, rival: int, age: int) -> None:
        """Draw the spinner's number, as an X if it leads to a trap, or else who is ahead."""
        state = self._state
        spin = state["spins"][player] if self._phase == "spin" else 0
        is_trap = self._places[player] + spin in state["traps"]
        was_trapped = self._phase == "trap" and self._places[player] < self._came_from[player]
        if (spin and is_trap) or (was_trapped and age < _STUCK):
            screen.text("X", 5, 0, RED)
        elif spin:
            screen.number(spin, 7, 0)
        else:
            screen.box(7, 0, 1, 3, GREEN)
            screen.box(0, 0, self._alongs[player] * 6 // self._length + 1, 1, _COLOURS[player])
            screen.pixel(self._alongs[rival] * 6 // self._length, 2, _COLOURS[rival])

    def _draw_lane(self, screen: Screen, dog: int, y: int) -> None:
        start = self._lanes[dog][0]
        nose = start + self._alongs[dog]
        screen.sprite(self._track, start - self._nose, y - 1)
        if self._is_low:  # it has no row to stand on
            screen.box(0, y + 1, nose + 1 if nose < start + self._length else nose, 1, OFF)
        self._draw_dog(screen, dog, y)
        if self._phase == "spin" and self._state["players"][dog]:
            x = min(nose + self._state["spins"][dog] * self._pitch, start + self._length)
            mark = self._mark
            screen.sprite(mark, x - mark.width // 2, y)

    def _draw_dog(self, screen: Screen, dog: int, y: int) -> None:
        _, x, lift, pose = self._lanes[dog]
        bark = self._bark(dog)
        if bark and not 0 <= x < screen.width - self._nose:  # it comes into view to do so
            x = 0 if x < 0 else screen.width - self._nose - 1
        screen.sprite(self._poses[bark or pose], x, y - lift, _COLOURS[dog])

    def _bark(self, dog: int) -> int:
        """Return the pose that answers a press, or 0."""
        return 2 + self._presses[dog] % 2 if self._game.frame - self._pressed[dog] < 8 else 0

    def _lay_out(self) -> None:
        """Lay out the lanes as a race begins, when the players are known."""
        state, pitch = self._state, self._pitch
        self._is_low = is_low = self._game.height == 8 and self._players > 1
        if state["race"] == 1:
            poses = _LOW if is_low else _NARROW if pitch == 1 else _LARGE
            self._poses = [Sprite(*rows.split()) for rows in poses.split(",")]
            self._nose = self._poses[0].width - 1
            self._mark = Sprite(*("#" if is_low else ". . #" if pitch == 1 else "### .#.").split())
        self._length: int = (state["size"] - 1) * pitch
        ground = "B" * (self._nose + self._length)
        for square in state["traps"]:
            at = self._nose + square * pitch
            ground = ground[: at - pitch + 1] + "." * (2 * pitch - 1) + ground[at + pitch :]
        sky = ["." * len(ground) + "G"] * (2 if is_low else 4)
        self._is_small = pitch == 1 and not is_low  # its dog keeps clear of the hints
        if self._is_small:
            sky[:3] = ["." * len(sky[0])] * 3
        self._track = Sprite(*(sky + [ground + "G"]))

    def _place_dogs(self, age: int) -> None:
        """Work out each dog's lane, and how many LEDs it is from the first square."""
        is_thrown = self._phase == "trap"
        done = min(max(age - _STUCK if is_thrown else age, 0), 24)  # a trapped dog first lies still
        self._alongs = alongs = [
            (start * 24 + (end - start) * done) * self._pitch // 24
            for start, end in zip(self._came_from, self._places)
        ]
        # It drops in and is thrown out, or else it leaps.
        lift = 1 if is_thrown or (2 < age < 22 and not self._is_low) else 0
        lift = -1 if is_thrown and age < _STUCK else 0 if self._is_small else lift
        players, nose, width = self._state["players"], self._nose, self._game.width
        room, self._lanes = width - 1 - nose, []
        for dog in range(3):
            # The view scrolls to keep five squares ahead of a player's dog, or the first player's.
            along = alongs[dog if players[dog] else players.index(True)]
            scroll = along - along * (room - 5 * self._pitch) // self._length
            start = nose - (along if self._is_small else max(min(scroll, self._length - room), 0))
            x = min(max(start + alongs[dog], 1), width + nose - 2) - nose  # some of it always shows
            moves = self._places[dog] != self._came_from[dog]
            self._lanes.append((start, x, lift * moves, age // 4 % 2 * moves))
