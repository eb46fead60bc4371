"""Changes to the settings while the console runs. Only a desktop asks for them."""

from picofair import Screen, panels
from picofair import settings as checks
from picofair.console import MENU
from picofair_pico.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import SettingChanges

_LIVE = ("brightness", "sound")  # settings that change without wiring up again


def use(device: Device, changes: "SettingChanges") -> None:
    """Run on the saved settings with these changes. New wiring goes back to the menu."""
    console = device.console
    old = console.settings
    new = console.settings = device.settings_with(changes)
    if any(new.get(key) != old.get(key) for key in checks.ALL_KEYS if key not in _LIVE):
        console.screen = Screen(*panels.size(new["panel"]))
        console.start(MENU)
        device.wire_up()
    device.apply_settings()


def keep(device: Device, changes: "SettingChanges") -> None:
    """Save changes, all or none. They take effect at the next `use`."""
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
