"""Ready-made boards, each with the settings that it fills in."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Kit, SettingChanges

KITS: "tuple[Kit, ...]" = (
    {
        "name": "zip96",
        "description": "Kitronik ZIP96: a handheld with 96 LEDs and six buttons",
        "settings": {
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
    },
    {
        "name": "pico-rgb-led",
        "description": "Waveshare Pico-RGB-LED: 160 LEDs, and no buttons",
        "settings": {
            "panel": "ws2812-16x10",
            "mapping": "top-left,rows,straight",
            "colour_order": "rgb",  # as its owners find, though Waveshare's demo sends GRB
            "din_pin": 6,
            "buzzer_pin": None,
        },
    },
)


def wiring(name: str) -> "SettingChanges":
    """Return the settings that a kit fills in."""
    for kit in KITS:
        if kit["name"] == name:
            return dict(kit["settings"])
    names = ", ".join([kit["name"] for kit in KITS])
    raise ValueError(f"kit must be {names} or none, not '{name}'")


def fill_in(changes: "SettingChanges") -> "SettingChanges":
    """Add to changes that name a kit those of its settings that they leave out."""
    kit = changes["kit"]
    filled = wiring(kit)
    if changes.get("panel", filled["panel"]) != filled["panel"]:
        raise ValueError(f"kit {kit} has its own panel and pins, so leave those settings out")
    filled.update(changes)
    return filled
