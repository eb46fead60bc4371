"""Finds each button's pin by watching for a press. Thrust shows whether a press is low or high."""

from __future__ import annotations

from picofair import DOWN, LEFT, RIGHT, THRUST, UP
from picofair.settings import value_of
from picofair_portable.guide import wires
from picofair_portable.guide.asking import ask_board, say
from picofair_portable.messages import all_of, message, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.types import WatchStep
    from picofair_portable.guide.unsaved import Trial
    from picofair_portable.types import Message

    Held = tuple[int, str]  # a pin, and whether something holds it "low" or "high"

_POLLS_FOR_PRESS = 500  # before saying which wires to check
_POLLS_FOR_RELEASE = 200


def find_buttons(trial: Trial) -> Steps[None]:
    yield from trial.run()
    finder = _Finder(trial)
    for _ in range(2):  # the first poll turns the pulls on, and they take a moment
        yield from finder.poll()
        yield {"do": "pause"}
    for gpio, level in sorted(finder.held):
        if level == finder.pressed() and gpio != trial.before["buzzer_pin"]:  # a coil reads low too
            yield from say(wires.stuck_button(gpio, level))
    for button in (THRUST, LEFT, RIGHT, UP, DOWN):
        if button == UP:
            yield from say(
                message("UP and DOWN are optional. A joystick with a switch for each way has them.")
            )
        yield from finder.find(button)


class _Finder:
    def __init__(self, trial: Trial) -> None:
        self.held: set[Held] = set()
        self._trial = trial
        self._taken: dict[int, str] = {}

    def pressed(self) -> str:
        return str(self._trial.settings.get("pressed", "low"))

    def poll(self) -> Steps[list[Held]]:
        """Read the pins, and return those that are newly held."""
        low, high = yield from ask_board("levels")
        before = self.held
        self.held = set([(gpio, "low") for gpio in low] + [(gpio, "high") for gpio in high])
        return sorted(self.held - before)

    def find(self, button: str) -> Steps[None]:
        trial, key = self._trial, button + "_pin"
        found = yield from self._wait_for_press(button)
        if found:
            gpio, level = found
            trial.change(**{key: gpio})
            if level != self.pressed():
                trial.change(pressed=level)
                yield from trial.run()
            yield from say(
                message("{button} is on {pin}.", button=button.upper(), pin=wires.pin(gpio))
            )
            yield from self._wait_for_release(found)
        if trial.settings.get(key) is not None:
            self._taken[value_of(trial.settings, key)] = button

    def _wait_for_press(self, button: str) -> Steps[Held | None]:
        """Return the pin that is pressed for a button, or None if the user skips it."""
        kept = value_of(self._trial.settings, button + "_pin")
        question = message("Press the {button} button", button=button.upper())
        skip = message("if there is none")
        if kept is not None:
            skip = message("to leave it on {pin}", pin=wires.pin(kept))
        watch: WatchStep = {"do": "watch", "question": show(question), "skip": show(skip)}
        polls = 0
        while not (yield watch):
            polls += 1
            was_held = [gpio for gpio, _ in self.held]
            new = yield from self.poll()
            if button != THRUST:  # one with a resistor of its own is let go to the other level
                new = [
                    (gpio, level)
                    for gpio, level in new
                    if level == self.pressed() or gpio not in was_held
                ]
            if new:
                problem = self._problem_with(button, new)
                if not problem:
                    return new[0]
                yield from say(problem)
            elif polls == _POLLS_FOR_PRESS:
                usual = value_of(self._trial.before, button + "_pin")
                usual = None if usual in self._taken else usual
                yield from say(wires.silent_button(usual, self.pressed()))
        return None

    def _problem_with(self, button: str, new: list[Held]) -> Message | None:
        """Return why these newly held pins cannot be this button, or None if they can."""
        if len(new) > 1:
            pins = all_of([wires.pin(gpio) for gpio, _ in new])
            return message(
                "{pins} went down together. Press just one. If you did, check that their wires "
                "do not touch.",
                pins=pins,
            )
        gpio, level = new[0]
        if gpio in self._taken:
            name = self._taken[gpio].upper()
            return message("That is {button}. Each button needs a pin of its own.", button=name)
        if button != THRUST and level != self.pressed():
            return wires.unlike_thrust(gpio, self.pressed())
        return None

    def _wait_for_release(self, held: Held) -> Steps[None]:
        for _ in range(_POLLS_FOR_RELEASE):
            yield {"do": "pause"}
            yield from self.poll()
            if held not in self.held:
                return
        yield from say(wires.stuck_button(*held))
