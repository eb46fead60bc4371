"""Power-on, and the main loop."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_pico.device import Device


def run() -> None:
    """Play until Ctrl-C, which leaves the REPL for Thonny and mpremote."""
    device = boot()
    from picofair_pico.guard import Guard

    guard = Guard(device)
    try:
        while True:
            guard.missed = 0
            rest = device.poll()
            if device.console.script and device.console.script.is_due:
                device.console.script.run(device, guard)  # type: ignore[attr-defined]
            else:
                device.rest(rest)
    finally:
        guard.close()
        device.close()


def boot() -> "Device":
    _import_built_ins()
    from picofair_pico.power_on import power_on

    device = power_on()
    from picofair_pico.loading import forget

    forget("picofair_pico.power_on")
    return device


def _import_built_ins() -> None:
    """Import built-in modules now, as a search of flash is slow and may find a `random.py`."""
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    for name in ("array", "io", "json", "machine", "os", "random", "select", "time"):
        sys.modules[name] = __import__(name)
    sys.path.extend(path)  # after ".frozen", which holds `rp2`
