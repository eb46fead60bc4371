"""What every game is built on: buttons and time in, a picture and sounds out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Console
    from picofair.screen import Screen
    from picofair.speaker import Tune
    from picofair.types import Options, State

FPS = 60
LEFT = "left"
RIGHT = "right"
THRUST = "thrust"
UP = "up"  # a board has these two only if they have been given pins
DOWN = "down"
BUTTONS = (LEFT, RIGHT, THRUST, UP, DOWN)


class Game:
    """Subclass this, and write whichever of start, press, update, draw and pilot you need."""

    def __init__(self, console: "Console", options: "Options") -> None:
        self._console = console
        self.options = options
        self.width = console.screen.width
        self.height = console.screen.height
        self.frame = 0  # counts up FPS times a second
        self.state: State = {}  # what the desktop and your tests get to see

    def start(self) -> None:
        """Called once, to set the game up."""

    def press(self, button: str) -> None:
        """Called at once for every press of a button."""

    def update(self) -> None:
        """Called FPS times a second, until the game finishes."""

    def draw(self, screen: "Screen") -> None:
        """Called after each press and update, with a blank screen. It should change nothing."""

    def pilot(self) -> "str | None":
        """Called each frame of a demo. Return a button to tap it."""
        return None

    def held(self, button: str) -> int:
        """For how many frames a button has been down: 0 if it is up."""
        self._console.watched[button] = True  # so holding it is play, and no way out
        return self._console.held(button)

    def knob(self) -> int:
        """How far the knob is turned, from 0 to 100."""
        if isinstance(self.state, dict):
            self.state["knob_position"] = self._console.knob  # so that a desktop shows its slider
        return self._console.knob

    def random(self, low: int, high: int) -> int:
        """A whole number from low to high. These come from the game's seed, so replays match."""
        return self._console.dice.roll(low, high)

    def beep(self, tune: "Tune") -> None:
        """Play notes such as "C4 E4 G4", or (hertz, milliseconds) pairs, without waiting."""
        self._console.speaker.play(tune)

    def music(self, tune: "Tune | None") -> None:
        """Play a tune over and over, behind any beeps. None stops it."""
        from picofair.tunes import play_music

        play_music(self._console, tune)

    def best_score(self) -> int:
        """The best score that this game had when it started: 0 if it had none."""
        return self._console.best

    def keep_score(self, score: int) -> None:
        """Keep a score now, if it is the best, so that it stands even if the player leaves."""
        self._console.keep(None, score)

    def finish(self, text: str, outcome: "str | None" = None, score: "int | None" = None) -> None:
        """End the game. It is drawn for two more seconds, and then `text` is shown.

        The console keeps a tally of each one-word `outcome`, and the highest `score`.
        """
        self._console.finish(text, outcome, score)
