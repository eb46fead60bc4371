"""Compares the pins that a script uses with the wiring, and finds settings that would suit it."""

from __future__ import annotations

from picofair import panels, settings
from picofair.settings import value_of
from picofair_portable.emulator.circuit import LED_GPIO
from picofair_portable.messages import all_of, message, sentences, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picofair.types import Settings
    from picofair_portable.emulator.types import WiringAdvice

_HEADER = set(settings.HEADER_PINS)
_BUTTON_KEYS = ("thrust_pin", "left_pin", "right_pin", "up_pin", "down_pin")
_PARTS = {"pwm": ("buzzer_pin",), "analogue": ("knob_pin",), "input": _BUTTON_KEYS}


class Usage:
    """What a script has done with its pins so far."""

    def __init__(self) -> None:
        self.pins: list[tuple[str, int]] = []  # "input", "output", "pwm" or "analogue", in order
        self.pulled_up: set[int] = set()
        self.spi: tuple[int, int] | None = None  # clock and data
        self.select: int | None = None  # the first pin to rise after that
        self.i2c: tuple[int, int] | None = None  # data and clock
        self.address: int | None = None
        self.panel: str | None = None  # the kind that its bytes are meant for, if they show that
        self.strip: tuple[int, int] | None = None  # its pin, and how many LEDs

    def add(self, use: str, gpio: int) -> None:
        if gpio in _HEADER and (use, gpio) not in self.pins:
            self.pins.append((use, gpio))

    def used_as(self, use: str) -> list[int]:
        return [gpio for kind, gpio in self.pins if kind == use]

    def summary(self) -> object:
        """Return something that differs whenever the advice might."""
        buses = self.spi, self.select, self.i2c, self.address, self.panel, self.strip
        return len(self.pins), len(self.pulled_up), buses


def rewired(wiring: Settings, changes: Sequence[str]) -> Settings:
    """Return the wiring with some changes, as in ["din_pin=0"]. Raises ValueError."""
    given = {}
    for change in changes:
        key, _, value = change.partition("=")
        if not (key.endswith("_pin") or key == "pressed"):
            raise ValueError(f"the wiring can set only pins and pressed, not '{change}'")
        given[key] = value
    return settings.changed(wiring, given)


def advise(usage: Usage, wiring: Settings, usual: Settings) -> WiringAdvice | None:
    """Return what to say, if the wiring does not suit the script. An offer changes `usual`."""
    wanted = _panel_wanted(usage, wiring)
    wanted.update(_parts_wanted(usage, wiring, list(wanted.values())))
    parts = settings.pins_in_use(wiring)
    is_new_panel = wanted.get("panel", wiring["panel"]) != wiring["panel"]
    misses = {
        gpio for key, gpio in wanted.items() if key.endswith("_pin") and parts.get(gpio) != key
    }
    buses = (usage.spi or ()) + (usage.i2c or ())
    misses.update([gpio for gpio in buses if gpio not in wanted.values()])
    bare = [gpio for _, gpio in usage.pins if gpio not in parts and gpio not in wanted.values()]
    misses.update(bare)
    if misses:
        pins = all_of([f"GP{gpio}" for gpio in sorted(misses)])
        cause = message("The part that your program wants is not on {pins}.", pins=pins)
    elif is_new_panel:
        cause = message("Your program seems to be for a {panel} panel.", panel=wanted["panel"])
    elif wanted.get("pressed", _pressed(wiring)) == _pressed(wiring):
        return None
    elif _pressed(wiring) == "low":
        cause = message("These buttons join a pin to GND, so they need Pin.PULL_UP.")
    else:
        cause = message("These buttons join a pin to 3V3, so they need Pin.PULL_DOWN.")
    places = [f"{key[:-4]} GP{gpio}" for gpio, key in sorted(parts.items())]
    where = message(
        "The panel is {panel}, and the wires are: {wires}.",
        panel=wiring["panel"],
        wires=", ".join(places),
    )
    led = message("The Pico's own LED is on pin {gpio}.", gpio=LED_GPIO) if bare else None
    advice: WiringAdvice = {"text": show(sentences(cause, where, led)), "offer": None}
    better = _with_room_for(wanted, wiring)
    if better and (_changes(wiring, better) or is_new_panel):
        advice["offer"] = {"panel": better["panel"], "wiring": _changes(usual, better)}
    return advice


def _panel_wanted(usage: Usage, wiring: Settings) -> dict[str, Any]:
    kind = wiring["panel"]
    chip = panels.chip(kind)
    if usage.strip:
        gpio, count = usage.strip
        other = "ws2812-8x8" if count <= 64 else "ws2812-32x8"
        return {"panel": kind if chip.bus == panels.ONE_WIRE else other, "din_pin": gpio}
    if usage.spi:
        wanted = {"panel": usage.panel or (kind if chip.bus == panels.SPI else "max7219-32x8")}
        pins = zip(("clk_pin", "din_pin", "cs_pin"), usage.spi + (usage.select,))
        return dict(wanted, **{key: gpio for key, gpio in pins if gpio is not None})
    if not usage.i2c:
        return {}
    address = usage.address or (chip.addresses or (0x3C,))[0]  # a scan looks for anything
    if address not in (0x3C, 0x70):
        return {}
    if address not in chip.addresses:
        kind = "ssd1306-128x64" if address == 0x3C else "ht16k33-8x8"
    return {"panel": usage.panel or kind, "sda_pin": usage.i2c[0], "scl_pin": usage.i2c[1]}


def _parts_wanted(usage: Usage, wiring: Settings, taken: list[Any]) -> dict[str, Any]:
    """Give each pin a part of the right kind, while there are any. Those in place stay there."""
    wanted: dict[str, Any] = {}
    for use in sorted(_PARTS):
        gpios = [gpio for gpio in usage.used_as(use) if gpio not in taken + list(wanted.values())]
        keys = [key for key in _PARTS[use] if key in settings.ALL_KEYS]
        wanted.update(
            {key: value_of(wiring, key) for key in keys if value_of(wiring, key) in gpios}
        )
        spare = [key for key in keys if key not in wanted]
        wanted.update(dict(zip(spare, [gpio for gpio in gpios if gpio not in wanted.values()])))
    if inputs := usage.used_as("input"):
        wanted["pressed"] = "low" if inputs[0] in usage.pulled_up else "high"
    return wanted


def _with_room_for(wanted: dict[str, Any], wiring: Settings) -> Settings | None:
    """Return the wiring with these settings, and with any part that was in their way moved."""
    taken = [gpio for key, gpio in wanted.items() if key.endswith("_pin")]
    in_use = settings.pins_in_use(wiring)
    moved = [in_use[gpio] for gpio in taken if gpio in in_use and in_use[gpio] not in wanted]
    free = [gpio for gpio in settings.HEADER_PINS if gpio not in taken and gpio not in in_use]
    for first in range(len(free)):
        try:
            return settings.changed(wiring, dict(wanted, **dict(zip(moved, free[first:]))))
        except ValueError:  # a bus or the knob cannot use these pins
            pass
    return None


def _changes(before: Settings, after: Settings) -> list[str]:
    old: dict[str, object] = dict(settings.EXTRAS)
    old.update(before)
    return [
        f"{key}={value}"
        for key, value in settings.pairs(after)
        if (key.endswith("_pin") or key == "pressed") and value != old[key]
    ]


def _pressed(wiring: Settings) -> str:
    return wiring.get("pressed", "low")
