"""A passive piezo, wired between a pin and GND.

The pin is driven only while a tone sounds. Until a board is set up, it may be a button's.
"""

from machine import PWM, Pin


class Buzzer:
    """Sounds one tone at a time. With None for a pin, it does nothing."""

    def __init__(self, gpio: "int | None") -> None:
        self.hertz = 0
        self._pin = None if gpio is None else Pin(gpio, Pin.IN, Pin.PULL_DOWN)
        self._pwm: PWM | None = None

    def sound(self, hertz: int) -> None:
        """Hold a tone, or with 0, be silent."""
        self.hertz = hertz
        if self._pin and hertz:
            self._pwm = PWM(self._pin, freq=hertz, duty_u16=0x8000)
        elif self._pin and self._pwm:
            self._pwm.deinit()
            self._pwm = None
            self._pin.init(Pin.OUT, value=0)  # an RP2350's pull-down cannot bring a high pin down
            self._pin.init(Pin.IN, Pin.PULL_DOWN)

    def close(self) -> None:
        self.sound(0)
