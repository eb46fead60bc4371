"""Finds each button's pin by watching for a press. Thrust shows whether a press is low or high."""

from __future__ import annotations

from picofair import DOWN, LEFT, RIGHT, THRUST, UP
from picofair.settings import value_of
from picofair_portable.guide import wires
from picofair_portable.guide.asking import ask_board, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial

    Held = tuple[int, str]  # a pin, and whether something holds it "low" or "high"

_LOOKS_FOR_PRESS = 500  # before saying which wires to check
_LOOKS_FOR_RELEASE = 200


def find_buttons(trial: Trial) -> Steps[None]:
    yield from trial.run()
    finder = _Finder(trial)
    for _ in range(2):  # the first look turns the pulls on, and they take a moment
        yield from finder.look()
        yield {"do": "pause"}
    for gpio, level in sorted(finder.held):
        if level == finder.pressed() and gpio != trial.before["buzzer_pin"]:  # a coil reads low too
            yield from say(wires.stuck_button(gpio, level))
    for button in (THRUST, LEFT, RIGHT, UP, DOWN):
        if button == UP:
            yield from say(
                "UP and DOWN are optional. A joystick with a switch for each way has them."
            )
        yield from finder.find(button)


class _Finder:
    def __init__(self, trial: Trial) -> None:
        self.held: set[Held] = set()
        self._trial = trial
        self._taken: dict[int, str] = {}

    def pressed(self) -> str:
        return str(self._trial.settings.get("pressed", "low"))

    def look(self) -> Steps[list[Held]]:
        """What is newly held."""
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
            yield from say(f"{button.upper()} is on {wires.pin(gpio)}.")
            yield from self._wait_for_release(found)
        if trial.settings.get(key) is not None:
            self._taken[value_of(trial.settings, key)] = button

    def _wait_for_press(self, button: str) -> Steps[Held | None]:
        """None if the user skips it."""
        kept = value_of(self._trial.settings, button + "_pin")
        skip = "if there is none" if kept is None else f"to leave it on {wires.pin(kept)}"
        watch = {"do": "watch", "question": f"Press the {button.upper()} button", "skip": skip}
        looks = 0
        while not (yield watch):
            looks += 1
            was_held = [gpio for gpio, _ in self.held]
            new = yield from self.look()
            if button != THRUST:  # one with a resistor of its own is let go to the other level
                new = [held for held in new if held[1] == self.pressed() or held[0] not in was_held]
            if len(new) > 1:
                names = " and ".join([wires.pin(gpio) for gpio, _ in new])
                yield from say(
                    f"{names} went down together. Press just one; or do their wires touch?"
                )
            elif new and new[0][0] in self._taken:
                name = self._taken[new[0][0]].upper()
                yield from say(f"That is {name}. Each button needs a pin of its own.")
            elif new and button != THRUST and new[0][1] != self.pressed():
                yield from say(wires.unlike_thrust(new[0][0], self.pressed()))
            elif new:
                return new[0]
            elif looks == _LOOKS_FOR_PRESS:
                usual = value_of(self._trial.before, button + "_pin")
                usual = None if usual in self._taken else usual
                yield from say(wires.silent_button(usual, self.pressed()))
        return None

    def _wait_for_release(self, held: Held) -> Steps[None]:
        for _ in range(_LOOKS_FOR_RELEASE):
            yield {"do": "pause"}
            yield from self.look()
            if held not in self.held:
                return
        yield from say(wires.stuck_button(*held))
