"""Finds the panel or the kit, its supply and its pins, and then its mapping and colour order."""

from __future__ import annotations

from picofair import kits, panels, settings
from picofair.settings import value_of
from picofair_portable.guide import wires
from picofair_portable.guide.asking import choose, say, typed
from picofair_portable.guide.colours import find_colour_order
from picofair_portable.guide.mapping import NotAsExpectedError, Questions
from picofair_portable.panel_descriptions import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial


def find_panel(trial: Trial) -> Steps[bool]:
    """Leave what is found in `trial`. False if there is no panel."""
    untouched = trial.settings
    last = trial.before.get("kit") or untouched["panel"]
    while True:
        trial.settings = untouched
        last = yield from _ask_kind(last)
        if last is None:
            return False
        try:
            yield from (_try_panel if panels.is_kind(last) else _try_kit)(trial, last)
            if not panels.chip(trial.settings["panel"]).light:
                yield from find_colour_order(trial)
            return True
        except NotAsExpectedError as advice:
            yield from say(f"{advice}\nThen start again from here.")


def _ask_kind(current: str) -> Steps[Any]:
    """A kind of panel, a kit, or None."""
    names = list(panels.KINDS)
    if panels.is_kind(current) and current not in names:
        names.append(current)
    details = [describe(kind) for kind in names] + [kit["description"] for kit in kits.KITS]
    names += [kit["name"] for kit in kits.KITS]
    free = [(f"another size of {chip.name}", chip.name) for chip in panels.CHIPS if chip.any_shape]
    options: list[tuple[str, str | None]] = [(name, name) for name in names]
    options += free + [("no panel", None)]
    kind = yield from choose("Which panel or kit is it?", options, names.index(current), details)
    if kind is None or kind in names:
        return kind

    def read(line: str) -> str:
        sides = "".join(line.split())
        for times in ("by", "*", "\u00d7"):
            sides = sides.replace(times, "x")
        if not panels.is_kind(f"{kind}-{sides}"):
            raise ValueError(
                f"Each side is from 8 to {panels.LONGEST_SIDE}, with {panels.MOST_LEDS} LEDs at "
                + f"most. '{line}' is not such a size"
            )
        return f"{kind}-{sides}"

    return (yield from typed("How many LEDs across, and how many down? As in 24x12.", read))


def _try_kit(trial: Trial, kit: str) -> Steps[None]:
    wiring = kits.wiring(kit)
    pins = [pin for key, pin in wiring.items() if key.endswith("_pin")]
    trial.change_panel([] if "thrust_pin" in wiring else pins, kit=kit)
    yield {"do": "wiring", "picture": "kit", "wires": []}
    yield from Questions(trial).confirm(trial.settings["mapping"])


def _try_panel(trial: Trial, kind: str) -> Steps[None]:
    bus = panels.chip(kind).bus
    try:  # keep the pins if they suit the new kind, and otherwise take the default build's
        trial.change(panel=kind)
    except ValueError:
        usual = {key: pin for key, pin in settings.DEFAULTS + settings.EXTRAS if key in bus}
        trial.change_panel(list(usual.values()), panel=kind, **usual)
    if wires.short_of_current(trial.settings):
        yield from _ask_supply(trial)
    while True:
        yield wires.wiring_step(trial.settings)
        answers = [("yes", True), ("no, it is on other pins", False)]
        if (yield from choose("Is the panel wired like that?", answers, 0)):
            break
        yield from _ask_pins(trial)
    yield from say("Stand it the way up that you will play it, with its longest side level.")
    mapping = yield from Questions(trial).mapping()
    trial.change(mapping=mapping)


def _ask_supply(trial: Trial) -> Steps[None]:
    kind = trial.settings["panel"]
    least = wires.least_current(kind)

    def read(line: str) -> None:
        if not line:
            raise NotAsExpectedError(f"Give it {wires.supply_needed(kind)}.")
        wanted = settings.changed(trial.settings, {"current_limit": line.replace("ma", "")})
        if wires.short_of_current(wanted):
            raise ValueError(f"That is less than {least} mA")
        trial.settings = wanted

    yield from typed(
        f"A {kind} panel needs {least} mA at its dimmest, so it must have "
        + f"{wires.supply_needed(kind)}. How many mA does its supply give? For 2 A, type 2000. "
        + "Type nothing if you have none.",
        read,
    )


def _ask_pins(trial: Trial) -> Steps[None]:
    keys = panels.chip(trial.settings["panel"]).bus
    names = [wires.label(key) for key in keys]

    def read(line: str) -> None:
        pins = line.replace("gp", " ").replace(",", " ").split()
        if len(pins) != len(keys):
            raise ValueError("Type one GP number for " + ", and one for ".join(names))
        wanted = [int(pin) for pin in pins if not pin.strip("0123456789")]
        trial.change_panel(wanted, **dict(zip(keys, pins)))

    now = " ".join([f"GP{value_of(trial.settings, key)}" for key in keys])
    yield from typed("Type the GP pin for " + ", then ".join(names) + f", as in {now}.", read)
