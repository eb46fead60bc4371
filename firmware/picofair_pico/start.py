"""Power-on, and the main loop."""

from picofair_pico.display import show_logo
from picofair_pico.storage import Storage


def run() -> None:
    """Play until Ctrl-C, which leaves the REPL for Thonny and mpremote."""
    storage = Storage()
    logo = show_logo(storage.settings)
    # Finding a module in flash is slow, so most of them load while the logo is up.
    from picofair_pico.device import Device
    from picofair_pico.guard import Guard

    device = Device(storage=storage)
    guard = Guard(device)
    try:
        logo.close()
        del logo
        device.wire_up()
        while True:
            guard.missed = 0
            device.rest(device.poll())
    finally:
        guard.close()
        device.close()
