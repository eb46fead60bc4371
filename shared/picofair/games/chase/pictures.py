"""The chase on the panel. 16x16 looks down on it. The others have too few rows for that, and
turn with the cat: 32x8 looks from its side, and 8x8 looks it in the face.

Floats take heap on a board, so drawing uses whole numbers: an angle is in 256ths of a turn, the
cat's distance from the base in 16ths of a metre, and a reach on the panel in 16ths of an LED.
"""

from math import cos, pi

from picofair import BLUE, OFF, RED, THRUST, WHITE, YELLOW, Chooser, Game, Screen, Sprite

MOVE_FRAMES = 14  # how long an animal takes to glide to its new place
_INTRODUCTION = 90  # frames

_SMALL_CAT = Sprite("#.#", "###")
_CAT = Sprite("#...#", "#####", "#.#.#", ".###.")
_NEAR_CAT = Sprite("#.....#", "#######", "#.###.#", ".#####.")
_PORTRAIT = Sprite("#.....#", "##...##", "#######", "#.###.#", "###.###", ".#####.")
_WALKING = (
    Sprite("......#.#", "#.....###", "#.....###", ".#######.", ".######..", ".#....#.."),
    Sprite("......#.#", "#.....###", "#.....###", ".#######.", ".######..", "#.#..#.#."),
)
_MICE = (Sprite("...#..", "#.###.", "######"), Sprite("..#...", ".###.#", "######"))  # right, left
_MOUSE_PORTRAIT = Sprite("###..###", "#.#..#.#", "########", ".#.##.#.", "..####..", "...##...")
_STATUE = Sprite(".#.", "###", ".#.", "###")
_STATUE_FROM_ABOVE = Sprite(".##.", "####", "####", ".##.")
_CAST = (("cat", _WALKING[0], YELLOW), ("mouse", _MICE[0], WHITE), ("statue", _STATUE, BLUE))

_METRE = 16
_TURN = 256
_QUARTER = _TURN // 4
_POUNCE = 51  # the angle that a cat at the base covers in one move
_COS = [round(64 * cos(step * pi / 32)) for step in range(64)]  # in 64ths, of every fourth angle
_LED = 16 * 64  # a reach times a cosine, that makes one LED


class Pictures:
    """Reads the game's state and frame. It changes neither, and lasts for one start."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._out = self._cat = self._mouse = self._moves = 0
        self.follow()
        self._moved: int = game.frame - MOVE_FRAMES  # they begin at rest
        self._far = max(self._out, 5 * _METRE)  # the panel shows at least five metres out

    def follow(self) -> None:
        """Note where the animals are after a move, and by how much each moved."""
        state = self._game.state
        self._moved, self._caught = self._game.frame, state["caught"]
        self._moves += 1
        radius = state["cat_radius"]  # a student's cat may be inside the statue
        out = round((min(radius, 1000) - 1) * _METRE) if radius > 0 else -_METRE
        cat, mouse = _whole_angle(state["cat_angle"]), _whole_angle(state["mouse_angle"])
        self._out_by, self._out = out - self._out, out
        self._cat_by, self._cat = (cat - self._cat) % _TURN, cat
        self._mouse_by, self._mouse = (mouse - self._mouse) % _TURN, mouse

    def draw(self, screen: Screen, chooser: "Chooser | None") -> None:
        if screen.width == 16:
            self._draw_from_above(screen)
        else:
            if chooser and self._is_introducing(chooser):
                self._draw_introduction(screen)
                return
            floor = 6 if chooser else 7
            if screen.width == 32:
                self._draw_from_the_side(screen, floor)
            else:
                self._draw_face_on(screen, floor)
        if chooser:
            screen.box(0, screen.height - 1, screen.width, 1, OFF)
            chooser.draw(screen)

    def _is_introducing(self, chooser: Chooser) -> bool:
        game = self._game
        return game.frame < _INTRODUCTION and not (chooser.index or game.held(THRUST))

    def _draw_introduction(self, screen: Screen) -> None:
        if screen.width == 8:
            if self._game.frame < _INTRODUCTION // 2:
                screen.sprite(_PORTRAIT, 0, 1, YELLOW)
            else:
                screen.sprite(_MOUSE_PORTRAIT, 0, 1, WHITE)
        else:
            name, sprite, colour = _CAST[self._game.frame * len(_CAST) // _INTRODUCTION]
            screen.sprite(sprite, 0, 7 - sprite.height, colour)
            screen.text(name, sprite.width + 3, 2, colour)

    def _draw_from_the_side(self, screen: Screen, floor: int) -> None:
        """Draw the cat creeping up from the left, and the mouse going round the statue."""
        ahead = self._mouse_angle() - self._cat_angle()
        x = 20 - (_across(ahead, 100) + _LED // 2) // _LED
        nearer = -(_down(ahead, 48) + _LED // 2) // _LED  # than the statue
        y = min(max(3 + nearer, 1), floor - 2)
        cat = 4 - self._cat_out(4, 14)
        self._draw_mouse(screen, _MICE[nearer < 0], x, y)
        screen.box(21, 0, 5, 4, OFF)
        screen.sprite(_STATUE, 22, 0, BLUE)
        if self._game.state["sees"] and self._is_still() and not self._caught:
            for glance in range(cat + 10 + self._game.frame // 8 % 2, x - 1, 2):
                screen.pixel(glance, floor - 4, YELLOW)
        if self._is_eaten():
            self._draw_fed(screen, cat + 3)
        else:
            stride = 0 if self._is_still() or self._mouse_by else self._age() // 4 % 2
            screen.sprite(_WALKING[stride], cat, floor - 5, YELLOW)
            screen.pixel(cat + self._moves % 2, floor - 5, YELLOW)  # its tail flicks at each press

    def _draw_face_on(self, screen: Screen, floor: int) -> None:
        """Draw the cat, larger as it nears the base, and the mouse running laps below it."""
        if self._is_eaten():
            self._draw_fed(screen, 0)
            return
        ahead = self._mouse_angle() - self._cat_angle()
        x = 1 - (_down(ahead, 32) + _LED // 2) // _LED
        self._draw_mouse(screen, _MICE[_across(ahead, 1) < 0], x, floor - 2)
        is_in_reach = self._out <= 0 and ahead % _TURN < _POUNCE
        is_alert = (self._game.state["sees"] or is_in_reach) and not self._caught
        if is_alert:
            screen.box(7, 0, 1, 2, RED)
            screen.pixel(7, 3, RED)
        cat = _NEAR_CAT if self._out <= 0 and not is_alert else _CAT
        middle = 3 - is_alert + self._moves % 2  # it sways, so that every press shows
        top = self._age() // 4 if self._caught else 0
        if self._out >= 0 or self._game.frame % 20 < 12:  # inside the statue, it flashes
            screen.sprite(cat, middle - cat.width // 2, top, YELLOW)

    def _draw_mouse(self, screen: Screen, mouse: Sprite, x: int, y: int) -> None:
        if not self._is_eaten():
            screen.sprite(mouse, x, y, WHITE)

    def _draw_fed(self, screen: Screen, x: int) -> None:
        """Draw the cat with a tail hanging from its mouth."""
        screen.sprite(_PORTRAIT, x, 0, YELLOW)
        screen.line(x + 3, 6, x + 2 + self._age() // 10 % 2 * 2, 7, WHITE)

    def _draw_from_above(self, screen: Screen) -> None:
        """Draw the plan view. The mouse twinkles, and the statue winks at a press."""
        screen.sprite(_STATUE_FROM_ABOVE, 6, 6, OFF if self._age() < 3 else BLUE)
        reach, angle = 68 + self._cat_out(43, 68), self._cat_angle()
        # The cat is two LEDs tall, so its middle is half an LED down.
        y = (_down(angle, reach) + _LED // 2) // _LED
        screen.sprite(_SMALL_CAT, 7 + _across(angle, reach) // _LED, 7 + y, YELLOW)
        if not self._is_eaten() and self._game.frame % 24 < 18:
            angle = self._mouse_angle()
            screen.pixel(8 + _across(angle, 58) // _LED, 8 + _down(angle, 58) // _LED, WHITE)

    def _cat_out(self, most: int, inside: int) -> int:
        """Return the cat's distance from the base, scaled to run from -`inside` to `most`."""
        out = self._out + self._yet_to_go(-self._out_by)
        return most * min(out, self._far) // self._far if out >= 0 else inside * out // _METRE

    def _cat_angle(self) -> int:
        return self._cat - self._yet_to_go(self._cat_by)

    def _mouse_angle(self) -> int:
        return self._mouse - self._yet_to_go(self._mouse_by)

    def _age(self) -> int:
        return self._game.frame - self._moved

    def _is_still(self) -> bool:
        return self._age() >= MOVE_FRAMES

    def _is_eaten(self) -> bool:
        return bool(self._caught) and self._is_still()

    def _yet_to_go(self, move: int) -> int:
        return move * max(MOVE_FRAMES - self._age(), 0) // MOVE_FRAMES


def _whole_angle(radians: float) -> int:
    return round(radians * 128 / pi) if abs(radians) < 1e6 else 0


def _across(angle: int, reach: int) -> int:
    return reach * _COS[(angle % _TURN) // 4]


def _down(angle: int, reach: int) -> int:
    """Angles go counterclockwise, and a panel's rows go down."""
    return _across(angle + _QUARTER, reach)
