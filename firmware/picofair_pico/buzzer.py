"""A passive piezo, wired between a pin and GND."""

from machine import PWM, Pin


class Buzzer:
    """With None for a pin, it does nothing."""

    def __init__(self, gpio: "int | None") -> None:
        self.hertz = 0
        self._gpio = gpio
        self._pwm = None if gpio is None else PWM(Pin(gpio), freq=1000, duty_u16=0)

    def sound(self, hertz: int) -> None:
        """Hold a tone, or with 0, be silent."""
        self.hertz = hertz
        if self._pwm:
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(0x8000 if hertz else 0)

    def close(self) -> None:
        self.sound(0)
        if self._pwm:
            self._pwm.deinit()
            Pin(self._gpio, Pin.OUT, value=0)  # a stopped PWM may leave the pin high
