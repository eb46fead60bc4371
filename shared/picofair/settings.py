"""A board's settings, and the checks that both the board and the desktop make on them."""

from picofair import panels, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from picofair.types import SettingChanges, Settings

# In the order that they are listed: MicroPython's dicts keep none.
DEFAULTS = (
    ("panel", panels.KINDS[0]),
    ("mapping", panels.usual_mapping(panels.KINDS[0])),
    ("brightness", 3),
    ("current_limit", 400),  # mA for a WS2812 panel, which leaves a Pico 100 of USB's 500
    ("sound", True),
    ("clk_pin", 18),
    ("din_pin", 19),
    ("cs_pin", 17),
    ("left_pin", 13),
    ("right_pin", 14),
    ("thrust_pin", 15),
    ("buzzer_pin", 12),
)
# Settings hold these only once they are set or needed.
EXTRAS = (
    ("up_pin", None),
    ("down_pin", None),
    ("knob_pin", None),
    ("sda_pin", 4),
    ("scl_pin", 5),
    ("pressed", "low"),  # what a button makes its pin
    ("colour_order", panels.COLOUR_ORDERS[0]),
    ("kit", None),
)
ALL_KEYS = [key for key, _ in DEFAULTS + EXTRAS]
ADC_PINS = bytes((26, 27, 28))
HEADER_PINS = bytes(range(23)) + ADC_PINS
# For each bus, its two pins that the chip is particular about, and those that each block can use.
_BLOCKS: "dict[Any, Any]" = {
    panels.SPI: (
        ("SPI", "clk_pin", "din_pin"),
        (((2, 6, 18, 22), (3, 7, 19)), ((10, 14, 26), (11, 15, 27))),
    ),
    panels.I2C: (
        ("I2C", "sda_pin", "scl_pin"),
        (
            ((0, 4, 8, 12, 16, 20, 28), (1, 5, 9, 13, 17, 21)),
            ((2, 6, 10, 14, 18, 22, 26), (3, 7, 11, 15, 19, 27)),
        ),
    ),
}
_OPTIONAL = ("left_pin", "right_pin", "up_pin", "down_pin", "knob_pin", "buzzer_pin", "kit")


def changed(settings: "Mapping[str, Any]", changes: "SettingChanges") -> "Settings":
    """Return a checked copy of some settings, with changes given as values or as text."""
    given = {
        key: _read(key, stored.to_text(value).strip().lower()) for key, value in changes.items()
    }
    if given.get("kit"):
        from picofair.kits import fill_in

        given = fill_in(given)
    new: Any = dict(settings)  # its keys are not known until it is checked
    new.update(given)
    panel = new["panel"]
    bus = panels.chip(panel).bus
    if panel != settings["panel"]:
        new["mapping"] = given.get("mapping", panels.usual_mapping(panel))
        for key in ("kit", "colour_order"):
            if key in new:
                new[key] = given.get(key, dict(EXTRAS)[key])
    new["mapping"] = ",".join(panels.words(panel, new["mapping"]))
    for key, pin in EXTRAS:
        if key in bus:
            new.setdefault(key, pin)
    pins_in_use(new)
    if bus in _BLOCKS:
        block(new)
    return new  # type: ignore[no-any-return]


def read(values: "SettingChanges") -> "Settings":
    """Return the settings in a parsed file. What it leaves out is as in the default build."""
    settings = changed(dict(DEFAULTS), values)
    if "colour_order" not in values:  # a kit sets it only as it is chosen
        settings.pop("colour_order", None)
    return settings


def value_of(settings: "Mapping[str, Any]", key: str) -> "Any":
    """Return a setting whose name is known only at run time, or None if it is not set."""
    return settings.get(key)


def pairs(settings: "Mapping[str, Any]") -> "list[tuple[str, Any]]":
    """Return the settings in order, as a file has them."""
    return [(key, settings[key]) for key in ALL_KEYS if key in settings]


def pins_in_use(settings: "Mapping[str, Any]") -> dict[int, str]:
    """Return the setting that names each pin. Those of a bus with no panel are free."""
    bus = panels.chip(settings["panel"]).bus
    used: dict[int, str] = {}
    for key, pin in pairs(settings):
        spare = key not in bus and key in panels.SPI + panels.I2C
        if key.endswith("_pin") and pin is not None and not spare:
            if pin in used:
                raise ValueError(f"GP{pin} is used twice: by {used[pin]} and {key}")
            used[pin] = key
    return used


def block(settings: "Mapping[str, Any]") -> int:
    """Return which of the chip's two SPI or I2C blocks has the panel's pins."""
    (bus, one, other), blocks = _BLOCKS[panels.chip(settings["panel"]).bus]
    for number, (ones, others) in enumerate(blocks):
        if settings[one] in ones and settings[other] in others:
            return number
    raise ValueError(
        f"{bus} cannot use {one} {settings[one]} with {other} {settings[other]}: take "
        + " or ".join(f"one of {ones} with one of {others}" for ones, others in blocks)
    )


def _read(key: str, text: str) -> "Any":
    if key not in ALL_KEYS:
        raise ValueError(f"there is no setting '{key}': there are " + ", ".join(ALL_KEYS))
    if key == "panel":
        panels.chip(text)
    if key == "pressed" and text not in ("low", "high"):
        raise ValueError(f"pressed must be low or high, not '{text}'")
    if key == "colour_order" and text not in panels.COLOUR_ORDERS:
        raise ValueError(f"{key} must be one of {', '.join(panels.COLOUR_ORDERS)}, not '{text}'")
    if text == "none" and key in _OPTIONAL:
        return None
    if key in ("panel", "mapping", "pressed", "colour_order", "kit"):
        if not text:
            raise ValueError(f"{key} has no value")
        return text
    if key == "brightness":
        return stored.whole_number(key, text, 0, 15)
    if key == "current_limit":  # below 320 mA, 256 LEDs could not all be lit
        return stored.whole_number(key, text, 320, 20000)
    if key == "sound":
        if text not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
            raise ValueError(f"sound must be on or off, not '{text}'")
        return text in ("on", "true", "yes", "1")
    pin = stored.whole_number(key, text[2:] if text.startswith("gp") else text, 0, 28)
    if 22 < pin < 26:
        raise ValueError(f"{key} cannot be GP{pin}: the header has GP0 to 22 and GP26 to 28")
    if key == "knob_pin" and pin not in list(ADC_PINS):
        raise ValueError(f"{key} cannot be GP{pin}: only GP26, GP27 and GP28 can read a knob")
    return pin
