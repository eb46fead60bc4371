"""Lunar lander: each press of thrust burns one unit of fuel at the next tick."""

from picofair import BLUE, CYAN, FPS, GREEN, RED, THRUST, WHITE, YELLOW, Game, Screen, Sprite
from picofair.models import LunarLander

ICON = Sprite("..WWW..", ".WW.WW.", ".WWWWW.", ".W.Y.W.", "W..Y..W", "...R...")
_SHIP = Sprite(".#.", "###", "#.#")
_WRECK = Sprite("#..", "###")
_FLAMES = (Sprite(".Y.", ".R."), Sprite(".Y.", "R.R"))
_TOO_FAST = Sprite("..#..", "..#..", "#.#.#", ".###.", "..#..")
_CLIMBING = Sprite("..#..", ".###.", "#.#.#", "..#..", "..#..")
_SAFE = Sprite(".....", "....#", "...#.", "#.#..", ".#...")
_FLAG = Sprite("##", "##", "#.", "#.")

_ROAR = ((160, 50), (120, 70))
_EMPTY = ((2200, 20),)
_FANFARE = ((784, 100), (988, 100), (1175, 100), (1568, 250))
_CRUNCH = ((220, 80), (150, 120), (100, 160), (70, 250))

_FLAME_FRAMES = FPS // 3
# The metres at which each LED of the 8x8 gauges lights. The last metres get the most LEDs.
_MARKS = (0, 5, 15, 40, 90, 200, 400, 700)
_PILOT_PRESSES = 3  # a second, at most


class LanderGame(Game):
    model = LunarLander  # subclass both to land somewhere else

    def start(self) -> None:
        self.lander = self.model()
        self._thrusts = bytearray()
        self._presses = 0  # in this second
        self._pressed = -FPS  # the frame of the last press
        self._flame = 0
        self._ended = 0
        self._glide = self.lander.get_altitude() * FPS  # drawn altitude, in 60ths of a metre
        # Above each of these the ship is an LED higher. They go by cubes, so the last metres show.
        most = self.height - 4
        self._heights = [self._glide * led**3 // most**3 for led in range(most)]
        self.state.update(safe=self.model.SAFE_LANDING, tank=self.model.INITIAL_FUEL, landed=None)
        self._read_instruments()

    def press(self, button: str) -> None:
        if button != THRUST:
            return
        self._pressed = self.frame
        self._flame = 0 if self._presses == self._fuel else self._flame % 2 + 1
        self.beep(_ROAR if self._flame else _EMPTY)
        if self._flame:
            self.lander.thrust()
            self._presses = self.state["burning"] = self._presses + 1

    def update(self) -> None:
        # Glide to where the next tick will leave us, so that the picture never jumps.
        target = (self._altitude - self._velocity_after(self._presses)) * FPS
        self._glide += (target - self._glide) // (-self.frame % FPS + 1)
        if self.frame % FPS:
            return
        self.lander.tick()
        self._thrusts.append(min(self._presses, 255))
        self._presses = 0
        self._read_instruments()
        if self.lander.is_over():
            self._touch_down()

    def pilot(self) -> "str | None":
        """Fall for as long as it is safe to, then brake."""
        if self.frame % 15 != 10 or self._presses >= _PILOT_PRESSES:
            return None
        velocity = self._velocity_after(self._presses)
        room = self._braking_distance(velocity, _PILOT_PRESSES)
        return THRUST if velocity > self.model.SAFE_LANDING and room >= self._altitude else None

    def draw(self, screen: Screen) -> None:
        ground = self.height - 1
        screen.box(0, ground, 3, 1, BLUE)
        if self._ended:
            self._draw_ending(screen, ground)
        else:
            self._draw_flight(screen, ground)
        fuel = self._fuel - self._presses
        if self.width == 32:
            screen.number(self._altitude, 17, 0, WHITE)
            self._draw_velocity(screen, 0)
            screen.box(7, 7, self._scale(fuel, 25), 1, YELLOW)
        elif self.width == 16:
            self._draw_velocity(screen, 0)
            screen.number(self._altitude, 15, 7, WHITE)  # with four digits, the ship is far above
            screen.box(6, 14, self._scale(fuel, 10), 2, YELLOW)
        elif not self._ended:  # no room for figures: keep the speed bar below the altitude bar
            screen.box(4, 8 - self._altitude_bar, 1, 8, WHITE)
            screen.box(5, 8 - self._speed_bar, 1, 8, self._colour)
            screen.box(7, 8 - self._scale(fuel, 8), 1, 8, YELLOW)

    def _draw_velocity(self, screen: Screen, y: int) -> None:
        speed = abs(self._velocity)
        if speed < 100:
            screen.sprite(self._sign, self.width - 13, y, self._colour)
        screen.number(speed, self.width - 1, y, self._colour)

    def _draw_flight(self, screen: Screen, ground: int) -> None:
        y = ground - 3
        for height in self._heights:
            if self._glide <= height:
                break
            y -= 1
        if self.width == 32 and self._altitude < 1000:  # a star streams past as fast as we fall
            screen.pixel(4, self._glide // (3 * FPS) % 8, BLUE)
        screen.sprite(_SHIP, 0, y, CYAN)
        if self.frame - self._pressed < _FLAME_FRAMES:
            if self._flame:
                screen.sprite(_FLAMES[self._flame - 1], 0, y + 2)
            elif self.frame - self._pressed < 4:  # an empty tank only sparks
                screen.pixel(1, y + 2, RED)

    def _draw_ending(self, screen: Screen, ground: int) -> None:
        age = self.frame - self._ended
        if self.state["landed"]:
            screen.sprite(_SHIP, 0, ground - 3, GREEN)
            screen.sprite(_FLAG, 1, ground - 3 - min(age // 8, 4), GREEN)
            return
        screen.sprite(_WRECK, 0, ground - 2, RED)
        reach = age // 5 % 8
        for spread in range(-1, 3):
            screen.pixel(1 + spread * reach // 2, ground - 3 - reach + spread % 2, YELLOW)

    def _scale(self, fuel: int, leds: int) -> int:
        """Rounds up, so the last unit still shows."""
        return -(-fuel * leds // (self.model.INITIAL_FUEL or 1))

    def _velocity_after(self, presses: int) -> int:
        return self._velocity + self.model.GRAVITY - self.model.THRUST * presses

    def _braking_distance(self, velocity: int, presses: int) -> int:
        """The metres fallen from this velocity to a safe one, at so many presses a second."""
        slowing = max(self.model.THRUST * presses - self.model.GRAVITY, 1)
        seconds = max(-((self.model.SAFE_LANDING - velocity) // slowing), 0)
        return seconds * velocity - slowing * seconds * (seconds - 1) // 2

    def _read_instruments(self) -> None:
        lander, state = self.lander, self.state
        state["second"] = len(self._thrusts)
        state["altitude"] = lander.get_altitude()
        self._altitude = max(lander.get_altitude(), 0)
        self._velocity = state["velocity"] = lander.get_velocity()
        self._fuel = state["fuel"] = lander.get_fuel()
        state["burning"] = 0
        if self._velocity > lander.SAFE_LANDING:
            self._sign, self._colour = _TOO_FAST, RED
        else:
            self._sign, self._colour = _CLIMBING if self._velocity < 0 else _SAFE, GREEN
        if self.width == 8:
            self._altitude_bar = _bar(self._altitude)
            self._speed_bar = _bar(self._braking_distance(self._velocity, 2))

    def _touch_down(self) -> None:
        self._ended = self.frame
        landed = self.state["landed"] = self.lander.has_landed()
        self.state["thrusts"] = list(self._thrusts)
        self.beep(_FANFARE if landed else _CRUNCH)
        if landed:
            self.finish(f"Landed! Fuel left: {self._fuel}", "landed", self._fuel)
        else:
            self.finish(f"Crash! {self._velocity} m/s", "crashed")


def _bar(metres: int) -> int:
    leds = 0
    while leds < len(_MARKS) and metres > _MARKS[leds]:
        leds += 1
    return leds
