"""The lander on the panel: the ship down the left edge, and its instruments beside it."""

from picofair import BLUE, CYAN, FPS, GREEN, RED, WHITE, YELLOW, Game, Screen, Sprite
from picofair.games.lander.pilot import braking_distance, velocity_after
from picofair.models import LunarLander

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SHIP = Sprite(".#.", "###", "#.#")
_WRECK = Sprite("#..", "###")
_FLAMES = (Sprite(".Y.", ".R."), Sprite(".Y.", "R.R"))
_TOO_FAST = Sprite("..#..", "..#..", "#.#.#", ".###.", "..#..")
_CLIMBING = Sprite("..#..", ".###.", "#.#.#", "..#..", "..#..")
_SAFE = Sprite(".....", "....#", "...#.", "#.#..", ".#...")

# 8x8 has no room for figures, and shows one of these signs.
_DOWN = Sprite(".#.", ".#.", "###", ".#.")
_UP = Sprite(".#.", "###", ".#.", ".#.")
_BURN_NOW = Sprite(".#", ".#", "..", ".#")
_TICK = Sprite("....", "...#", "#.#.", ".#..")

_FLAME_FRAMES = FPS // 3
_PRESSES = 2  # a second: the warning comes in time for someone who can manage this many
_MOST = 99_999


class Pictures:
    """Reads the game's state and frame, and the model's constants. It changes none of them.

    A student's model may give any number. Drawing takes no heap only with small whole ones, so
    each is made into one as it arrives.
    """

    def __init__(self, game: Game, model: "type[LunarLander]") -> None:
        self._game, self._model = game, model
        self._ground = game.height - 1
        self._fired = -FPS  # the frame of the last press
        self._flame = 0  # which of the flames, counting from 1, or 0 for a spark
        self._glide = _whole(game.state["altitude"]) * FPS  # drawn altitude, in 60ths of a metre
        # Above each of these the ship is an LED higher. They crowd low, so the last metres show.
        if game.height == 8:
            self._heights = [self._glide * percent // 100 for percent in (0, 8, 45, 85)]
        else:
            self._heights = [self._glide * led**3 // 12**3 for led in range(12)]
        self._tank = max(_whole(model.INITIAL_FUEL), 1)
        self.follow()

    def follow(self) -> None:
        """Read the state, once a second."""
        state = self._game.state
        self._ticked = self._game.frame
        self._altitude = min(max(_whole(state["altitude"]), 0), 9999)
        self._speed, self._fuel = min(abs(_whole(state["velocity"])), 999), _whole(state["fuel"])
        self._landed = state.get("landed")  # None while in flight
        self._burning = 0
        if state["velocity"] > self._model.SAFE_LANDING:
            self._sign, self._colour = _TOO_FAST, RED
        else:
            self._sign, self._colour = _CLIMBING if state["velocity"] < 0 else _SAFE, GREEN
        self._look_ahead()

    def fire(self, has_fuel: bool) -> None:
        """Thrust was pressed. The flames take turns, so that every press shows."""
        self._fired = self._game.frame
        self._flame = self._flame % 2 + 1 if has_fuel else 0
        self._burning += has_fuel
        self._look_ahead()

    def glide(self) -> None:
        """Move the ship a frame towards where the next tick will leave it, so it never jumps."""
        frames_left = (-self._game.frame) % FPS + 1
        self._glide += (self._target - self._glide) // frames_left

    def draw(self, screen: Screen) -> None:
        screen.box(0, self._ground, 8 if screen.width == 8 else 5, 1, BLUE)
        if self._landed is None:
            self._draw_flight(screen)
        elif self._landed:
            self._draw_landing(screen)
        else:
            self._draw_crash(screen)
        if screen.width == 32:
            screen.number(self._altitude, 17, 0, WHITE)
            self._draw_velocity(screen)
            self._draw_fuel(screen, 7, 7, 1)
        elif screen.width == 16:
            self._draw_velocity(screen)
            screen.number(self._altitude, 15, 7, WHITE)  # with four digits, the ship is far above
            self._draw_fuel(screen, 8, 14, 2)
        elif self._landed is None:
            self._draw_sign(screen)
            self._draw_fuel(screen, 4, 0, 1)

    def _look_ahead(self) -> None:
        """Work out where the next tick will leave the ship, with the presses so far."""
        model, state = self._model, self._game.state
        altitude, velocity = (
            state["altitude"],
            velocity_after(model, state["velocity"], self._burning),
        )
        self._target = _whole(max(altitude, 0) - velocity) * FPS
        self._must_burn = (
            self._game.width == 8
            and model.SAFE_LANDING < velocity < _MOST
            and braking_distance(model, velocity, _PRESSES) >= altitude
        )

    def _draw_sign(self, screen: Screen) -> None:
        if self._must_burn:
            screen.sprite(_BURN_NOW, 4 + self._game.frame // 6 % 2, 2, RED)
        elif self._sign is _SAFE:
            screen.sprite(_TICK, 4, 1, GREEN)
        else:
            screen.sprite(_DOWN if self._sign is _TOO_FAST else _UP, 5, 2, self._colour)

    def _draw_fuel(self, screen: Screen, x: int, y: int, height: int) -> None:
        """Rounds up, so the last unit still shows. What is owed flashes at the other end."""
        fuel, leds = self._fuel - self._burning, screen.width - x
        length = min(-(-abs(fuel) * leds // self._tank), leds)
        if fuel >= 0:
            screen.box(x, y, length, height, YELLOW)
        elif self._game.frame % 20 < 12:
            screen.box(screen.width - length, y, length, height, RED)

    def _draw_velocity(self, screen: Screen) -> None:
        if self._speed < 100:
            screen.sprite(self._sign, screen.width - 13, 0, self._colour)
        screen.number(self._speed, screen.width - 1, 0, self._colour)

    def _draw_flight(self, screen: Screen) -> None:
        y = self._ground - 3 - _passed(self._heights, self._glide)
        screen.sprite(_SHIP, 0, y, CYAN)
        age = self._game.frame - self._fired
        if self._flame and age < _FLAME_FRAMES:
            screen.sprite(_FLAMES[self._flame - 1], 0, y + 2)
        elif age < 4:  # an empty tank only sparks
            screen.pixel(1, y + 2, RED)

    def _draw_landing(self, screen: Screen) -> None:
        hoisted = min((self._game.frame - self._ticked) // 8, 4)
        screen.sprite(_SHIP, 0, self._ground - 3, GREEN)
        screen.box(4, self._ground - 6, 1, 6, GREEN)
        screen.box(5, self._ground - 2 - hoisted, 2, 2, GREEN)

    def _draw_crash(self, screen: Screen) -> None:
        screen.sprite(_WRECK, 0, self._ground - 2, RED)
        reach = (self._game.frame - self._ticked) // 5 % 8
        for spread in range(-1, 3):
            screen.pixel(1 + spread * reach // 2, self._ground - 3 - reach + spread % 2, YELLOW)


def _whole(value: float) -> int:
    """Away from 0, so that only nothing shows as nothing."""
    size = -int(-abs(value) // 1) if abs(value) < _MOST else _MOST
    return -size if value < 0 else size


def _passed(marks: "Sequence[int]", value: int) -> int:
    """Return how many of these rising marks a value is above."""
    count = 0
    while count < len(marks) and value > marks[count]:
        count += 1
    return count
