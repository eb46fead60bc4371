"""Runs one game at a time, a frame at a time. It knows no clock and no hardware."""

from picofair import scores
from picofair.dice import Dice
from picofair.game import BUTTONS, FPS, LEFT, RIGHT, THRUST, Game
from picofair.games import GAMES, load_class
from picofair.screen import Screen
from picofair.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair.script import Script
    from picofair.types import Message, Options, Scores, Settings, State

    Maker = Callable[["Console", Options], Game]

MENU = "menu"
PATTERN = "pattern"
FAULT = "fault"
TOOLS = ["scores", "light", "sound"]  # in the menu, after the games
KNOB_AT_REST = 50  # where it stays on a board that has none
_SCREENS = [MENU, PATTERN, FAULT]
RESERVED = _SCREENS + [name for name, _ in GAMES] + TOOLS  # no game of your own may have these
# Frames of holding that lead to the menu. `_is_exit_held` says when each applies.
_LEFT_AND_RIGHT = FPS // 2
_ALL_THREE = 2 * FPS
_THRUST_SOON = 5 * FPS
_THRUST = 20 * FPS  # longer than a whole chase, or a turn round the dog race's sizes
_ENDING = 2 * FPS  # a finished game stays in view, and deaf to late presses, this long
# Frames with no press, after which the console moves on.
_IDLE_MENU = 20 * FPS
_IDLE_RESULT = 60 * FPS
_IDLE_GAME = 600 * FPS


def own_name(name: str) -> str:
    """Return what the menu calls a game of your own. Scores are kept in lower case."""
    return f"my-{name}" if name.lower() in RESERVED else name


def _make_screen(console: "Console", options: "Options") -> Game:
    module = "picofair.menu" if console.name == MENU else "picofair.notices"
    return load_class(module, console.name)(console, options)


class Console:
    """Runs games. The same seed, and the same presses at the same frames, give the same play."""

    def __init__(
        self,
        screen: Screen,
        seed: int,
        settings: "Settings",
        scores: "Scores",
        own_games: "list[tuple[str, Maker]]",
    ) -> None:
        self.screen = screen
        self.settings = settings
        self.scores = scores
        self.games = GAMES + own_games
        self.listener: Callable[[Message], None] | None = None  # hears the link's events
        self.error: str | None = None
        self.knob = KNOB_AT_REST
        self.has_keyboard = True  # a board has one only while a desktop is attached
        self.unsaved = False  # the settings or the scores have changed
        self._seeds = Dice(seed)
        self._demos = 0
        self.start(MENU)

    def start(
        self,
        name: str,
        seed: "int | None" = None,
        options: "Options | None" = None,
        demo: bool = False,
    ) -> None:
        """Begin a game, or the menu."""
        make = _make_screen if name in _SCREENS else dict(self.games)[name]
        seed = self._seeds.seed() if seed is None else seed
        options = options or {}
        self.best = self.scores.get(scores.key(name, scores.BEST), 0)  # a replay has its own
        self.is_scored = not demo  # nor is a game that a desktop has rewound
        self._emit("start", name, seed, options, self.settings["panel"], demo)
        if self.best:
            self._emit("best", self.best)
        if self.knob != KNOB_AT_REST:
            self._emit("knob", 0, self.knob)
        self.name = name
        self.demo = demo
        self.seed = seed
        self.dice = Dice(seed)
        self.frame = self._idle_since = self._ended = 0
        self.pressed_at = {button: -1 for button in BUTTONS}
        self.watched = {button: False for button in BUTTONS}  # the game has asked if it is held
        self.can_be_left = True
        self.result: str | None = None
        self.script: Script | None = None  # the game, if it is one
        self.ending: Game | None = None  # what to show once it is over, in place of its result
        self.speaker = Speaker()
        if self.is_playing():
            self.warn(None)
        self.game = self.showing = make(self, options)
        self.game.start()

    def is_playing(self) -> bool:
        """Is someone in the middle of a game?"""
        return self.name not in (MENU, PATTERN, FAULT) and not self.demo and self.result is None

    def fail(self, headline: str, details: str) -> None:
        """Show a fault on the panel, then the menu. The desktop gets the details."""
        self.start(FAULT, 0)
        self.finish(headline, None, None)
        self.warn(details)

    def warn(self, details: "str | None") -> None:
        if details != self.error:
            self.error = details
            self._emit("error", details)

    def press(self, button: str) -> None:
        if self.demo or self.showing is not self.game:
            woken = self.demo
            self._leave()
            if not (woken and button == THRUST):  # so that thrust alone always starts a flight
                return
        self._idle_since = self.frame
        self._deliver(button)

    def release(self, button: str) -> None:
        if self.pressed_at[button] >= 0:
            self.pressed_at[button] = -1
            if self.listener:
                self.listener(["release", self.frame, button])

    def type(self, line: str) -> None:
        """Give a typed line to a script. Nothing else reads one."""
        if self.script and self.result is None:
            self._emit("type", self.frame, line)
            self.script.take_line(line)

    def turn(self, position: int) -> None:
        """Set the knob, from 0 to 100."""
        if position != self.knob:
            self.knob = position
            self._emit("turn", self.frame, position)
            if self.script and self.result is None:
                self.script.wake()

    def held(self, button: str) -> int:
        since = self.pressed_at[button]
        return 0 if since < 0 else self.frame - since + 1

    def update(self) -> None:
        """Let one frame pass."""
        game = self.game
        if self.demo and self.result is None:
            button = game.pilot()
            if button:
                self._deliver(button)
                self.release(button)
        self.frame = game.frame = self.frame + 1
        if self.speaker.frames_left:
            self.speaker.step()
        if self.result is None:
            game.update()
            idle = 0 if self.script else self.frame - self._idle_since  # a script may run for hours
            if idle >= (_IDLE_MENU if self.name == MENU else _IDLE_GAME):
                self._move_on()
        else:
            self._after_the_end(self.result)
        pressed_at = self.pressed_at
        if (pressed_at[LEFT] >= 0 or pressed_at[THRUST] >= 0) and self._is_exit_held():
            self._leave()

    def finish(self, text: str, outcome: "str | None", score: "int | None") -> None:
        if self.result is not None:
            return
        self.keep(outcome, score)
        self.result = str(text)[:80]
        self._ended = self.frame
        self._emit("finish", self.frame, self.result)

    def keep(self, outcome: "str | None", score: "int | None") -> None:
        if self.is_scored and scores.add(self.scores, self.name, outcome, score):
            self.unsaved = True

    def report(self) -> "State":
        """Return the game's state, with its name and how it ended."""
        from picofair.states import report  # not at power-on, as only a desktop asks

        return report(self)

    def _deliver(self, button: str) -> None:
        self.pressed_at[button] = self.frame
        if self.listener:
            self.listener(["press", self.frame, button])
        if self.result is None:
            self.game.press(button)

    def _is_exit_held(self) -> bool:
        """Say if the buttons ask for the menu. A game that uses a hold makes that take longer."""
        if not self.can_be_left:
            return False
        both, thrust = min(self.held(LEFT), self.held(RIGHT)), self.held(THRUST)
        if both > _LEFT_AND_RIGHT and not (self.watched[LEFT] or self.watched[RIGHT]):
            return True
        if min(both, thrust) > _ALL_THREE:
            return True
        if thrust <= _THRUST_SOON or not self.is_playing():
            return False
        lacks_one = None in (self.settings["left_pin"], self.settings["right_pin"])
        return thrust > _THRUST or (lacks_one and not self.watched[THRUST])

    def _after_the_end(self, text: str) -> None:
        shown = self.frame - self._ended - _ENDING
        if shown == 0:
            result = self.ending or load_class("picofair.notices", "Result")(self, {"text": text})
            self.showing = result
        elif shown > 0 and not self.ending:
            self.showing.frame = shown
            unattended = self.demo or self.name == FAULT
            if shown > (FPS + len(text) * FPS // 5 if unattended else _IDLE_RESULT):
                self._move_on()

    def _move_on(self) -> None:
        if self.demo or self.name == MENU:
            name = GAMES[self._demos % len(GAMES)][0]
            self._demos += 1
            self.start(name, demo=True)
        else:
            self.start(MENU)

    def _leave(self) -> None:
        """Go to the menu, with the game just played ready for another go."""
        self.start(MENU, options=None if self.demo else {"at": self.name})

    def _emit(self, *event: object) -> None:
        if self.listener:
            self.listener(list(event))
