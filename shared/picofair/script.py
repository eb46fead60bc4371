"""Scripts: programs with their own loop, which wait for time, a press or a typed line.

To the console a script is one more game. Each wait is a generator that yields until it is over.
Whoever runs the script lets the console work at each yield: a board by running its main loop, and
the emulator by suspending the script. Waits count frames, so both draw the same pictures.
"""

from picofair import font
from picofair.game import BUTTONS, FPS, Game
from picofair.screen import WHITE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    from picofair.console import Console

    T = TypeVar("T")
    # It yields whether it may be cut short. A caller that cannot wait then sends True.
    Wait = Generator[bool, bool | None, T]

WAITS = ("finish", "held", "knob", "pressed", "scroll", "sleep", "wait_for_press")
FROM_GAME = ("beep", "best_score", "keep_score", "music")
NAMES = WAITS + FROM_GAME + ("screen",)
_FRAME = 10_000  # time is kept in these parts of a frame, so that short sleeps add up exactly
_MOST_ASKS = 5  # about one button, with no wait between, before the script is taken to be polling
_FRAMES_A_COLUMN = 3
_MOST_TYPED = 20  # lines that are kept until the script asks for them
_NO_KEYBOARD = "  Type it on a computer"


class Canvas(Screen):
    """A screen that keeps what is drawn. `fill` begins a new picture, so it saves the last."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.whole = self._before
        self.fills = 0

    def fill(self, colour: int = WHITE, color: "int | None" = None) -> None:
        self.whole[:] = self.pixels
        self.fills = self.fills + 1 & 0xFFFFFF
        self._image.fill(colour if color is None else color)


class Script(Game):
    """The console's side of a script. `resume` is called after each frame and each input."""

    is_due = False  # on a board: it has been woken, and must run before the console goes on

    def __init__(self, console: "Console", resume: "Callable[[], None]") -> None:
        super().__init__(console, {})
        console.script = self
        self.state["is_script"] = True  # so that a desktop takes no game's "prompt" for a question
        self.canvas = Canvas(self.width, self.height)
        self.shown = bytearray(len(self.canvas.pixels))
        self.taps = {button: False for button in BUTTONS}  # since the script last asked
        self.latest_press: str | None = None
        self.lines: list[str] = []
        self.banner: tuple[str, int, int] | None = None  # text, its colour, and its first frame
        self.owed = 0  # time that the script has yet to wait. Below 0, it was woken late
        self.wakings = 0
        self._resume = resume
        self._asks: dict[str, int] = {}
        self._fills_at_ask: dict[str, int] = {}
        self._fills = self._filled_at = 0

    def start(self) -> None:
        self._resume()

    def press(self, button: str) -> None:
        self.taps[button], self.latest_press = True, button
        self.wake()

    def update(self) -> None:
        self.owed = self.owed - _FRAME if self.owed > 0 else 0
        self.wake()

    def draw(self, screen: Screen) -> None:
        if self.banner:
            text, colour, began = self.banner
            x = self.width - 1 - (self.frame - began) // _FRAMES_A_COLUMN
            screen.text(text, x, self.height // 2 - 3, colour)
        else:
            screen.pixels[:] = self.shown

    def take_line(self, line: str) -> None:
        if len(self.lines) < _MOST_TYPED:
            self.lines.append(line)
        self.wake()

    def wake(self) -> None:
        self.wakings = self.wakings + 1 & 0xFFFFFF
        self._resume()

    def end(self) -> None:
        """Finish the game when the script reaches its last line. Its picture stays."""
        self.show()
        if not any(self.shown):
            self.canvas.text("OK", 0, 1)
            self.show()
        self._console.ending = _Still(self._console, {"pixels": self.shown})
        self.finish("Done")

    def microseconds(self) -> int:
        """Return the script's own time, since it started."""
        return (self.frame * _FRAME + self.owed) * 1_000_000 // (FPS * _FRAME)

    def show(self) -> None:
        self.shown[:] = self.canvas.pixels
        self._asks.clear()

    def show_while_busy(self) -> None:
        """Show a script that has not waited for a while. It may be half-way through a picture."""
        if self.canvas.fills != self._fills:
            self._fills, self._filled_at = self.canvas.fills, self.frame
        is_redrawing = self._fills and self.frame - self._filled_at < FPS // 2
        self.shown[:] = self.canvas.whole if is_redrawing else self.canvas.pixels

    def pass_time(self, seconds: float) -> "Wait[None]":
        self.owed += max(round(seconds * (FPS * _FRAME)), 0)
        while self.owed > 0:
            if (yield True):
                break

    def poll(self, question: str) -> "Wait[None]":
        """Wait for the next frame or input, if the script keeps asking this and never waits."""
        canvas = self.canvas
        is_redrawing = self._fills_at_ask.get(question) != canvas.fills
        self._fills_at_ask[question] = canvas.fills
        asks = self._asks[question] = self._asks.get(question, 0) + 1
        if asks >= _MOST_ASKS:
            self._asks.clear()
            self.shown[:] = canvas.whole if is_redrawing else canvas.pixels
            wakings = self.wakings
            while self.wakings == wakings:
                if (yield True):
                    break


class Waits:
    """The functions of a script that may wait."""

    def __init__(self, script: Script, console: "Console") -> None:
        self._script, self._console = script, console

    def sleep(self, seconds: float) -> "Wait[None]":
        """Show the screen, and wait for so many seconds."""
        if not isinstance(seconds, (int, float)):
            raise TypeError("sleep takes a number of seconds, as in sleep(0.5)")
        self._script.show()
        yield from self._script.pass_time(seconds)

    def scroll(self, text: object, colour: int = WHITE, color: "int | None" = None) -> "Wait[None]":
        """Roll some text or a number across the panel, and wait until it has gone."""
        script, words = self._script, str(text)
        script.show()
        script.banner = words, colour if color is None else color, script.frame
        end = script.frame + self._frames_to_roll(words)
        while script.frame < end:
            yield False
        script.banner = None

    def pressed(self, button: str) -> "Wait[bool]":
        """Has this button been pressed since you last asked?"""
        taps = self._script.taps
        if not taps[_checked(button)]:
            yield from self._script.poll(button)
        was_pressed, taps[button] = taps[button], False
        return was_pressed

    def held(self, button: str) -> "Wait[int]":
        """For how many frames a button has been down: 0 if it is up."""
        yield from self._script.poll(_checked(button))
        return self._script.held(button)

    def knob(self) -> "Wait[int]":
        """How far the knob is turned, from 0 to 100."""
        yield from self._script.poll("knob")
        return self._script.knob()

    def wait_for_press(self) -> "Wait[str]":
        """Show the screen, wait for any button, and give back which it was."""
        script = self._script
        script.show()
        script.latest_press = None
        while not script.latest_press:
            yield False
        script.taps[script.latest_press] = False
        return script.latest_press

    def finish(
        self, text: object = "Done", outcome: "str | None" = None, score: "int | None" = None
    ) -> "Wait[None]":
        """End the script here. Its picture stays for two seconds, and then `text` is shown."""
        self._script.show()
        self._script.finish(str(text), outcome, score)
        while True:
            yield False

    def input(self, prompt: object = "") -> "Wait[str]":
        """Show the screen, and wait for a line to be typed."""
        script = self._script
        script.show()
        script.state["prompt"] = words = str(prompt)
        words += _NO_KEYBOARD
        frames = self._frames_to_roll(words)
        while not script.lines:
            if self._console.has_keyboard:
                script.banner = None
            elif not script.banner or script.frame - script.banner[2] > frames:
                script.banner = words, WHITE, script.frame
            yield False
        script.banner = None
        del script.state["prompt"]
        return script.lines.pop(0)

    def _frames_to_roll(self, text: str) -> int:
        line = font.Line(text)
        line.seek(1 << 29)  # to its end, which measures it
        return (line.width + 1 + self._script.width) * _FRAMES_A_COLUMN


def names(script: Script, waits: Waits, wrap: "Callable[[Any], Any]") -> "dict[str, Any]":
    """Return what a script can import from `picofair` that a game cannot.

    `wrap` turns one of the waits into a function that returns when it is over.
    """
    found = {name: wrap(getattr(waits, name)) for name in WAITS}
    found.update({name: getattr(script, name) for name in FROM_GAME})
    found["screen"] = script.canvas
    return found


def _checked(button: str) -> str:
    if button not in BUTTONS:
        raise ValueError("the buttons are LEFT, RIGHT, THRUST, UP and DOWN")
    return button


class _Still(Game):
    def draw(self, screen: Screen) -> None:
        screen.pixels[:] = self.options["pixels"]
