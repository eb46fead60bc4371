"""The guide from start to finish. The package's docstring says how to run it."""

from __future__ import annotations

from picofair import kits, stored
from picofair_portable.guide.asking import ask_board, say
from picofair_portable.guide.buttons import find_buttons
from picofair_portable.guide.buzzer import find_buzzer
from picofair_portable.guide.knob import find_knob
from picofair_portable.guide.panel import find_panel
from picofair_portable.guide.unsaved import Trial
from picofair_portable.messages import message, translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.types import Settings
    from picofair_portable.guide.asking import Steps

# Back to the saved settings, and the menu. A board that is cut off does this itself.
LEAVE: list[list[Any]] = [["try", {}], ["start", "menu", None, {}, False]]


def set_up(settings: Settings) -> Steps[None]:
    """Work out the board's wiring, and save it. No pin is driven before the user has named it."""
    yield from say(
        message("This finds the panel, buttons, buzzer and knob. Nothing is saved until the end.")
    )
    trial = Trial(settings)
    has_panel = yield from find_panel(trial)
    kit = trial.settings.get("kit")
    if not (kit and "thrust_pin" in kits.wiring(kit)):
        yield from find_buttons(trial)
        yield from find_buzzer(trial)
        yield from find_knob(trial)
    elif settings.get("knob_pin") is not None:  # no kit has one, but one may have been added
        yield from find_knob(trial)
    saved = yield from ask_board("save", dict(trial.wiring()))
    for command in LEAVE:
        yield from ask_board(*command)
    text = translated("Saved:") + "".join(
        [f"\n  {key} = {stored.to_text(value)}" for key, value in trial.wiring()]
    )
    yield {"do": "done", "text": text, "settings": saved, "has_panel": has_panel}
