"""The commands with which a desktop sets a board up. A board loads them only to run one."""

from machine import Pin

from picofair import Screen, panels
from picofair import settings as checks
from picofair.console import MENU, PATTERN
from picofair.game import BUTTONS
from picofair_pico.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import SettingChanges, Settings
    from picofair_pico.device import Device
    from picofair_pico.remote import Remote, Verbs

_LIVE = ("brightness", "sound")  # settings that change without wiring up again
_TEST_TUNE = ((880, 150), (1320, 150), (1760, 300))


def use_settings(device: "Device", changes: "SettingChanges") -> None:
    """Run on the saved settings with these changes. New wiring goes back to the menu."""
    console = device.console
    old = console.settings
    new = console.settings = device.settings_with(changes)
    if any(new.get(key) != old.get(key) for key in checks.ALL_KEYS if key not in _LIVE):
        console.screen = Screen(*panels.size(new["panel"]))
        console.start(MENU)
        device.wire_up()
    device.apply_settings()


def save_settings(device: "Device", changes: "SettingChanges") -> None:
    """Save changes, all or none. They take effect at the next `use_settings`."""
    storage = device.storage
    before = storage.settings
    if any(key in changes for key in ("panel", "mapping", "colour_order")):  # of the panel in use
        before, device.forced = device.settings_with({}), {}
    storage.settings = checks.changed(before, changes)
    if device.console.is_playing():  # flash is never written in mid-game
        device.console.start(MENU)
    try:
        device.save()
    except OSError:
        storage.settings = before
        raise


def _try(remote: "Remote", changes: "SettingChanges") -> "Settings":
    try:
        use_settings(remote.device, changes)
    except ValueError as error:
        remote.refuse(str(error))
    remote.has_unsaved_settings = bool(changes)
    return remote.device.console.settings


def _save(remote: "Remote", changes: "SettingChanges") -> "Settings":
    try:
        save_settings(remote.device, changes)
    except (OSError, ValueError) as error:
        remote.refuse(f"not saved: {error}")
    return _try(remote, {})


def _show(remote: "Remote", colours: str) -> None:
    console = remote.device.console
    leds = len(console.screen.pixels)
    if len(colours) != leds or colours.strip("01234567"):
        remote.refuse(f"a pattern is {leds} digits from 0 to 7")
    console.start(PATTERN, 0, {"colours": colours})


def _levels(remote: "Remote") -> "list[list[int]]":
    """Return the pins that something holds low, and high, but for the panel's and the buzzer's."""
    settings = remote.device.console.settings
    keys = checks.pins_in_use(settings)
    inputs = [gpio for gpio in checks.HEADER_PINS if keys.get(gpio, "left_pin")[:-4] in BUTTONS]
    held: list[list[int]] = [[], []]
    Buttons.ignore_edges = True
    for level in (0, 1) if settings.get("pressed") == "high" else (1, 0):  # the buttons' last
        pins = [Pin(gpio, Pin.IN, Pin.PULL_DOWN if level else Pin.PULL_UP) for gpio in inputs]
        held[level] = [gpio for gpio, pin in zip(inputs, pins) if pin.value() == level]
    Buttons.ignore_edges = False
    return held


def _knob(remote: "Remote") -> int:
    """Return the knob's position, read afresh."""
    console = remote.device.console
    if gpio := console.settings.get("knob_pin"):
        from picofair_pico.knob import Knob

        Knob(gpio).deliver(console)
    return console.knob


VERBS: "Verbs" = {
    "try": (_try, dict),
    "save": (_save, dict),
    "show": (_show, str),
    "pins": (lambda remote: _levels(remote)[0],),
    "levels": (_levels,),
    "knob": (_knob,),
    "beep": (lambda remote: remote.device.console.speaker.play(_TEST_TUNE),),
}
