"""Which wire to check, in terms of the board's own settings."""

from __future__ import annotations

from picofair import panels
from picofair.settings import HEADER_PINS, read, value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picofair.types import Settings

# Round the header, every fifth pin from the third is GND, and pin 30 is RUN.
_PLACES = dict(zip(HEADER_PINS, [n for n in range(1, 35) if n % 5 != 3 and n != 30]))
_POWER_PINS = {"VBUS": 40, "3V3": 36}
_RAILS = {"low": "GND (pin 18)", "high": "3V3 (pin 36)"}  # that a pressed button joins its pin to


class _Bus:
    def __init__(self, picture: str, supply: str, dark: str, garbled: str) -> None:
        self.picture = picture
        self.supply = supply  # what the panel's power pin is marked
        self.dark, self.garbled = dark, garbled  # what to check, and the likely cause


_INPUT_END = "the rest go to the panel's input end, marked DIN, not DOUT"
_BUSES: dict[Sequence[str], _Bus] = {
    panels.SPI: _Bus(
        "spi", "VCC", _INPUT_END, "CS or CLK is loose, or two of DIN, CS and CLK are swapped"
    ),
    panels.ONE_WIRE: _Bus(
        "one-wire", "5V", _INPUT_END, "GND or DIN is loose, or DIN needs a level shifter"
    ),
    panels.I2C: _Bus(
        "i2c", "VCC", "SDA and SCL are not swapped", "it has another chip, or GND is loose"
    ),
}


def pin(gpio: int) -> str:
    return f"GP{gpio} (pin {_PLACES[gpio]})"


def label(key: str) -> str:
    """What is printed on the panel, for a setting such as din_pin."""
    return key.split("_")[0].upper()


def wiring_step(settings: Settings) -> dict[str, Any]:
    """The picture and the table of wires that suit these settings."""
    kind = settings["panel"]
    chip = panels.chip(kind)
    bus = _BUSES[chip.bus]
    power: list[Any] = [chip.power, _POWER_PINS[chip.power]]
    if _needs_own_supply(kind):
        power = [supply_needed(kind), None]
    wires = [[bus.supply] + power, ["GND", "GND", 38]]
    for key in chip.bus:
        gpio = value_of(settings, key)
        wires.append([label(key), f"GP{gpio}", _PLACES[gpio]])
    return {"do": "wiring", "picture": bus.picture, "wires": wires}


def in_words(wires: list[list[Any]]) -> str:
    return "\n".join([f"  {a} to {b}" + (f" (pin {at})" if at else "") for a, b, at in wires])


def _panel_wires(settings: Settings) -> str:
    return in_words(wiring_step(settings)["wires"])


def least_current(kind: str) -> int:
    """The lowest current_limit that a panel can be kept to, with every picture in view."""
    if panels.chip(kind).light:
        return 0
    (columns, rows), (width, height) = panels.shape(kind), panels.size(kind)
    lit = width * height * panels.place(kind)[2] ** 2
    # Each LED takes 1 mA, and one die at its dimmest takes 3/255 of 20 more.
    return columns * rows + (lit * 3 * 20 + 254) // 255


def _needs_own_supply(kind: str) -> bool:
    return bool(least_current(kind) > read({})["current_limit"])


def supply_needed(kind: str) -> str:
    return "a 5 V supply of its own" if _needs_own_supply(kind) else "a supply with that to spare"


def short_of_current(settings: Settings) -> str | None:
    """What is needed, if the panel cannot be kept to its limit."""
    kind, limit = settings["panel"], settings["current_limit"]
    least = least_current(kind)
    if least <= limit:
        return None
    return (
        f"a {kind} panel needs {least} mA at its dimmest, and current_limit is {limit}: give it "
        + f"{supply_needed(kind)}, and set current_limit to the mA that this gives"
    )


def dark_panel(settings: Settings) -> str:
    chip = panels.chip(settings["panel"])
    levels = (
        "The Pico's signals are 3.3 V, and this panel asks for 3.5 V: if the wires are right, "
        "shorten them or add a 74AHCT125. "
    )
    return (
        "A dark panel has no power, or no data. Unplug the Pico and check the power wires first, "
        + f"and then that {_BUSES[chip.bus].dark}:\n{_panel_wires(settings)}\n"
        + (levels if chip.power == "VBUS" else "")
        + "A panel with another chip, or on other pins, stays dark too."
    )


def lit_panel(settings: Settings) -> str:
    cause = _BUSES[panels.chip(settings["panel"]).bus].garbled
    return (
        f"The panel has power but garbled data: probably {cause}. A fully lit panel can take more "
        + f"current than USB gives, so unplug the Pico now, and check:\n{_panel_wires(settings)}"
    )


def odd_picture(settings: Settings) -> str:
    return (
        "Then an earlier answer was off, or the panel is another size (count its LEDs) or has "
        "another chip. If the picture flickers or is speckled, check these wires and keep them "
        "short:\n" + _panel_wires(settings)
    )


def odd_kit(settings: Settings) -> str:
    return (
        "Unplug the Pico, and check that it is pushed fully in, the right way round, and that any "
        "power switch is on. If the F is upside down, turn the board round. Or it may not be a "
        + f"{settings['kit']}: then choose its panel from the list."
    )


def stuck_button(gpio: int, pressed: str) -> str:
    return (
        f"{pin(gpio)} is stuck down. If nobody is pressing it, and it has no resistor of its own, "
        + f"its wire reaches {_RAILS[pressed]} without passing through the switch. On a button "
        + "with four legs, use two that are diagonally opposite."
    )


def unlike_thrust(gpio: int, pressed: str) -> str:
    return (
        f"The button on {pin(gpio)} is wired the other way from THRUST, and all must be alike. "
        + f"Move its other leg to {_RAILS[pressed]}."
    )


def silent_button(usual: int | None, pressed: str) -> str:
    place = "a free GP pin" if usual is None else f"{pin(usual)}, or any free GP pin,"
    return (
        f"No press yet. Check the wire from {place} to one leg of the button, and the wire from "
        + f"the diagonally opposite leg to {_RAILS[pressed]}. Still listening."
    )


def silent_buzzer(gpio: int) -> str:
    return (
        f"Check the wire from {pin(gpio)} to the buzzer's + leg, and from its other leg to GND "
        + "(pin 13). It must be a passive piezo: an active buzzer has only one note."
    )
