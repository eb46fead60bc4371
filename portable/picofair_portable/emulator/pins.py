"""Stand-ins for `machine`'s Pin, PWM and ADC. Their errors are worded as a Pico's are."""

from __future__ import annotations

from picofair_portable.emulator.circuit import GPIOS, LED_GPIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.circuit import Circuit

_NAMES = {f"GP{gpio}": gpio for gpio in range(29) if gpio not in (23, 24)}
_NAMES["LED"] = LED_GPIO
_FIRST_ANALOGUE = 26
_ROOM_TEMPERATURE = 14_272  # 0.718 V, which the datasheet's formula makes 20 degrees
_FULL = 65535


def whole(number: int) -> int:
    """Refuse anything but a whole number, in the interpreter's own words."""
    if not isinstance(number, int):
        range(number)
    return number


def gpio_of(pin: Pin | int | str) -> int:
    """Return the number of a pin, which may be given as a Pin, a number or a name."""
    if isinstance(pin, Pin):
        return pin.gpio
    if isinstance(pin, str):
        if pin not in _NAMES:
            raise ValueError(f'unknown named pin "{pin}"')
        return _NAMES[pin]
    if not (isinstance(pin, int) and 0 <= pin < GPIOS):
        raise ValueError("invalid pin")
    return pin


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = 0, 1, 2, 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8
    _circuit: Circuit

    def __init__(self, id: Pin | int | str, *args: Any, **kwargs: Any) -> None:
        self.gpio = gpio_of(id)
        self._irq = _Irq()
        if args or kwargs:
            self.init(*args, **kwargs)

    def init(
        self, mode: int | None = None, pull: int | None = None, *, value: object = None
    ) -> None:
        if mode is not None:
            self._circuit.set_mode(self.gpio, whole(mode) != self.IN)
        self._circuit.set_pull(self.gpio, pull)
        if value is not None:
            self._circuit.write(self.gpio, 1 if value else 0)

    def value(self, level: object = None) -> int | None:
        if level is None:
            return self._circuit.read(self.gpio)
        self._circuit.write(self.gpio, 1 if level else 0)
        return None

    __call__ = value

    def on(self) -> None:
        self._circuit.write(self.gpio, 1)

    def off(self) -> None:
        self._circuit.write(self.gpio, 0)

    high, low = on, off

    def toggle(self) -> None:
        self._circuit.write(self.gpio, 1 - self._circuit.written[self.gpio])

    def irq(
        self, handler: Any = Ellipsis, trigger: int = IRQ_FALLING | IRQ_RISING, hard: bool = False
    ) -> _Irq:
        """With no arguments, this changes nothing, and only returns the interrupt."""
        if handler is not Ellipsis:
            self._circuit.interrupts.pop(self.gpio, None)
            if handler:
                self._seen, self._irq.edges = self._circuit.read(self.gpio), trigger
                self._circuit.interrupts[self.gpio] = lambda: self._interrupt(handler)
        return self._irq

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pin) and other.gpio == self.gpio

    def __hash__(self) -> int:
        return self.gpio

    def __repr__(self) -> str:
        mode = "OUT" if self._circuit.is_output[self.gpio] else "IN"
        pull = ", pull=PULL_UP" if self.gpio in self._circuit.pulled_up else ""
        return f"Pin(GPIO{self.gpio}, mode={mode}{pull})"

    def _interrupt(self, handler: Callable[[Pin], None]) -> None:
        if self._seen != self._circuit.level(self.gpio):
            self._seen ^= 1
            edge = self.IRQ_RISING if self._seen else self.IRQ_FALLING
            if edge & self._irq.edges:
                self._irq.latest = edge
                self._circuit.call_handler(handler, self)


class _Irq:
    edges = latest = 0

    def flags(self) -> int:
        return self.latest

    def trigger(self) -> int:
        return self.edges


class PWM:
    _circuit: Circuit

    def __init__(self, dest: Pin | int | str, *args: int, **kwargs: int) -> None:
        self._gpio, self._is_inverted = gpio_of(dest), False
        self._hertz = self._duty = 0
        self._circuit.driven.add(self._gpio)
        self.init(*args, **kwargs)

    def init(
        self,
        freq: int | None = None,
        *,
        duty_u16: int | None = None,
        duty_ns: int | None = None,
        invert: int | None = None,
    ) -> None:
        if invert is not None:
            self._is_inverted = bool(invert)
        self.freq(freq)
        self.duty_u16(duty_u16)
        self.duty_ns(duty_ns)

    def freq(self, hertz: int | None = None) -> int | None:
        if hertz is None:
            return self._hertz
        if not 8 <= whole(hertz) <= 62_500_000:
            raise ValueError("freq too small" if hertz < 8 else "freq too large")
        self._hertz = hertz
        return self.duty_u16(self._duty)

    def duty_u16(self, duty: int | None = None) -> int | None:
        if duty is None:
            return self._duty
        self._duty = duty = min(max(whole(duty), 0), _FULL)
        self._circuit.pulse(self._gpio, self._hertz, _FULL - duty if self._is_inverted else duty)
        return None

    def duty_ns(self, ns: int | None = None) -> int | None:
        if ns is None:
            return self._hertz and self._duty * 1_000_000_000 // (_FULL * self._hertz)
        return self.duty_u16(whole(ns) * self._hertz * _FULL // 1_000_000_000)

    def deinit(self) -> None:
        self._circuit.pulse(self._gpio, 0, 0)


class ADC:
    CORE_TEMP = 4
    _circuit: Circuit

    def __init__(self, source: Pin | int | str) -> None:
        if isinstance(source, int) and 0 <= source <= self.CORE_TEMP:
            self._channel = source
        else:
            self._channel = gpio_of(source) - _FIRST_ANALOGUE
        if self._channel < 0:
            raise ValueError("Pin doesn't have ADC capabilities")

    def read_u16(self) -> int:
        if self._channel == self.CORE_TEMP:
            return _ROOM_TEMPERATURE
        return self._circuit.read_analogue(_FIRST_ANALOGUE + self._channel)
