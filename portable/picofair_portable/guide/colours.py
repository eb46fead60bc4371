"""Finds the order in which a full-colour panel takes red, green and blue."""

from __future__ import annotations

from picofair import BLUE, GREEN, RED, Screen, panels
from picofair_portable.guide.asking import choose
from picofair_portable.guide.mapping import NONE_OF_THESE, NotAsExpectedError
from picofair_portable.messages import message, show, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial

_BARS = "rgb"  # as drawn, from the left
_COLOURS = {"r": RED, "g": GREEN, "b": BLUE}
_NAMES = {"r": message("red"), "g": message("green"), "b": message("blue")}


def find_colour_order(trial: Trial) -> Steps[None]:
    """Find the colour order from one picture. The panel's mapping must be known."""
    screen = Screen(*panels.size(trial.settings["panel"]))
    for place, letter in enumerate(_BARS):
        screen.box(3 * place, 1, 2, 6, _COLOURS[letter])
    yield from trial.show(screen, trial.settings["mapping"])
    orders = sorted(panels.COLOUR_ORDERS, key=lambda order: (order != _BARS, order))
    options = [
        (verbatim(", ".join([show(_NAMES[letter]) for letter in order])), order) for order in orders
    ]
    question = message("Three bars are lit. What are their colours, from left to right?")
    seen = yield from choose(question, options + [(NONE_OF_THESE, "")], 0)
    if not seen:
        raise NotAsExpectedError(
            message(
                "Each bar should be plain red, green or blue. If colours are mixed, the LEDs may "
                "have a white part too (RGBW), and those do not work."
            )
        )
    if seen != _BARS:
        sent = panels.colour_order(trial.settings)
        trial.change(colour_order="".join([seen[_BARS.index(letter)] for letter in sent]))
