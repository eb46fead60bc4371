"""Asks where the knob is, and has it turned each way."""

from __future__ import annotations

from picofair import settings
from picofair_portable.guide import wires
from picofair_portable.guide.asking import ask_board, choose, say
from picofair_portable.messages import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial

_NEAR_AN_END = 15  # of the knob's 100 steps
_TURN = (
    message("Turn the knob all the way to the left."),
    message("Turn the knob all the way to the right."),
)


def find_knob(trial: Trial) -> Steps[None]:
    used = settings.pins_in_use(trial.settings)
    free = [gpio for gpio in settings.ADC_PINS if gpio not in used]
    while free:
        gpio = yield from _ask_for_pin(free)
        if gpio is None:
            break
        trial.change(knob_pin=gpio)
        ends = []
        for turn in _TURN:
            yield from choose(turn, [(message("done"), None)], default=0)
            yield from trial.run()
            ends.append((yield from ask_board("knob")))
        if min(ends) > _NEAR_AN_END or max(ends) < 100 - _NEAR_AN_END:
            yield from say(wires.still_knob(gpio))
        elif ends[0] > ends[1]:
            yield from say(message("The knob works backwards. Swap its two outer wires."))
        else:
            return
    if "knob_pin" in trial.settings:
        trial.change(knob_pin=None)


def _ask_for_pin(free: list[int]) -> Steps[int | None]:
    options = [(message("there is no knob"), 0)]
    options += [(message("it is on {pin}", pin=wires.pin(gpio)), gpio) for gpio in free]
    return (yield from choose(message("Is there a knob?"), options)) or None
