"""Buttons, each wired between a pin and GND, or all to 3V3 if they are high when pressed.

A press counts on its first edge, in an interrupt, so none is late or lost. A button is let go
once its contacts have been open and still for a while.
"""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin

from picofair.game import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.console import Console
    from picofair.types import Settings

_QUIET_MS = 10


class Buttons:
    ignore_edges = False  # while `setting_up` is changing the pins' pulls, which is no press

    def __init__(self, settings: "Settings") -> None:
        self.pressed = False  # a press is waiting for `deliver`
        self.down = 0  # how many are held, as far as the console knows
        self.high = int(settings.get("pressed") == "high")
        pins = [(name, settings.get(name + "_pin")) for name in BUTTONS]
        self._buttons = [_Button(self, name, pin) for name, pin in pins if isinstance(pin, int)]

    def deliver(self, console: "Console") -> None:
        """Give the console each press since the last call."""
        self.pressed = False
        for button in self._buttons:
            while button.delivered != button.presses:
                button.delivered = button.delivered + 1 & 255
                self._release(button, console)
                button.down = True
                self.down += 1
                console.press(button.name)
                if console.script and console.script.is_due:  # it runs between presses
                    self.pressed = True
                    return

    def notice_releases(self, console: "Console") -> None:
        for button in self._buttons:
            if button.down and button.is_at_rest():
                self._release(button, console)

    def close(self) -> None:
        for button in self._buttons:
            button.pin.irq(None)

    def _release(self, button: "_Button", console: "Console") -> None:
        if button.down:
            button.down = False
            self.down -= 1
            console.release(button.name)


class _Button:
    def __init__(self, owner: Buttons, name: str, gpio: int) -> None:
        self.name = name
        self.presses = self.delivered = 0  # only the interrupt writes `presses`
        self.down = False
        self.pin = Pin(gpio, Pin.IN, Pin.PULL_DOWN if owner.high else Pin.PULL_UP)
        self._owner = owner
        self._edge_at = ticks_add(ticks_ms(), -_QUIET_MS)
        self._open = self.pin.value() ^ owner.high
        # Soft interrupts share a queue of eight, which one bounce can fill. Hard ones have no
        # queue, but must not allocate.
        self.pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def is_at_rest(self) -> bool:
        return bool(self._open) and not 0 <= ticks_diff(ticks_ms(), self._edge_at) < _QUIET_MS

    def _edge(self, pin: Pin) -> None:
        owner = self._owner
        if self.is_at_rest() and not owner.ignore_edges:
            self.presses = self.presses + 1 & 255
            owner.pressed = True
        self._edge_at = ticks_ms()
        self._open = pin.value() ^ owner.high
