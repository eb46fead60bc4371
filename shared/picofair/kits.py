"""Ready-made boards. Each record has its name, what it looks like, and the settings it fills in."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

KITS: "tuple[tuple[str, str, dict[str, Any]], ...]" = (
    (
        "zip96",
        "Kitronik ZIP96: a handheld with 96 LEDs and six buttons",
        {
            "panel": "ws2812-12x8",
            "mapping": "top-left,rows,straight",
            "colour_order": "grb",
            "din_pin": 7,
            "pressed": "high",
            "up_pin": 14,
            "down_pin": 12,
            "left_pin": 13,
            "right_pin": 15,
            "thrust_pin": 1,  # button A
            "buzzer_pin": 5,
        },
    ),
    (
        "pico-rgb-led",
        "Waveshare Pico-RGB-LED: 160 LEDs, and no buttons",
        {
            "panel": "ws2812-16x10",
            "mapping": "top-left,rows,straight",
            "colour_order": "rgb",  # as its owners find, though Waveshare's demo sends GRB
            "din_pin": 6,
            "buzzer_pin": None,
        },
    ),
)


def wiring(kit: str) -> "dict[str, Any]":
    for name, _, settings in KITS:
        if name == kit:
            return dict(settings)
    raise ValueError("kit must be " + ", ".join([it[0] for it in KITS]) + f" or none, not '{kit}'")


def fill_in(changes: "dict[str, Any]") -> "dict[str, Any]":
    """Changes that name a kit, with its settings for those that they leave out."""
    kit = changes["kit"]
    filled = wiring(kit)
    if changes.get("panel", filled["panel"]) != filled["panel"]:
        raise ValueError(f"kit {kit} has its own panel and pins, so leave those settings out")
    filled.update(changes)
    return filled
