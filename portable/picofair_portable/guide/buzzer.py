"""Tries the buzzer, once the buttons' pins are known not to be its."""

from __future__ import annotations

from picofair import settings
from picofair_portable.guide import wires
from picofair_portable.guide.asking import YES, ask_board, choose, say, typed
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial

_OTHERWISE = [(message("it is on another pin"), "moved"), (message("there is no buzzer"), "absent")]


def find_buzzer(trial: Trial) -> Steps[None]:
    gpio = trial.before["buzzer_pin"]
    if gpio is None:
        gpio = int(settings.value_of(settings.read({}), "buzzer_pin"))
    answer = "moved"
    if gpio not in settings.pins_in_use(trial.settings):
        question = message("Is there a buzzer on {pin}?", pin=wires.pin(gpio))
        answer = yield from choose(question, [(YES, "there")] + _OTHERWISE)
    while answer != "heard":
        if answer == "moved":
            yield from typed(
                message("Type the buzzer's pin, such as GP11, or nothing if there is no buzzer."),
                lambda line: trial.change(buzzer_pin=line or None),
            )
        else:
            trial.change(buzzer_pin=None if answer == "absent" else gpio)
        gpio = trial.settings["buzzer_pin"]
        if gpio is None:
            return
        yield from trial.run()
        yield from ask_board("beep")
        answer = yield from choose(
            message("Did the buzzer on {pin} play three notes?", pin=wires.pin(gpio)),
            [(YES, "heard"), (message("no, so try again"), "silent")] + _OTHERWISE,
        )
        if answer == "silent":
            yield from say(wires.silent_buzzer(gpio))
