"""Lends the panel, the buzzer and the buttons to a script that drives parts itself."""

from time import sleep_ms

from machine import Pin

from picofair.game import BUTTONS
from picofair.settings import HEADER_PINS
from picofair_pico import script_machine
from picofair_pico.buzzer import Buzzer
from picofair_pico.loading import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console
    from picofair_pico.device import Device

_LAST_PICTURE_MS = 35  # for the longest WS2812 panel to take it
_STATE_MACHINES, _PIO_BLOCKS = 8, 2  # a Pico 2's further ones are left alone


def lend(device: "Device") -> None:
    """Blank the panel, and let go of every part."""
    blank = bytearray(len(device.console.screen.pixels))
    while not device.panel.show(blank):
        pass
    sleep_ms(_LAST_PICTURE_MS)
    device.close()
    buttons: Any = _WatchedButtons(device.console)
    device.panel, device.buttons, device.buzzer = _NoPanel(), buttons, Buzzer(None)
    script_machine.install()


def stop_all(modules: "set[str]") -> None:
    """Stop whatever the script left running."""
    script_machine.remove()
    for gpio in HEADER_PINS:
        Pin(gpio, Pin.IN, Pin.PULL_DOWN).irq(None)  # as at power-on, which also ends any PWM
    Pin("LED", Pin.OUT, value=0)
    if "rp2" in modules:
        _clear_pio()


def _clear_pio() -> None:
    import rp2

    for number in range(_STATE_MACHINES):
        try:
            rp2.StateMachine(number).active(0)
        except ValueError:  # a Pico W's radio has this one
            pass
    for number in range(_PIO_BLOCKS):
        rp2.PIO(number).remove_program()
    forget("picofair_pico.ws2812")  # which believes that its program is still loaded


class _WatchedButtons:
    """Reads the buttons once a frame, without touching their pins.

    A pin that the script has set up in another way is no button.
    """

    pressed = False
    down = 1  # so that the device calls `notice_releases` at every frame

    def __init__(self, console: "Console") -> None:
        settings = console.settings
        self._level = int(settings.get("pressed") == "high")
        gpios = [(name, settings.get(name + "_pin")) for name in BUTTONS]
        pins = [(name, Pin(gpio)) for name, gpio in gpios if isinstance(gpio, int)]
        self._pins = [(name, pin, repr(pin)) for name, pin in pins]  # that has its mode and pull
        self._held: set[str] = set()

    def notice_releases(self, console: "Console") -> None:
        for name, pin, as_a_button in self._pins:
            is_down = pin.value() == self._level and repr(pin) == as_a_button
            if is_down and name not in self._held:
                self._held.add(name)
                console.press(name)
            elif name in self._held and not is_down:
                self._held.remove(name)
                console.release(name)


class _NoPanel:
    busy_ms = 0
    error = None

    def show(self, pixels: bytearray) -> bool:
        return True

    def refresh(self) -> None:
        pass

    def set_brightness(self, brightness: int) -> None:
        pass

    def close(self) -> None:
        pass
