"""Cat and mouse: choose a start, then each press of thrust is one animal's move."""

from math import cos, pi

from picofair import BLUE, FPS, OFF, RIGHT, THRUST, WHITE, YELLOW, Chooser, Game, Screen, Sprite
from picofair.models import Chase

# Cat radius, cat angle, mouse angle. Some end one way and some the other.
_STARTS = (
    (4.0, 0.0, 3.14),
    (2.0, 0.0, 1.0),
    (3.2, 0.0, -1.0),
    (5.5, 2.9, 0.67),
    (1.0, 0.0, 2.0),
    (6.1, 2.74, 1.0),
    (8.1, 0.0, 0.79),
)
ICON = Sprite("#.....#", "##...##", "#######", "#.###.#", "###.###", ".#####.")
_CAT = Sprite("#.#", "###")
_STATUE = Sprite(".##.", "####", "####", ".##.")

_PAD = ((330, 30),)
_SQUEAK = ((2600, 20),)
_GULP = ((880, 60), (440, 60), (220, 200))
_ESCAPE = ((1760, 60), (2200, 60), (2640, 150))

_MOVE_FRAMES = 14
_HOLD_FRAMES = 24  # holding thrust this long runs on

# Drawing uses whole numbers, as floats take heap on a board: 256ths of a turn, 16ths of a metre.
_COS = [round(64 * cos(step * pi / 32)) for step in range(64)]
_SHIFT = 64  # the strip begins a quarter turn back, so a cat at angle 0 is not cut in two


class ChaseGame(Game):
    """The option "start" is [cat radius, cat angle, mouse angle], and skips the choosing."""

    def start(self) -> None:
        self._chooser = Chooser(self, len(_STARTS))
        self._choice = 0
        self._choosing = "start" not in self.options
        self._set_up(self.options.get("start", _STARTS[0]))

    def press(self, button: str) -> None:
        if self._choosing:
            self._chooser.press(button)
            self._note_choice()
        elif button == THRUST:
            self._step()

    def update(self) -> None:
        if not self._choosing:
            if self.frame - self._moved >= _MOVE_FRAMES and self.held(THRUST) >= _HOLD_FRAMES:
                self._step()
        elif self._chooser.update():
            self._choosing = False
            self.state["phase"] = "chase"
        else:
            self._note_choice()

    def pilot(self) -> "str | None":
        """Look for a start with the cat well out, then step as each move ends."""
        if not self._choosing:
            return THRUST if self.frame - self._moved > _MOVE_FRAMES + 6 else None
        if self.frame % FPS != FPS - 1:
            return None
        return RIGHT if self.state["cat_radius"] < 3 else THRUST

    def draw(self, screen: Screen) -> None:
        age = self.frame - self._moved
        left = _MOVE_FRAMES - age if age < _MOVE_FRAMES else 0
        out = self._out + self._out_by * left // _MOVE_FRAMES
        cat = self._cat - self._cat_by * left // _MOVE_FRAMES & 255
        mouse = self._mouse - self._mouse_by * left // _MOVE_FRAMES & 255
        # The cat has ears, the mouse twinkles, and the statue winks at each press.
        if (self.chase.caught and not left) or self.frame % 24 >= 18:
            mouse = -1
        statue = OFF if age < 3 else BLUE
        if self.width == 16:
            self._draw_from_above(screen, out, cat, mouse, statue)
        else:
            self._draw_strip(screen, out, cat, mouse, statue)
        if self._choosing:
            screen.box(0, self.height - 1, self.width, 1, OFF)
            self._chooser.draw(screen)

    def _draw_strip(self, screen: Screen, out: int, cat: int, mouse: int, statue: int) -> None:
        """The statue's base unrolled into a floor: angle goes across, and radius up."""
        left = 10 if self.width == 32 else 0
        span = self.width - left
        screen.box(left, 7, span, 1, statue)
        x, y = left + ((cat + _SHIFT & 255) * span >> 8) - 1, 5 + -out * 5 // self._far
        screen.sprite(_CAT, x, y, YELLOW)
        if not left <= x < self.width - 2:  # half off one end is half on the other
            screen.sprite(_CAT, x + span if x < left else x - span, y, YELLOW)
        if mouse >= 0:
            screen.pixel(left + ((mouse + _SHIFT & 255) * span >> 8), 6, WHITE)
        if left:  # with a small view from above beside it
            screen.box(left - 2, 0, 2, 7, OFF)
            screen.box(3, 3, 2, 2, statue)
            _dot(screen, 4, cat, 40 + 23 * out // self._far, YELLOW)
            if mouse >= 0:
                _dot(screen, 4, mouse, 40, WHITE)

    def _draw_from_above(self, screen: Screen, out: int, cat: int, mouse: int, statue: int) -> None:
        screen.sprite(_STATUE, 6, 6, statue)
        reach = 68 + 43 * out // self._far
        x = 8 + (reach * _COS[cat >> 2] >> 10)
        y = 8 + (reach * _COS[(cat >> 2) + 16 & 63] + 512 >> 10)
        screen.sprite(_CAT, x - 1, y - 1, YELLOW)
        if mouse >= 0:
            _dot(screen, 8, mouse, 58, WHITE)

    def _note_choice(self) -> None:
        if self._chooser.index != self._choice:
            self._choice = self._chooser.index
            self._set_up(_STARTS[self._choice])

    def _set_up(self, start: "tuple[float, float, float]") -> None:
        self.chase = Chase(*start)
        self._out = self._cat = self._mouse = 0
        self._moved = self.frame - _MOVE_FRAMES
        self.state["phase"] = "choose" if self._choosing else "chase"
        self._follow()
        self._far = max(self._out, 5 * 16)  # the panel shows at least five metres out

    def _step(self) -> None:
        chase = self.chase
        self.beep(_PAD if chase.cats_turn else _SQUEAK)
        chase.step()
        self._moved = self.frame
        self._follow()
        if chase.caught:
            self.beep(_GULP)
            self.finish(f"Caught in minute {chase.minutes}", "caught")
        elif chase.is_over():
            self.beep(_ESCAPE)
            self.finish("The mouse got away", "escaped")

    def _follow(self) -> None:
        """Note where the model has the animals, and by how much they just moved."""
        chase, state = self.chase, self.state
        state["cat_radius"], state["cat_angle"] = radius, cat_angle = chase.cat.position.polar()
        state["mouse_angle"] = mouse_angle = chase.mouse.position.polar()[1]
        state["sees"] = chase.cat.sees(chase.mouse)
        state["minutes"] = chase.minutes
        state["caught"] = chase.caught
        state["status"] = chase.status()
        out = round((min(radius, 1000) - 1) * 16)
        cat, mouse = round(cat_angle * 128 / pi), round(mouse_angle * 128 / pi)
        self._out_by, self._out = self._out - out, out
        self._cat_by, self._cat = cat - self._cat & 255, cat
        self._mouse_by, self._mouse = mouse - self._mouse & 255, mouse


def _dot(screen: Screen, centre: int, angle: int, reach: int, colour: int) -> None:
    """Light the LED at an angle from the centre, and `reach` 16ths of an LED away."""
    x = centre + (reach * _COS[angle >> 2] >> 10)
    screen.pixel(x, centre + (reach * _COS[(angle >> 2) + 16 & 63] >> 10), colour)
