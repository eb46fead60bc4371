"""Cat and mouse: choose a start, then each press of thrust is one animal's move."""

from picofair import FPS, RIGHT, THRUST, Chooser, Game, Screen
from picofair.games.chase.pictures import MOVE_FRAMES, Pictures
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
_HOLD_FRAMES = 24  # holding thrust this long runs on

_PAD = ((330, 30),)
_SQUEAK = ((2600, 20),)
_GULP = ((880, 60), (440, 60), (220, 200))
_ESCAPE = ((1760, 60), (2200, 60), (2640, 150))


class ChaseGame(Game):
    """Plays the chase. The option "start", [cat radius, cat angle, mouse angle], skips choosing."""

    model = Chase

    def start(self) -> None:
        self._chooser = None if "start" in self.options else Chooser(self, len(_STARTS))
        self._choice = 0
        self._set_up(self.options.get("start", _STARTS[0]))

    def press(self, button: str) -> None:
        if self._chooser:
            self._chooser.press(button)  # its slider answers, and the next frame sets the scene
        elif button == THRUST:
            self._step()

    def update(self) -> None:
        if not self._chooser:
            if self.frame - self._moved >= MOVE_FRAMES and self.held(THRUST) >= _HOLD_FRAMES:
                self._step()
        else:
            is_picked = self._chooser.update()
            self._offer(self._chooser.index)
            if is_picked:
                self._chooser = None
                self.state["phase"] = "chase"

    def draw(self, screen: Screen) -> None:
        self._pictures.draw(screen, self._chooser)

    def pilot(self) -> "str | None":
        """Look for a start with the cat well out, then step as each move ends."""
        if not self._chooser:
            return THRUST if self.frame - self._moved > MOVE_FRAMES + 6 else None
        if self.frame % FPS != FPS - 1:
            return None
        return RIGHT if self.state["cat_radius"] < 3 else THRUST

    def _offer(self, choice: int) -> None:
        if choice != self._choice:
            self._choice = choice
            self._set_up(_STARTS[choice])

    def _set_up(self, start: "tuple[float, float, float]") -> None:
        self.chase = self.model(*start)
        self._moved = self.frame - MOVE_FRAMES
        self.state["phase"] = "choose" if self._chooser else "chase"
        self._note_positions()
        self._pictures = Pictures(self)

    def _step(self) -> None:
        chase = self.chase
        tune = _PAD if chase.cats_turn else _SQUEAK
        chase.step()
        self._moved = self.frame
        self._note_positions()
        self._pictures.follow()
        if chase.caught:
            self.beep(_GULP)
            self.finish(f"Caught in minute {chase.minutes}", "caught")
        elif chase.is_over():
            self.beep(_ESCAPE)
            self.finish("The mouse got away", "escaped")
        else:
            self.beep(tune)

    def _note_positions(self) -> None:
        chase, state = self.chase, self.state
        state["cat_radius"], state["cat_angle"] = chase.cat.position.polar()
        state["mouse_angle"] = chase.mouse.position.polar()[1]
        state["sees"] = chase.cat.sees(chase.mouse)
        state["minutes"] = chase.minutes
        state["caught"] = chase.caught
        state["status"] = chase.status()
