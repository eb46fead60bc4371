"""Stand-ins for as much of MicroPython's `machine` and `rp2` as the firmware uses."""

from __future__ import annotations

import struct

from picofair_portable.interpreter.stand_ins import Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.circuit import Circuit


_EIO = 5


def hardware_modules(circuit: Circuit) -> dict[str, Any]:
    machine = {
        "Pin": type("Pin", (Pin,), {"circuit": circuit}),
        "SPI": SPI,
        "I2C": I2C,
        "PWM": PWM,
        "ADC": ADC,
        "Timer": Timer,
        "idle": lambda: circuit.idle(),
    }
    rp2 = {
        "PIO": Module({"OUT_LOW": 2, "SHIFT_LEFT": 0}),
        # The PIO program itself runs only on a chip. Here its options stand for it.
        "asm_pio": lambda **options: lambda _program: options,
        "StateMachine": lambda _number: StateMachine(circuit),
        "DMA": DMA,
    }
    return {"machine": Module(machine), "rp2": Module(rp2)}


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN = 0, 1, 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8
    circuit: Circuit

    def __init__(self, gpio: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        self.gpio = gpio
        self._level = 0
        self.init(mode, pull, value=value)

    def init(self, mode: int, pull: int = 0, *, value: int = 0) -> None:
        circuit, self._mode = self.circuit, mode
        if mode == self.OUT:
            circuit.driven.add(self.gpio)
        (circuit.pulled_up.add if pull == self.PULL_UP else circuit.pulled_up.discard)(self.gpio)
        circuit.notice(self.gpio)
        self(value)

    def __call__(self, level: int) -> None:
        if level and not self._level and self._mode == self.OUT:
            self.circuit.pin_rose(self.gpio)
        self._level = level

    def value(self) -> int:
        return self.circuit.level(self.gpio)

    def irq(self, handler: Callable[[Pin], None] | None, *_edges: int, **_how: bool) -> None:
        self.circuit.interrupts.pop(self.gpio, None)
        if handler:
            self._seen = self.value()
            self.circuit.interrupts[self.gpio] = lambda: self._interrupt(handler)

    def _interrupt(self, handler: Callable[[Pin], None]) -> None:
        if self._seen != self.value():
            self._seen ^= 1
            handler(self)


class SPI:
    def __init__(self, _block: int, baud: int, *, sck: Pin, mosi: Pin) -> None:
        sck.circuit.before_bus()
        sck.circuit.driven.update((sck.gpio, mosi.gpio))
        self._circuit, self._clock, self._data, self._baud = sck.circuit, sck.gpio, mosi.gpio, baud

    def write(self, data: bytes) -> None:
        self._circuit.spi_write(self._clock, self._data, data, self._baud)


class I2C:
    def __init__(self, _block: int, *, sda: Pin, scl: Pin, **_timing: int) -> None:
        sda.circuit.before_bus()
        sda.circuit.driven.update((sda.gpio, scl.gpio))
        self._circuit, self._data, self._clock = sda.circuit, sda.gpio, scl.gpio

    def writeto(self, address: int, data: bytes) -> None:
        if not self._circuit.i2c_write(self._data, self._clock, address, data):
            raise OSError(_EIO)


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pin = pin
        pin.circuit.driven.add(pin.gpio)
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self._pin.circuit.tones[self._pin.gpio] = self._hertz if duty else 0

    def deinit(self) -> None:
        self.duty_u16(0)


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin

    def read_u16(self) -> int:
        return self._pin.circuit.analogue.get(self._pin.gpio, 0x8000)


class Timer:
    """It never fires: the emulator has a guard of its own against stuck games."""

    def __init__(self, _number: int, **_how: object) -> None:
        pass

    def deinit(self) -> None:
        pass


class StateMachine:
    def __init__(self, circuit: Circuit) -> None:
        circuit.before_bus()
        self._circuit = circuit
        self._active = 0

    def init(self, program: dict[str, Any], *, out_base: Pin, **_options: object) -> None:
        self._gpio = out_base.gpio
        self._circuit.driven.add(self._gpio)
        self._kept = program["pull_thresh"] // 8  # bytes of each word, from the top

    def active(self, on: int) -> None:
        self._active = on

    def put(self, words: array[int]) -> None:
        data = struct.pack(f">{len(words)}I", *words)
        tops = struct.unpack(f"{self._kept}s{4 - self._kept}x" * len(words), data)
        if self._active:
            self._circuit.pio_write(self._gpio, b"".join(tops))


class DMA:
    """A transfer is over as soon as it has begun."""

    def __init__(self) -> None:
        self._set: dict[str, Any] = {}

    def pack_ctrl(self, *, enable: bool = True, **_fields: object) -> int:
        return int(enable)

    def config(self, *, trigger: bool = False, **registers: object) -> None:
        self._set.update(registers)
        if trigger:
            self._set["write"].put(self._set["read"][: self._set["count"]])

    def active(self, on: int) -> None:
        if not on and self._set.get("ctrl"):
            raise RuntimeError("an RP2350 may restart a channel that is aborted while enabled")

    def close(self) -> None:
        self._set.clear()
