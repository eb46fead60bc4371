"""The escape on the panel. The mouse stays in the middle, with a cat behind it and a cat ahead.

Each is drawn as far off as the edge of its sight is, so a cat that has reached the mouse sees it.
On a wide panel they walk up to it, and on a square they slide in above it.
"""

from picofair import GREEN, RED, WHITE, YELLOW, Game, Screen, Sprite
from picofair.games import icon

_MOVE_FRAMES = 8
_POUNCE = 71  # the degrees that a cat at the base sweeps in a move
_ALARM = Sprite("#", "#", ".", "#")
_TICK = Sprite("......#", ".....#.", "#...#..", ".#.#...", "..#....")
# Rows, with a space between. The mouse has its tail in three ways.
_MICE = ("#..#.. #.###. .#####", "...#.. ..###. ######", ".#.#.. #.###. .#####")
_FACE = "#...# ##### #.#.# .###."
_WALKING = (
    "......#.# #.....### #.....### .#######. .######.. .#....#..",
    "#.#...... ###.....# ###.....# .#######. ..######. ..#....#.",
)
# For each width of panel: a cat's top, the x of the one behind and of the one ahead as they see
# the mouse, and the degrees to an LED.
_LAYOUTS = {32: (2, 3, 20, 12), 16: (6, 5, 6, 9), 8: (0, 1, 2, 14)}
_PORTRAIT = icon("chase")


class Pictures:
    """Reads the game's state and frame. It changes neither."""

    def __init__(self, game: Game) -> None:
        self._game, self._state = game, game.state
        self._mice = [Sprite(*rows.split()) for rows in _MICE]
        cats = _WALKING if game.width == 32 else (_FACE, _FACE)
        self._cats = [Sprite(*rows.split()) for rows in cats]
        self._gaps = [360, 360]  # in degrees, behind and ahead
        self._presses, self._pressed, self._ran = 0, -60, -60

    def follow(self) -> None:
        """Read the state, as a phase begins."""
        self._since = self._game.frame

    def move(self) -> None:
        """Read the animals' places after a move."""
        gaps = [360, 360]
        for (_, angle), sight in zip(self._state["cats"], self._state["sights"]):
            for side, away, reach in ((0, -angle, sight or _POUNCE), (1, angle, sight)):
                gaps[side] = min(gaps[side], max((away - side) % 360 + side - reach, 0))
        self._came_from, self._gaps, self._moved = self._gaps, gaps, self._game.frame

    def answer(self, runs: bool) -> None:
        """Answer a press. Odd and even ones look different, so that every one shows."""
        self._presses, self._pressed = self._presses + 1, self._game.frame
        if runs:
            self._ran = self._pressed

    def draw(self, screen: Screen) -> None:
        phase, age = self._state["phase"], self._game.frame - self._since
        nudge, x, y = self._presses % 2, screen.width // 2 - 4, screen.height // 2 - 4
        if phase == "hide":
            self._draw_chase(screen)
        elif phase == "ready":
            self._draw_card(screen, age, nudge)
        elif phase == "caught":  # with a tail hanging from its mouth
            screen.sprite(_PORTRAIT, x, y, YELLOW)
            screen.line(x + 3, y + 6, x + 2 + age // 10 % 2 * 2, y + 7, WHITE)
        else:
            screen.sprite(_TICK, 2 if screen.width == 32 else x, 1 + nudge, GREEN)
            if screen.width > 8:
                screen.text("safe", 13 if screen.width == 32 else 0, screen.height - 7, GREEN)

    def _draw_card(self, screen: Screen, age: int, nudge: int) -> None:
        """Draw who you are, and then the level. Any press nudges it."""
        level, width = self._state["level"], screen.width
        if level == 1 and age < 45:
            screen.sprite(self._mice[0], 5 if width > 8 else 1, screen.height - 5 - nudge, WHITE)
            if width > 8:
                screen.text("you", 15 if width == 32 else 2, 1, WHITE)
        elif width == 8:
            x = -min((age - 45 if level == 1 else age) * 2 // 5, 16)
            screen.text("hide", x, 1 + nudge, GREEN)
            screen.number(level, x + 20, 1 + nudge)
        else:
            screen.sprite(_PORTRAIT, 0, screen.height - 7, YELLOW)
            screen.text("hide", 10 if width == 32 else 0, 1, GREEN)
            screen.number(level, width - 2, screen.height - 7 + nudge)

    def _draw_chase(self, screen: Screen) -> None:
        frame, width, left = self._game.frame, screen.width, self._state["minutes_left"]
        must_run = self._gaps[0] == 0
        self._draw_cat(screen, 0)
        if not must_run:
            self._draw_cat(screen, 1)
        if width > 8 and must_run:
            screen.text("run", 20 if width == 32 else 2, 2 if width == 32 else 0, RED)
        elif width == 16:
            screen.number(left, 11, 0, GREEN)
        if width == 32 and 0 not in self._gaps:
            screen.box(16 - left, 0, 2 * left, 1, GREEN)
        if 0 in self._gaps and frame % 12 < 8:
            screen.sprite(_ALARM, 16 if width == 32 else width - 1, width // 16 % 2 * 7, RED)
        pose = self._mice[1 + self._presses % 2 if frame - self._pressed < 8 else 0]
        hop = frame - self._ran < _MOVE_FRAMES
        screen.sprite(pose, width // 2 - 3 + hop, screen.height - 3 - (hop and width > 8), WHITE)

    def _draw_cat(self, screen: Screen, side: int) -> None:
        layout, gap = _LAYOUTS[screen.width], self._gaps[side]
        frames_left = max(self._moved + _MOVE_FRAMES - self._game.frame, 0)
        gap += (self._came_from[side] - gap) * frames_left // _MOVE_FRAMES
        leds = -(-gap // layout[3])  # rounded up, so that it arrives only as it sees the mouse
        x = layout[2] + leds if side else layout[1] - leds
        if not side:  # the one that is coming never quite leaves the panel
            x = max(x, 2 - self._cats[0].width)
        screen.sprite(self._cats[side], x, layout[0], YELLOW if gap else RED)
