"""Which wire to check, in terms of the board's own settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from picofair import panels
from picofair.settings import HEADER_PINS, read

# Round the header, every fifth pin from the third is GND, and pin 30 is RUN.
_PLACES = dict(zip(HEADER_PINS, (n for n in range(1, 35) if n % 5 != 3 and n != 30), strict=True))
_POWER_PINS = {"VBUS": 40, "3V3": 36}


@dataclass(frozen=True)
class _Advice:
    supply: str  # what the panel's power pin is marked
    dark: str
    garbled: str


_INPUT_END = "the rest go to the panel's input end, marked DIN, not DOUT"
_ADVICE: dict[Sequence[str], _Advice] = {
    panels.SPI: _Advice(
        "VCC", _INPUT_END, "CS or CLK is loose, or two of DIN, CS and CLK are swapped"
    ),
    panels.ONE_WIRE: _Advice("5V", _INPUT_END, "GND or DIN is loose, or DIN needs a level shifter"),
    panels.I2C: _Advice(
        "VCC", "SDA and SCL are not swapped", "it has another chip, or GND is loose"
    ),
}


def pin(gpio: int) -> str:
    return f"GP{gpio} (pin {_PLACES[gpio]})"


def panel_wires(settings: dict[str, Any]) -> str:
    chip = panels.chip(settings["panel"])
    power = "a 5 V supply of its own" if needs_own_supply(settings["panel"]) else _power_pin(chip)
    wires = [f"{_ADVICE[chip.bus].supply} to {power}", "GND to GND (pin 38)"]
    wires += [f"{key.removesuffix('_pin').upper()} to {pin(settings[key])}" for key in chip.bus]
    return "\n".join(f"  {wire}" for wire in wires)


def least_current(kind: str) -> int:
    """The lowest current_limit that a panel can be kept to, with every picture in view."""
    if panels.chip(kind).light:
        return 0
    (columns, rows), (width, height) = panels.shape(kind), panels.size(kind)
    lit = width * height * panels.place(kind)[2] ** 2
    # Each LED takes 1 mA, and one die at its dimmest takes 3/255 of 20 more.
    return columns * rows + (lit * 3 * 20 + 254) // 255


def needs_own_supply(kind: str) -> bool:
    return bool(least_current(kind) > read({})["current_limit"])


def short_of_current(settings: dict[str, Any]) -> str | None:
    """What is needed, if the panel cannot be kept to its limit."""
    kind, limit = settings["panel"], settings["current_limit"]
    least = least_current(kind)
    if least <= limit:
        return None
    supply = "a 5 V supply of its own" if needs_own_supply(kind) else "a supply that has as much"
    return (
        f"a {kind} panel needs {least} mA at its dimmest, and current_limit is {limit}: give it "
        f"{supply}, and set current_limit to what that gives, as in current_limit={2 * least}"
    )


def dark_panel(settings: dict[str, Any]) -> str:
    chip = panels.chip(settings["panel"])
    example = " ".join(f"{key}={settings[key]}" for key in chip.bus)
    levels = (
        "The Pico's signals are 3.3 V, and this panel asks for 3.5 V: if the wires are right, "
        "shorten them or add a 74AHCT125. "
    )
    return (
        "A dark panel has no power, or no data. Unplug the Pico and check the power wires first, "
        f"and then that {_ADVICE[chip.bus].dark}:\n"
        f"{panel_wires(settings)}\n"
        "If it is on other pins, stop with Ctrl-C and name them, as in `picofair config "
        f"panel={settings['panel']} {example}`. {levels if chip.power == 'VBUS' else ''}"
        "A panel with another chip stays dark too."
    )


def lit_panel(settings: dict[str, Any]) -> str:
    cause = _ADVICE[panels.chip(settings["panel"]).bus].garbled
    return (
        f"The panel has power but garbled data: probably {cause}. A fully lit panel can take more "
        f"current than USB gives, so unplug the Pico now, and check:\n{panel_wires(settings)}"
    )


def odd_picture(settings: dict[str, Any]) -> str:
    return (
        "Then an earlier answer was off, or the panel is another size (count its LEDs) or has "
        "another chip. If the picture flickers or is speckled, check these wires and keep them "
        f"short:\n{panel_wires(settings)}"
    )


def _power_pin(chip: panels.Chip) -> str:
    return f"{chip.power} (pin {_POWER_PINS[chip.power]})"


def stuck_button(gpio: int) -> str:
    return (
        f"{pin(gpio)} is stuck down. If nobody is pressing it, check the wire from GP{gpio}: it "
        "reaches GND without passing through the switch. On a button with four legs, use two "
        "that are diagonally opposite."
    )


def silent_button(usual: int | None) -> str:
    place = "a free GP pin" if usual is None else f"{pin(usual)}, or any free GP pin,"
    return (
        f"No press yet. Check the wire from {place} to one leg of the button, and the wire from "
        "the diagonally opposite leg to GND (pin 18), not to 3V3. Still listening."
    )


def silent_buzzer(gpio: int) -> str:
    return (
        f"Check the wire from {pin(gpio)} to the buzzer's + leg, and from its other leg to GND "
        "(pin 13). It must be a passive piezo: an active buzzer has only one note."
    )
