"""Finds each button's pin by watching for a press."""

import contextlib

from picofair import DOWN, LEFT, RIGHT, THRUST, UP, settings
from picofair_desktop.boards.board import Board
from picofair_desktop.guide import wires
from picofair_desktop.guide.unsaved import Trial
from picofair_desktop.guide.user import User

_LOOK_SECONDS = 0.01
_LOOKS_FOR_PRESS = 500  # before saying which wires to check
_LOOKS_FOR_RELEASE = 200


def find_buttons(trial: Trial, user: User) -> None:
    trial.run()
    pins = _Pins(trial.board)
    for gpio in sorted(pins.down - {trial.before["buzzer_pin"]}):  # a coil buzzer reads low too
        user.say(f"\n{wires.stuck_button(gpio)}")
    _find(trial, user, pins, (THRUST, LEFT, RIGHT), {})


def find_up_and_down(trial: Trial, user: User) -> None:
    """These come last, so answers that end before them leave them as they were."""
    trial.run()
    used = settings.pins_in_use(trial.settings)
    taken = {gpio: key.removesuffix("_pin") for gpio, key in used.items()}
    user.say("\nUP and DOWN are optional. A joystick with a switch for each way has them.")
    try:
        _find(trial, user, _Pins(trial.board), (UP, DOWN), taken)
    except EOFError:
        for key in ("up_pin", "down_pin"):
            if trial.before.get(key) is not None and trial.settings[key] is None:
                with contextlib.suppress(ValueError):  # something else has its pin now
                    trial.change(**{key: trial.before[key]})


def _find(
    trial: Trial, user: User, pins: "_Pins", buttons: tuple[str, ...], taken: dict[int, str]
) -> None:
    for button in buttons:
        key = f"{button}_pin"
        kept = trial.settings.get(key)
        skip = "if there is none" if kept is None else f"to leave it on {wires.pin(kept)}"
        user.say(f"\nPress the {button.upper()} button, or Enter {skip}.")
        usual = None if trial.before.get(key) in taken else trial.before.get(key)
        found = _wait_for_press(pins, user, taken, usual)
        if found is not None:
            trial.change(**{key: found})
            user.say(f"{button.upper()} is on {wires.pin(found)}.")
            if not pins.wait_for_release(found):
                user.say(wires.stuck_button(found))
        if trial.settings.get(key) is not None:
            taken[trial.settings[key]] = button


def _wait_for_press(
    pins: "_Pins", user: User, taken: dict[int, str], usual: int | None
) -> int | None:
    """The pin that was pressed, or None if the user typed a line instead."""
    looks = 0
    while user.listen(0) is None:
        looks += 1
        match pins.newly_down():
            case [gpio] if gpio in taken:
                user.say(f"That is {taken[gpio].upper()}. Each button needs a pin of its own.")
            case [gpio]:
                return gpio
            case [_, *_] as several:
                names = " and ".join(map(wires.pin, several))
                user.say(f"{names} went down together. Press just one; or do their wires touch?")
            case [] if looks == _LOOKS_FOR_PRESS:
                user.say(wires.silent_button(usual))
    return None


class _Pins:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.down = set(board.ask("pins"))
        self.newly_down()  # the first look turned the pull-ups on, and they take a moment

    def newly_down(self) -> list[int]:
        self._board.wait(_LOOK_SECONDS)
        before, self.down = self.down, set(self._board.ask("pins"))
        return sorted(self.down - before)

    def wait_for_release(self, gpio: int) -> bool:
        for _ in range(_LOOKS_FOR_RELEASE):
            self.newly_down()
            if gpio not in self.down:
                return True
        return False
