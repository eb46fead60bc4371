"""What a desktop can ask of the board. A command is a list: a verb, then its arguments."""

from machine import Pin

from picofair import settings as checks
from picofair.console import MENU, PATTERN
from picofair.dice import SEEDS
from picofair.game import BUTTONS
from picofair_pico.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Message, Options, SettingChanges, Settings
    from picofair_pico.device import Device

_TEST_TUNE = ((880, 150), (1320, 150), (1760, 300))


class Remote:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self._console = device.console
        self._held: set[str] = set()
        self._trying = False

    def execute(self, command: "Any") -> "Message | None":
        """Returns the reply. A press or release that is understood needs none."""
        verb = command[0] if isinstance(command, list) and command else None
        action, *kinds = _VERBS.get(verb if isinstance(verb, str) else "", (None,))
        if not (
            action
            and len(command) == 1 + len(kinds)
            and all(isinstance(given, kind) for given, kind in zip(command[1:], kinds))
        ):
            return ["refused", verb if action else None, "this board does not know that command"]
        if verb != "release":  # that shows at the next frame, as it does for a real button
            self._device.stale = True
        try:
            value = action(self, *command[1:])
        except _RefusalError as error:
            return ["refused", verb, str(error)]
        except (Exception, SystemExit) as error:  # a game's, and the desktop still gets its answer
            self._device.show_fault(error)
            value = None
        return None if verb in ("press", "release") else ["answer", verb, value]

    def leave(self) -> None:
        """The desktop has gone: undo whatever it left behind."""
        self._device.stale = True
        while self._held:
            self._console.release(self._held.pop())
        if self._trying:
            self._try({})
        if self._console.name == PATTERN:
            self._console.start(MENU)

    def _press(self, button: str) -> None:
        self._release(button)
        self._held.add(button)
        self._console.press(button)

    def _release(self, button: str) -> None:
        _require(button in BUTTONS, "the buttons are " + ", ".join(BUTTONS))
        if button in self._held:
            self._held.remove(button)
            self._console.release(button)

    def _start(self, name: str, seed: "int | None", options: "Options", demo: bool) -> None:
        names = [MENU] + [name for name, _ in self._console.games]
        _require(name in names, "the games are " + ", ".join(names[1:]))
        _require(seed is None or 0 <= seed < SEEDS, f"a seed is from 0 to {SEEDS - 1}")
        self._console.start(name, seed, options, demo)

    def _ping(self) -> None:
        pass

    def _try(self, changes: "SettingChanges") -> "Settings":
        try:
            self._device.use(changes)
        except ValueError as error:
            raise _RefusalError(str(error))
        self._trying = bool(changes)
        return self._console.settings

    def _save(self, changes: "SettingChanges") -> "Settings":
        try:
            self._device.keep(changes)
        except (OSError, ValueError) as error:
            raise _RefusalError(f"not saved: {error}")
        return self._try({})

    def _show(self, colours: str) -> None:
        leds = len(self._console.screen.pixels)
        sound = len(colours) == leds and not colours.strip("01234567")
        _require(sound, f"a pattern is {leds} digits from 0 to 7")
        self._console.start(PATTERN, 0, {"colours": colours})

    def _levels(self) -> "list[list[int]]":
        """The pins that something holds low, and high, leaving out the panel's and the buzzer's."""
        settings = self._console.settings
        keys = checks.pins_in_use(settings)
        inputs = [gpio for gpio in checks.HEADER_PINS if keys.get(gpio, "left_pin")[:-4] in BUTTONS]
        held: list[list[int]] = [[], []]
        Buttons.deaf = True
        for level in (0, 1) if settings.get("pressed") == "high" else (1, 0):  # the buttons' last
            pins = [Pin(gpio, Pin.IN, Pin.PULL_DOWN if level else Pin.PULL_UP) for gpio in inputs]
            held[level] = [gpio for gpio, pin in zip(inputs, pins) if pin.value() == level]
        Buttons.deaf = False
        return held

    def _pins(self) -> list[int]:
        return self._levels()[0]

    def _beep(self) -> None:
        self._console.speaker.play(_TEST_TUNE)


class _RefusalError(Exception):
    """The command was at fault."""


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise _RefusalError(complaint)


# Each verb's action, and the types of its arguments.
_VERBS: "dict[str, tuple[Any, ...]]" = {
    "press": (Remote._press, str),
    "release": (Remote._release, str),
    "start": (Remote._start, str, (int, type(None)), dict, bool),
    "ping": (Remote._ping,),
    "try": (Remote._try, dict),
    "save": (Remote._save, dict),
    "show": (Remote._show, str),
    "pins": (Remote._pins,),
    "levels": (Remote._levels,),
    "beep": (Remote._beep,),
}
