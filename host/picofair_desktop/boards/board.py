"""What the window, the terminal, the recorder and your tests know of a board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Self

from picofair.game import BUTTONS
from picofair.types import Options, Settings, State
from picofair_desktop.boards.picture import Picture
from picofair_portable.debugger.types import Row
from picofair_portable.emulator.types import Event
from picofair_portable.errors import PicofairError
from picofair_portable.meter.types import MeterReading

TAP_SECONDS = 0.04


class Board(ABC):
    """A console, virtual or real. docs/board.md is the guide to this class."""

    # Hears the link's events, and ["picture", frame, colours] and ["lost"].
    listener: Callable[[Event], None] | None = None
    notice: str | None = None  # a line for the views to show, such as why there is no connection
    is_virtual = False  # its clock moves only in `wait`, so a view can pause it
    is_replay = False  # it takes its presses from a recording
    echoes = True  # what a game of your own prints goes to stdout too

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    @abstractmethod
    def state(self) -> State:
        """The game's own state, with `game`, `demo` and `result`."""

    @property
    @abstractmethod
    def settings(self) -> Settings: ...

    @property
    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @property
    @abstractmethod
    def error(self) -> str | None:
        """The last fault, such as a traceback. It is kept until someone starts a game."""

    @property
    def connected(self) -> bool:
        return True

    @property
    def tone(self) -> int:
        """The hertz that the desktop should sound. A real board has its own buzzer."""
        return 0

    @property
    def frame(self) -> int:
        """Frames since the game, or the menu, began. Only a virtual board knows."""
        return 0

    @property
    def meter(self) -> MeterReading | None:
        """What a game of your own would take of a Pico. Only a virtual board knows."""
        return None

    @property
    def led(self) -> int:
        """How brightly a script has lit the Pico's own LED, to 100. Only a virtual board knows."""
        return 0

    def fields(self) -> list[Row]:
        """What a game of your own holds, as rows of a tree. Only a virtual board knows."""
        return []

    @property
    def printed(self) -> list[str]:
        """The last lines that a game of your own has printed."""
        return []

    def press(self, button: str) -> None:
        """Push "left", "right", "thrust", "up" or "down", and keep it down."""
        self._set_button(_known(button), True)

    def release(self, button: str) -> None:
        self._set_button(_known(button), False)

    def tap(self, button: str) -> None:
        """Press and release, and let the board notice."""
        self.press(button)
        self.wait(TAP_SECONDS)
        self.release(button)
        self.wait(TAP_SECONDS)

    def type(self, text: str) -> None:
        """Type a line and Enter, for a script's input(). Several lines go one by one."""
        for line in str(text).removesuffix("\n").split("\n"):
            self.ask("type", line)

    def turn(self, position: int) -> None:
        """Turn the knob to a position from 0 to 100."""
        if type(position) is not int or not 0 <= position <= 100:
            raise PicofairError(f"the knob takes a whole number from 0 to 100, not {position!r}")
        self.ask("turn", position)

    def start(
        self,
        game: str,
        seed: int | None = None,
        options: Options | None = None,
        demo: bool = False,
    ) -> None:
        """Go straight to a game, or to "menu". In a demo, the game's pilot plays."""
        self.ask("start", game, seed, options or {}, demo)

    def configure(self, **changes: object) -> Settings:
        """Check some settings, save them on the board, and return them all."""
        settings: Settings = self.ask("save", changes)
        return settings

    @abstractmethod
    def ask(self, verb: str, *arguments: object) -> Any:
        """Give one of the link's commands, and return its answer. A refusal is raised."""

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Let time pass. On a virtual board this is the only way that it does."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _set_button(self, button: str, down: bool) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


def _known(button: str) -> str:
    if button not in BUTTONS:
        raise PicofairError(f"there is no button {button!r}: there are {', '.join(BUTTONS)}")
    return button
