"""The dog race on the panel: the two choices, then three lanes and the spin.

8x8 has no room for three dogs. It follows the one whose turn it is, below a map of the race.
"""

from picofair import (
    BLUE,
    CYAN,
    FPS,
    GREEN,
    OFF,
    PURPLE,
    RED,
    THRUST,
    YELLOW,
    Chooser,
    Game,
    Screen,
    Sprite,
)
from picofair.games import icon
from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# How long each part of a turn is shown: the spin, the run, and being thrown back.
FRAMES = {"spin": 20, "run": 24, "trap": 48}

_COLOURS = (YELLOW, CYAN, PURPLE)
_INITIALS = [name[0] for name in DogTrack.NAMES]
_PORTRAIT = icon("dogs")
_LANE, _NOSE = 3, 2  # a lane's rows, and a dog's columns behind its nose
_DOG = (Sprite(".##", "##."), Sprite(".##", "#.#"))  # standing, and in mid-stride
_TUMBLING = Sprite("##.", ".##")
_SPIKE = Sprite(".W.", "RRR")
_CHEQUERS = Sprite(*["#.", ".#"] * 4)
_STUNNED = FRAMES["trap"] // 2  # frames on the trap, and then as many flying back

_NEAR_DOG = (Sprite("...#.", "#..##", "####.", "#..#."), Sprite("...#.", "#..##", "####.", ".##.."))
_NEAR_TUMBLING = Sprite(".#...", "##..#", ".####", ".#..#")
_EYES, _SMILE, _FROWN = Sprite(".#..#."), Sprite("#....#", ".####."), Sprite(".####.", "#....#")
_SQUARE = 4  # LEDs, in the close-up


class Pictures:
    """Reads the game's state and frame. It changes neither."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._span = 22 if game.width == 32 else game.width - 3 - _NOSE
        self._places = [0, 0, 0]
        self._first_size = game.state["size"]
        self._blinked = 0

    def follow(self) -> None:
        """Read the state, as a phase begins."""
        state = self._game.state
        self._phase, self._since = state["phase"], self._game.frame
        self._dog, self._backed = state["dog"], state["backed"]
        self._last: int = state["size"] - 1
        # A student's class may give any number. A dog off the track is drawn just beyond its end.
        self._spin = _within(state["spin"] or 0, -9, 99)
        self._traps = [_within(trap, -1, self._last + 1) for trap in state.get("traps", ())]
        self._came_from = self._places
        self._places = [_within(place, -1, self._last + 1) for place in state["places"]]

    def blink(self) -> None:
        """Answer a press."""
        self._blinked = self._game.frame

    def draw(self, screen: Screen, chooser: Chooser) -> None:
        if self._phase == "size" and self._is_introducing():
            self._draw_close_up(
                screen, self._game.frame // 3, (3,), _NEAR_DOG[self._beat(4)], YELLOW
            )
        elif self._phase == "size":
            self._draw_size(screen, self._game.state["size"])
            chooser.draw(screen)
        elif self._phase == "back":
            self._draw_backing(screen, self._game.state["backed"])
            chooser.draw(screen)
        elif self._phase == "trap" and self._age() < _STUNNED:
            self._draw_trapped(screen)
        elif screen.width == 8 and self._phase == "over":
            self._draw_winner(screen)
        elif screen.width == 8:
            self._draw_turn(screen)
        else:
            self._draw_track(screen)
            for dog in range(3):
                self._draw_lane(screen, dog)
            if self._phase != "over" and self._game.frame - self._blinked >= 3:
                self._draw_spin(screen, _COLOURS[self._dog])

    def _draw_size(self, screen: Screen, size: int) -> None:
        if screen.width == 32:
            screen.text("size", 2, 1, GREEN)
            screen.number(size, 28, 1)
        elif screen.width == 16:
            screen.text("size", 0, 1, GREEN)
            screen.number(size, 11, 8)
        else:
            screen.number(size, 6, 1)

    def _draw_backing(self, screen: Screen, dog: int) -> None:
        if screen.width == 32:
            screen.sprite(_PORTRAIT, 0, 0, _COLOURS[dog])
            screen.text(DogTrack.NAMES[dog], 10, 1, _COLOURS[dog])
        elif screen.width == 16:
            screen.sprite(_PORTRAIT, 4, 1, _COLOURS[dog])
            screen.text(DogTrack.NAMES[dog], 0, 9, _COLOURS[dog], self._age())
        else:
            name = DogTrack.NAMES[dog]  # it rolls by with no gap, so that a press always shows
            period = 4 * len(name) + 3
            x = -(self._age() // 4 % period)
            screen.text(name, x, 1, _COLOURS[dog])
            screen.text(name, x + period, 1, _COLOURS[dog])

    def _is_introducing(self) -> bool:
        """Say if a dog leaps a trap, as on 8x8 it does for a second unless the player presses."""
        game = self._game
        is_untouched = game.state["size"] == self._first_size and not game.held(THRUST)
        return game.width == 8 and game.frame < FPS and is_untouched

    def _draw_turn(self, screen: Screen) -> None:
        run, colour = self._now(self._dog, _SQUARE), _COLOURS[self._dog]
        if self._phase != "trap":
            pose = _NEAR_DOG[self._beat(4) if self._phase == "run" else 0]
            if not self._draw_close_up(screen, run, self._traps, pose, colour):
                self._draw_map(screen)
        else:
            self._draw_close_up(screen, run, self._traps, _NEAR_TUMBLING, RED)
        if self._game.frame - self._blinked < 3:
            screen.box(0, 0, 8, 1)

    def _draw_map(self, screen: Screen) -> None:
        """Draw a dot for each dog, and the finish line. Yours is on a lead."""
        screen.box(7, 0, 1, 3, GREEN)
        for dog in range(3):
            x = self._now(dog, _SQUARE) * 6 // (_SQUARE * self._last)
            screen.pixel(x, dog, _COLOURS[dog])
            if dog == self._backed:
                screen.box(0, dog, x, 1, BLUE)

    def _draw_close_up(
        self, screen: Screen, run: int, traps: "Sequence[int]", pose: Sprite, colour: int
    ) -> bool:
        """Draw a dog with the track `run` LEDs gone by, and say if it is leaping."""
        leaps = False
        for trap in traps:
            x = 1 + trap * _SQUARE - run
            leaps = leaps or -2 < x < 5
            screen.sprite(_SPIKE, x, 6)
        screen.sprite(pose, 0, 1 if leaps else 4, colour)
        return leaps

    def _draw_winner(self, screen: Screen) -> None:
        """Draw the winner at the line, and then a face that says whether it was yours."""
        if self._age() >= FPS:
            won = DogTrack.NAMES[self._backed] in self._game.state["winners"]
            screen.sprite(_EYES, 1, 1, YELLOW)
            screen.sprite(_SMILE if won else _FROWN, 1, 4, YELLOW)
            return
        dog = self._places.index(max(self._places))
        screen.sprite(_NEAR_DOG[0], 0, 4 - self._beat(10), _COLOURS[dog])
        screen.sprite(_CHEQUERS, 6, 0, GREEN)

    def _draw_trapped(self, screen: Screen) -> None:
        """Close up on every panel, so that it is plain why the dog then flies back."""
        screen.sprite(_SPIKE, 1, screen.height - 2)
        screen.sprite(_NEAR_DOG[0], 0, screen.height - 6 - self._beat(4), _COLOURS[self._dog])
        if screen.width == 8:
            screen.text("!", 7, 1)
        else:
            screen.text("trap", 10 if screen.width == 32 else 0, 1)

    def _draw_track(self, screen: Screen) -> None:
        for trap in self._traps:
            x = self._x(trap) + 1
            for dog in range(3):
                screen.pixel(x, dog * _LANE + 1, RED)
        screen.sprite(_CHEQUERS, _NOSE + self._span + 1, 0, GREEN)

    def _draw_lane(self, screen: Screen, dog: int) -> None:
        x, y = self._x(self._places[dog]), dog * _LANE
        pose, colour = _DOG[0], _COLOURS[dog]
        if dog == self._dog and self._phase in ("run", "trap"):
            x = self._towards(self._x(self._came_from[dog]), x)
            if self._phase == "run":
                pose = _DOG[self._beat(4)]
            else:
                pose, colour = _TUMBLING, RED
        screen.box(x - 1, y, _NOSE + 2, _LANE - 1, OFF)  # to stand clear of the traps
        has_won = self._phase == "over" and self._places[dog] >= self._last
        if not (has_won and self._beat(16)):  # winners flash
            screen.sprite(pose, x, y, colour)
        if dog == self._backed:  # yours is on a lead
            screen.box(0, y + 1, x - 1, 1, BLUE)

    def _draw_spin(self, screen: Screen, colour: int) -> None:
        if screen.width == 32:
            screen.number(self._spin, 31, self._dog * 3 // 2, colour)
        else:
            screen.text(_INITIALS[self._dog], 3, 10, colour)
            screen.number(self._spin, 12, 10)

    def _x(self, square: int) -> int:
        """Return a square's column. Off the track, a nose stays in view."""
        if 0 <= square <= self._last:
            return square * self._span // self._last
        return -_NOSE if square < 0 else self._span + _NOSE

    def _now(self, dog: int, scale: int) -> int:
        """Return a dog's square at this moment, times `scale`."""
        end = self._places[dog] * scale
        is_moving = dog == self._dog and self._phase in ("run", "trap")
        return self._towards(self._came_from[dog] * scale, end) if is_moving else end

    def _towards(self, start: int, end: int) -> int:
        """Return how far the moving dog has got."""
        if self._phase == "run":
            return start + (end - start) * self._age() // FRAMES["run"]
        return start + (end - start) * max(self._age() - _STUNNED, 0) // _STUNNED

    def _age(self) -> int:
        return self._game.frame - self._since

    def _beat(self, frames: int) -> int:
        """Return 0 for so many frames, then 1 for as many, and so on."""
        return self._age() // frames % 2


def _within(value: float, least: int, most: int) -> int:
    return most if value > most else int(value) if value > least else least
