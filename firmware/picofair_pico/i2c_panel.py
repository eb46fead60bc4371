"""What the I2C panels share: they are sent short messages, and can tell when they are missing.

A whole picture can take longer than a frame, so it goes a message at a time, and the main loop
sees to any press in between.
"""

from time import ticks_diff, ticks_us

from machine import I2C, Pin

from picofair import panels
from picofair.settings import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Settings

_HERTZ = 400_000
# This covers a whole message, of 1 ms, and a button's interrupts can hold that up for as long as it
# bounces, which may be 11 ms. It is less than a frame, as a shorted bus takes all of it.
_TIMEOUT_US = 14_000
_TURN_US = 300  # after this long, `show` begins no more messages
_SEARCH_FRAMES = 4


class I2CPanel:
    """Sends a subclass's numbered messages. In order, they wake a chip without showing its junk."""

    busy_ms = 0

    def __init__(self, settings: "Settings", messages: int) -> None:
        self._addresses = panels.chip(settings["panel"]).addresses
        kind, sda, scl = settings["panel"], settings["sda_pin"], settings["scl_pin"]
        self._no_answer = f"The {kind} panel does not answer. Check its power and GND, "
        self._no_answer += f"and that SDA goes to GP{sda} and SCL to GP{scl}."
        self._wires = Pin(sda), Pin(scl)
        self._bus = I2C(
            block(settings),
            sda=self._wires[0],
            scl=self._wires[1],
            freq=_HERTZ,
            timeout=_TIMEOUT_US,
        )
        self.pending = bytearray(messages)  # 1 for each that must be sent
        self._next = self._frames = 0
        self.error: str | None = self._no_answer
        for address in self._addresses:
            if self.error:
                self._probe(address)

    def set_picture(self, pixels: bytearray) -> None:
        """Keep a picture, and mark the messages that it changes as pending."""
        raise NotImplementedError

    def message(self, number: int) -> "bytes | bytearray":
        raise NotImplementedError

    def show(self, pixels: bytearray) -> bool:
        self.set_picture(pixels)
        began = ticks_us()
        while not self.error and b"\1" in self.pending:
            if ticks_diff(ticks_us(), began) > _TURN_US:
                return False
            self._send_next()
        return True

    def refresh(self) -> None:
        """Look for a missing panel, and catch it up. Or else send each message again in turn."""
        self._frames = frames = self._frames + 1 & 0xFFFFFF
        if self.error:
            if frames % _SEARCH_FRAMES == 0:
                self._probe(self._addresses[frames // _SEARCH_FRAMES % len(self._addresses)])
        elif b"\1" in self.pending:
            self._send_next()
        elif frames & 1:
            self.send(self.message((frames >> 1) % len(self.pending)))

    def close(self) -> None:
        for pin in self._wires:
            pin.init(Pin.IN, Pin.PULL_UP)

    def send(self, message: "bytes | bytearray") -> None:
        try:
            self._bus.writeto(self._address, message)
        except OSError:
            self.error = self._no_answer

    def _probe(self, address: int) -> None:
        self._address, self.error = address, None
        self._next = 0
        self.pending[:] = b"\1" * len(self.pending)
        self._send_next()

    def _send_next(self) -> None:
        """Send the next pending message in turn, so that a busy top cannot starve the bottom."""
        number = self.pending.find(b"\1", self._next)
        if number < 0:
            number = self.pending.find(b"\1")
        self.pending[number] = 0
        self._next = number + 1
        self.send(self.message(number))
