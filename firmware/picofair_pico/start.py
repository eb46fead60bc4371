"""The main loop."""

from picofair_pico.device import Device
from picofair_pico.guard import Guard


def run() -> None:
    """Play until Ctrl-C, which leaves the REPL for Thonny and mpremote."""
    device = Device()
    guard = Guard(device)
    try:
        device.wire_up()
        while True:
            guard.missed = 0
            device.rest(device.poll())
    finally:
        guard.close()
        device.close()
