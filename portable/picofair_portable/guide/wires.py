"""Which wire to check, in terms of the board's own settings."""

from __future__ import annotations

from picofair import panels
from picofair.settings import HEADER_PINS, read
from picofair_portable.messages import message, sentences, show, translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from picofair.types import Settings
    from picofair_portable.guide.types import Wire, WiringStep
    from picofair_portable.types import Message


# Round the header, every fifth pin from the third is GND, and pin 30 is RUN.
_PIN_NUMBERS = dict(zip(HEADER_PINS, [n for n in range(1, 35) if n % 5 != 3 and n != 30]))
_POWER_PINS = {"VBUS": 40, "3V3": 36}
# What a pressed button joins its pin to.
_RAILS = {"low": message("GND (pin 18)"), "high": message("3V3 (pin 36)")}


class _Bus:
    def __init__(self, picture: str, supply: str, dark: Message, garbled: Message) -> None:
        self.picture = picture
        self.supply = supply  # what the panel's power pin is marked
        self.dark, self.garbled = dark, garbled  # what to check, and the likely cause


_INPUT_END = message("Then check that the rest go to the panel's input end, marked DIN, not DOUT:")
_BUSES: dict[Sequence[str], _Bus] = {
    panels.SPI: _Bus(
        "spi",
        "VCC",
        _INPUT_END,
        message("Probably CS or CLK is loose, or two of DIN, CS and CLK are swapped."),
    ),
    panels.ONE_WIRE: _Bus(
        "one-wire",
        "5V",
        _INPUT_END,
        message("Probably GND or DIN is loose, or DIN needs a level shifter."),
    ),
    panels.I2C: _Bus(
        "i2c",
        "VCC",
        message("Then check that SDA and SCL are not swapped:"),
        message("Probably it has another chip, or GND is loose."),
    ),
}


def pin(gpio: int) -> str:
    return translated("GP{gpio} (pin {number})", gpio=gpio, number=_PIN_NUMBERS[gpio])


def label(key: str) -> str:
    """Return what is printed on the panel, for a setting such as din_pin."""
    return key.split("_")[0].upper()


def wiring_step(settings: Settings) -> WiringStep:
    """Return the picture and the table of wires that suit these settings."""
    kind = settings["panel"]
    chip = panels.chip(kind)
    bus = _BUSES[chip.bus]
    power: Wire = {"panel": bus.supply, "pico": chip.power, "number": _POWER_PINS[chip.power]}
    if _needs_own_supply(kind):
        power = {"panel": bus.supply, "pico": show(supply_needed(kind)), "number": None}
    wires: list[Wire] = [power, {"panel": "GND", "pico": "GND", "number": 38}]
    pins: Mapping[str, Any] = settings  # looked up by the names that the bus gives
    for key in chip.bus:
        gpio = pins[key]
        wires.append({"panel": label(key), "pico": f"GP{gpio}", "number": _PIN_NUMBERS[gpio]})
    return {"do": "wiring", "picture": bus.picture, "wires": wires}


def in_words(wires: list[Wire]) -> str:
    """Return an indented line for each wire."""
    lines = []
    for wire in wires:
        panel, pico, number = wire["panel"], wire["pico"], wire["number"]
        if number:
            line = message(
                "{panel} to {pico} (pin {number})", panel=panel, pico=pico, number=number
            )
        else:
            line = message("{panel} to {supply}", panel=panel, supply=pico)
        lines.append("  " + show(line))
    return "\n".join(lines)


def _panel_wires(settings: Settings) -> str:
    return in_words(wiring_step(settings)["wires"])


def least_current(kind: str) -> int:
    """Return the lowest current_limit that a panel can be kept to, with every picture in view."""
    if panels.chip(kind).light:
        return 0
    (columns, rows), (width, height) = panels.shape(kind), panels.size(kind)
    lit = width * height * panels.place(kind)[2] ** 2
    # Each LED takes 1 mA, and one die at its dimmest takes 3/255 of 20 more.
    return columns * rows + (lit * 3 * 20 + 254) // 255


def _needs_own_supply(kind: str) -> bool:
    return bool(least_current(kind) > read({})["current_limit"])


def supply_needed(kind: str) -> Message:
    if _needs_own_supply(kind):
        return message("a 5 V supply of its own")
    return message("a supply with that to spare")


def short_of_current(settings: Settings) -> str | None:
    """Return what to do if the panel cannot be kept to its current limit, or else None."""
    kind, limit = settings["panel"], settings["current_limit"]
    least = least_current(kind)
    if least <= limit:
        return None
    advice = message(
        "a {kind} panel needs {least} mA at its dimmest, and current_limit is {limit}: give it "
        "{supply}, and set current_limit to the mA that this gives",
        kind=kind,
        least=least,
        limit=limit,
        supply=supply_needed(kind),
    )
    return show(advice)


def dark_panel(settings: Settings) -> Message:
    chip = panels.chip(settings["panel"])
    other_causes = message("A panel with another chip, or on other pins, stays dark too.")
    if chip.power == "VBUS":
        levels = message(
            "The Pico's signals are 3.3 V, and this panel asks for 3.5 V: if the wires are right, "
            "shorten them or add a 74AHCT125."
        )
        other_causes = sentences(levels, other_causes)
    return message(
        "A dark panel has no power, or no data. Unplug the Pico and check the power wires first. "
        "{check}\n{wires}\n{other_causes}",
        check=_BUSES[chip.bus].dark,
        wires=_panel_wires(settings),
        other_causes=other_causes,
    )


def lit_panel(settings: Settings) -> Message:
    return message(
        "The panel has power, but its data is mixed up. {cause} A fully lit panel can take more"
        " current than USB gives, so unplug the Pico now, and check:\n{wires}",
        cause=_BUSES[panels.chip(settings["panel"]).bus].garbled,
        wires=_panel_wires(settings),
    )


def odd_picture(settings: Settings) -> Message:
    return message(
        "Then an earlier answer was wrong, or the panel is another size (count its LEDs) or has"
        " another chip. If the picture flickers or has stray dots, check these wires and keep "
        "them short:\n{wires}",
        wires=_panel_wires(settings),
    )


def odd_kit(settings: Settings) -> Message:
    return message(
        "Unplug the Pico, and check that it is pushed fully in, the right way round, and that any "
        "power switch is on. If the F is upside down, turn the board round. Or it may not be a "
        "{kit}: then choose its panel from the list.",
        kit=str(settings["kit"]),
    )


def stuck_button(gpio: int, pressed: str) -> Message:
    return message(
        "{pin} is stuck down. If nobody is pressing it, and it has no resistor of its own, its "
        "wire reaches {rail} without passing through the switch. On a button with four legs, use "
        "two that are diagonally opposite.",
        pin=pin(gpio),
        rail=_RAILS[pressed],
    )


def unlike_thrust(gpio: int, pressed: str) -> Message:
    return message(
        "The button on {pin} is wired the other way from THRUST, and all must be alike. Move its "
        "other leg to {rail}.",
        pin=pin(gpio),
        rail=_RAILS[pressed],
    )


def silent_button(usual: int | None, pressed: str) -> Message:
    place = message("a free GP pin")
    if usual is not None:
        place = message("{pin}, or any free GP pin,", pin=pin(usual))
    return message(
        "No press yet. Check the wire from {pin} to one leg of the button, and the wire from the "
        "diagonally opposite leg to {rail}. Still listening.",
        pin=place,
        rail=_RAILS[pressed],
    )


def silent_buzzer(gpio: int) -> Message:
    return message(
        "Check the wire from {pin} to the buzzer's + leg, and from its other leg to GND (pin 13). "
        "It must be a passive piezo: an active buzzer has only one note.",
        pin=pin(gpio),
    )


def still_knob(gpio: int) -> Message:
    return message(
        "The knob did not go from 0 to 100. Check the wire from {pin} to its middle leg, and from "
        "its outer legs to GND (pin 33) and 3V3 (pin 36).",
        pin=pin(gpio),
    )
