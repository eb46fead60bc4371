"""Which wire to check, in terms of the board's own settings."""

from typing import Any

from picofair import panels
from picofair.settings import HEADER_PINS

# Round the header, every fifth pin from the third is GND, and pin 30 is RUN.
_PLACES = dict(zip(HEADER_PINS, (n for n in range(1, 35) if n % 5 != 3 and n != 30), strict=True))


def pin(gpio: int) -> str:
    return f"GP{gpio} (pin {_PLACES[gpio]})"


def panel_wires(settings: dict[str, Any]) -> str:
    one_colour = panels.is_max7219(settings["panel"])
    wires = [f"{'VCC' if one_colour else '5V'} to VBUS (pin 40)", "GND to GND (pin 38)"]
    names = ("din", "cs", "clk") if one_colour else ("din",)
    wires += [f"{name.upper()} to {pin(settings[name + '_pin'])}" for name in names]
    return "\n".join(f"  {wire}" for wire in wires)


def dark_panel(settings: dict[str, Any]) -> str:
    return (
        "A dark panel has no power, or no data. Unplug the Pico and check the power wires first, "
        "and then that the rest go to the panel's input end, marked DIN, not DOUT:\n"
        f"{panel_wires(settings)}\n"
        "If it is on other pins, stop with Ctrl-C and name them, as in `picofair config "
        "din_pin=3`. A panel of the other kind, MAX7219 or WS2812, stays dark too."
    )


def lit_panel(settings: dict[str, Any]) -> str:
    if panels.is_max7219(settings["panel"]):
        cause = "CS or CLK is loose, or two of DIN, CS and CLK are swapped"
    else:
        cause = "GND or DIN is loose, or DIN needs a level shifter"
    return (
        f"The panel has power but garbled data: probably {cause}. A fully lit panel takes more "
        f"current than USB gives, so unplug the Pico now, and check:\n{panel_wires(settings)}"
    )


def odd_picture(settings: dict[str, Any]) -> str:
    return (
        "Then an earlier answer was off, or the panel is another size: count its LEDs. If the "
        f"picture flickers or is speckled, check these wires and keep them short:\n"
        f"{panel_wires(settings)}"
    )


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
