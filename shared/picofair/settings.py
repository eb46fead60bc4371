"""A board's settings, and the checks that both the board and the desktop make on them."""

from picofair import panels, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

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
KEYS = [key for key, _ in DEFAULTS]
HEADER_PINS = bytes(range(23)) + bytes((26, 27, 28))
# The pins that SPI0 and SPI1 can use for their clock, and for their data.
_SPI_PINS = (((2, 6, 18, 22), (3, 7, 19)), ((10, 14, 26), (11, 15, 27)))
_OPTIONAL_PINS = ("left_pin", "right_pin", "buzzer_pin")


def changed(settings: "dict[str, Any]", changes: "dict[str, Any]") -> "dict[str, Any]":
    """A checked copy of some settings, with changes given as values or as text."""
    new = dict(settings)
    for key, value in changes.items():
        new[key] = _read(key, stored.spell(value).strip().lower())
    panel = new["panel"]
    if "mapping" not in changes and panel != settings["panel"]:
        new["mapping"] = panels.usual_mapping(panel)
    new["mapping"] = ",".join(panels.words(panel, new["mapping"]))
    pins_in_use(new)
    if panels.is_max7219(panel):
        spi_block(new)
    return new


def read(values: "dict[str, Any]") -> "dict[str, Any]":
    """The settings in a parsed file. What it leaves out is as in the default build."""
    return changed(dict(DEFAULTS), values)


def pins_in_use(settings: "dict[str, Any]") -> dict[int, str]:
    """Each pin's key. A WS2812 panel needs no clock or select pin."""
    spare = () if panels.is_max7219(settings["panel"]) else ("clk_pin", "cs_pin")
    used: dict[int, str] = {}
    for key in KEYS:
        pin = settings[key]
        if key.endswith("_pin") and pin is not None and key not in spare:
            if pin in used:
                raise ValueError(f"GP{pin} is used twice: by {used[pin]} and {key}")
            used[pin] = key
    return used


def spi_block(settings: "dict[str, Any]") -> int:
    clk, din = settings["clk_pin"], settings["din_pin"]
    for block, (clocks, datas) in enumerate(_SPI_PINS):
        if clk in clocks and din in datas:
            return block
    raise ValueError(
        f"SPI cannot use clk_pin {clk} with din_pin {din}: take "
        + " or ".join(f"one of {clocks} with one of {datas}" for clocks, datas in _SPI_PINS)
    )


def _read(key: str, text: str) -> object:
    if key not in KEYS:
        raise ValueError(f"there is no setting '{key}': there are " + ", ".join(KEYS))
    if key == "panel" and text not in panels.KINDS:
        raise ValueError("panel must be one of " + ", ".join(panels.KINDS) + f", not '{text}'")
    if key in ("panel", "mapping"):
        return text
    if key == "brightness":
        return stored.whole_number(key, text, 0, 15)
    if key == "current_limit":  # below 320 mA, 256 white LEDs could not light at all
        return stored.whole_number(key, text, 320, 20000)
    if key == "sound":
        if text not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
            raise ValueError(f"sound must be on or off, not '{text}'")
        return text in ("on", "true", "yes", "1")
    if text == "none" and key in _OPTIONAL_PINS:
        return None
    pin = stored.whole_number(key, text[2:] if text.startswith("gp") else text, 0, 28)
    if 22 < pin < 26:
        raise ValueError(f"{key} cannot be GP{pin}: the header has GP0 to 22 and GP26 to 28")
    return pin
