"""The shapes of the console's data. Import them only under TYPE_CHECKING: no board gets this."""

from typing import Any, Literal, NotRequired, TypedDict


class Settings(TypedDict):
    """A board's settings, whole and checked. A pin is a GPIO number, or None if it is not wired."""

    panel: str  # a chip and a shape, as in "max7219-32x8"
    mapping: str  # how the data wire crosses the panel, as in "top-left,columns,snake"
    brightness: int  # from 0 to 15
    current_limit: int  # mA, for a WS2812 panel
    sound: bool
    clk_pin: int
    din_pin: int
    cs_pin: int
    left_pin: int | None
    right_pin: int | None
    thrust_pin: int
    buzzer_pin: int | None
    up_pin: NotRequired[int | None]
    down_pin: NotRequired[int | None]
    knob_pin: NotRequired[int | None]  # one that has an ADC
    sda_pin: NotRequired[int]  # a panel on I2C always has these two
    scl_pin: NotRequired[int]
    pressed: NotRequired[Literal["low", "high"]]  # a pin's level while its button is down
    colour_order: NotRequired[str]
    kit: NotRequired[str | None]


# Some settings by name, not yet checked. Each is a value, or its text as a person would type it.
SettingChanges = dict[str, Any]


class Kit(TypedDict):
    """A ready-made board."""

    name: str
    description: str
    settings: SettingChanges


Scores = dict[str, int]  # each key is a game, a dot, and an outcome or "best"
Options = dict[str, Any]  # what a game is started with: each game has its own
State = dict[str, Any]  # what a game shows to the desktop and to tests: each game has its own
Message = list[Any]  # an event, command or reply of the link: a name, then its arguments
