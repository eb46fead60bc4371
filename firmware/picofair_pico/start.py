"""Power-on, and the main loop."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_pico.device import Device

# No game needs these. They are loaded to set the board up, to save, or for the desktop.
_ON_CALL = ("picofair.panels", "picofair.stored", "picofair.settings", "picofair_pico.display")
_FOR_ONE_GAME = ("picofair.games.", "picofair.models.", "picofair.menu")


def run() -> None:
    """Play until Ctrl-C, which leaves the REPL for Thonny and mpremote."""
    device = boot()
    from picofair_pico.guard import Guard

    guard = Guard(device)
    try:
        while True:
            guard.missed = 0
            device.rest(device.poll())
    finally:
        guard.close()
        device.close()


def boot() -> "Device":
    """Show the logo while the console loads, and then the menu."""
    _claim_built_ins()
    from picofair_pico.listing import Listing

    with Listing():
        import picofair
        from picofair_pico.loading import OnCall, forget

        on_call = [OnCall(name) for name in _ON_CALL]
        from picofair_pico.display import show_logo
        from picofair_pico.storage import Storage

        storage = Storage()
        logo = show_logo(storage.settings)
        from picofair.console import MENU, Console
        from picofair_pico.device import Device

        class LeanConsole(Console):
            def start(self, name: str, *what: "Any", **how: "Any") -> None:
                for modules in _FOR_ONE_GAME:
                    forget(modules)
                if name != MENU:
                    for module in on_call:
                        module.let_go()
                super().start(name, *what, **how)

        device = Device(storage=storage, kind=LeanConsole)
        device.wire_up(logo)
        device.poll()  # the menu need not wait for what follows
        import picofair.notices  # noqa: F401  (now, as a game's fault may be to fill the heap)
        from picofair_pico.heap import Heap

    forget("picofair_pico.listing")
    device.tidy = Heap().tidy
    return device


def _claim_built_ins() -> None:
    """Or each import of these would search flash, and take any old `random.py` found there."""
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    for name in ("array", "io", "json", "machine", "os", "random", "select", "time"):
        sys.modules[name] = __import__(name)
    sys.path.extend(path)  # after ".frozen", which holds `rp2`
