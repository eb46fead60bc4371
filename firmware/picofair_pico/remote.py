"""Runs a desktop's commands. A command is a list: a verb, then its arguments."""

from picofair.console import MENU, PATTERN
from picofair.dice import SEEDS
from picofair.game import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from picofair.types import Message, Options
    from picofair_pico.device import Device

    Verbs = dict[str, tuple[Any, ...]]  # each verb's function, then the types of its arguments


class Remote:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.has_unsaved_settings = False
        self._console = device.console
        self._held: set[str] = set()

    def execute(self, command: "Any") -> "Message | None":
        """Run a command, and return the reply. A press or release that is understood needs none."""
        verb = command[0] if isinstance(command, list) and command else None
        action, *kinds = _signature(verb)
        if not (
            action
            and len(command) == 1 + len(kinds)
            and all(isinstance(given, kind) for given, kind in zip(command[1:], kinds))
        ):
            return ["refused", verb if action else None, "this board does not know that command"]
        if verb != "release":  # that shows at the next frame, as it does for a real button
            self.device.stale = True
        try:
            value = action(self, *command[1:])
        except _RefusalError as error:
            return ["refused", verb, str(error)]
        except (Exception, SystemExit) as error:  # a game's, and the desktop still gets its answer
            self.device.show_fault(error)
            value = None
        return None if verb in ("press", "release") else ["answer", verb, value]

    def refuse(self, reason: str) -> "NoReturn":
        """End the command that is running, as it was at fault."""
        raise _RefusalError(reason)

    def leave(self) -> None:
        """Undo whatever a desktop that has gone left behind."""
        self.device.stale = True
        while self._held:
            self._console.release(self._held.pop())
        if self.has_unsaved_settings:
            self.execute(["try", {}])
        if self._console.name == PATTERN:
            self._console.start(MENU)

    def _press(self, button: str) -> None:
        self._release(button)
        self._held.add(button)
        self._console.press(button)

    def _release(self, button: str) -> None:
        if button not in BUTTONS:
            self.refuse("the buttons are " + ", ".join(BUTTONS))
        if button in self._held:
            self._held.remove(button)
            self._console.release(button)

    def _type(self, line: str) -> None:
        self._console.type(line)

    def _turn(self, position: int) -> None:
        if not 0 <= position <= 100:
            self.refuse("the knob turns from 0 to 100")
        self._console.turn(position)

    def _start(self, name: str, seed: "int | None", options: "Options", demo: bool) -> None:
        games = [game for game, _ in self._console.games]
        if name != MENU and name not in games:
            self.refuse("the games are " + ", ".join(games))
        if seed is not None and not 0 <= seed < SEEDS:
            self.refuse(f"a seed is from 0 to {SEEDS - 1}")
        self._console.start(name, seed, options, demo)


class _RefusalError(Exception):
    """The command was at fault."""


_VERBS: "Verbs" = {
    "press": (Remote._press, str),
    "release": (Remote._release, str),
    "type": (Remote._type, str),
    "turn": (Remote._turn, int),
    "start": (Remote._start, str, (int, type(None)), dict, bool),
    "ping": (lambda remote: None,),
}


def _signature(verb: object) -> "tuple[Any, ...]":
    """Return a verb's function, or None if it is unknown, and then the types of its arguments."""
    if not isinstance(verb, str):
        return (None,)
    if verb in _VERBS:
        return _VERBS[verb]
    from picofair_pico.setting_up import VERBS

    return VERBS.get(verb, (None,))
