"""What to say of a module that belongs to another board, once a Pico is known to lack it."""

from __future__ import annotations

from picofair_portable.messages import message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.types import Message

_MODULES = {
    "micro:bit": "microbit music radio speech",
    "Thumby": "thumby thumbyAudio thumbyButton thumbyGraphics thumbySaves thumbySprite",
    "PewPew": "pew",
    "CircuitPython": "analogio board busio digitalio displayio microcontroller pwmio rainbowio",
    "Raspberry Pi OS": "RPi gpiozero sense_hat smbus spidev",
    "pyboard": "pyb",
    "ESP32": "esp esp32",
}
_WIRELESS = ("bluetooth", "network", "ntptime", "requests", "urequests")


def missing_module(module: str) -> Message | None:
    """Return whose a module is, if it is another board's."""
    package = module.partition(".")[0]
    if package in _WIRELESS:
        return message("Picofair has no Wi-Fi or Bluetooth, so it has no {name}.", name=package)
    for board, modules in _MODULES.items():
        if package in modules.split():
            return sentences(
                message(
                    "The module {name} is for {board}. MicroPython on a Pico does not have it.",
                    name=package,
                    board=board,
                ),
                message("Use picofair for the screen and the buttons, or machine for pins."),
                message("If it is yours, put {file} beside this file.", file=package + ".py"),
            )
    return None
