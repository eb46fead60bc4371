"""Finds the panel or the kit, its supply and its pins, and then its mapping and colour order."""

from __future__ import annotations

from picofair import kits, panels, settings
from picofair.settings import value_of
from picofair_portable.guide import wires
from picofair_portable.guide.asking import YES, choose, say, typed
from picofair_portable.guide.colours import find_colour_order
from picofair_portable.guide.mapping import NotAsExpectedError, Questions
from picofair_portable.messages import all_of, message, show, translated, verbatim
from picofair_portable.panel_descriptions import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.unsaved import Trial
    from picofair_portable.types import Message


def find_panel(trial: Trial) -> Steps[bool]:
    """Find the panel, and record it in `trial`. Return False if there is none."""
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
        except NotAsExpectedError as error:
            yield from say(message("{advice}\nThen start again from here.", advice=error.advice))


def _ask_kind(current: str) -> Steps[Any]:
    """Ask for a kind of panel, a kit, or None."""
    names = list(panels.KINDS)
    if panels.is_kind(current) and current not in names:
        names.append(current)
    details = [describe(kind) for kind in names]
    details += [translated(kit["description"]) for kit in kits.KITS]
    names += [kit["name"] for kit in kits.KITS]
    free = [
        (message("another size of {chip}", chip=chip.name), chip.name)
        for chip in panels.CHIPS
        if chip.any_shape
    ]
    options: list[tuple[Message, str | None]] = [(verbatim(name), name) for name in names]
    options += free + [(message("no panel"), None)]
    kind = yield from choose(
        message("Which panel or kit is it?"), options, names.index(current), details
    )
    if kind is None or kind in names:
        return kind

    def read(line: str) -> str:
        sides = "".join(line.split())
        for times in ("by", "*", "\u00d7"):
            sides = sides.replace(times, "x")
        if not panels.is_kind(f"{kind}-{sides}"):
            raise ValueError(
                translated(
                    "Each side is from 8 to {longest}, with {most} LEDs at most. "
                    "'{typed}' is not such a size",
                    longest=panels.LONGEST_SIDE,
                    most=panels.MOST_LEDS,
                    typed=line,
                )
            )
        return f"{kind}-{sides}"

    question = message("How many LEDs across, and how many down? As in 24x12.")
    return (yield from typed(question, read))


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
        answers = [(YES, True), (message("no, it is on other pins"), False)]
        if (yield from choose(message("Is the panel wired like that?"), answers, 0)):
            break
        yield from _ask_pins(trial)
    yield from say(
        message("Stand it the way up that you will play it, with its longest side flat.")
    )
    mapping = yield from Questions(trial).mapping()
    trial.change(mapping=mapping)


def _ask_supply(trial: Trial) -> Steps[None]:
    kind = trial.settings["panel"]
    least = wires.least_current(kind)

    def read(line: str) -> None:
        if not line:
            raise NotAsExpectedError(message("Give it {supply}.", supply=wires.supply_needed(kind)))
        wanted = settings.changed(trial.settings, {"current_limit": line.replace("ma", "")})
        if wires.short_of_current(wanted):
            raise ValueError(translated("That is less than {least} mA", least=least))
        trial.settings = wanted

    yield from typed(
        message(
            "A {kind} panel needs {least} mA at its dimmest, so it must have {supply}. How many mA "
            "does its supply give? For 2 A, type 2000. Type nothing if you have none.",
            kind=kind,
            least=least,
            supply=wires.supply_needed(kind),
        ),
        read,
    )


def _ask_pins(trial: Trial) -> Steps[None]:
    keys = panels.chip(trial.settings["panel"]).bus
    names = [wires.label(key) for key in keys]

    def read(line: str) -> None:
        pins = line.replace("gp", " ").replace(",", " ").split()
        if len(pins) != len(keys):
            raise ValueError(
                show(message("Type one GP number for each of {pins}", pins=all_of(names)))
            )
        wanted = [int(pin) for pin in pins if not pin.strip("0123456789")]
        trial.change_panel(wanted, **dict(zip(keys, pins)))

    now = " ".join([f"GP{value_of(trial.settings, key)}" for key in keys])
    question = message("Type the GP pin for {pins}, as in {now}.", pins=all_of(names), now=now)
    yield from typed(question, read)
