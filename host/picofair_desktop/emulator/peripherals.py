"""Stand-ins for as much of MicroPython's `machine` and `rp2` as the firmware uses."""

import struct
from array import array
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from picofair_desktop.emulator.circuit import Circuit


def machine_module(circuit: Circuit) -> SimpleNamespace:
    pin = type("Pin", (Pin,), {"circuit": circuit})
    return SimpleNamespace(Pin=pin, SPI=SPI, PWM=PWM, idle=lambda: None)


def rp2_module(circuit: Circuit) -> SimpleNamespace:
    return SimpleNamespace(
        PIO=SimpleNamespace(OUT_LOW=2, SHIFT_LEFT=0),
        # The PIO program itself runs only on a chip. Here its options stand for it.
        asm_pio=lambda **options: lambda _program: options,
        StateMachine=partial(StateMachine, circuit),
        DMA=DMA,
    )


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1
    IRQ_FALLING, IRQ_RISING = 4, 8
    circuit: Circuit

    def __init__(self, gpio: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        self.gpio = gpio
        self._level = 0
        self.init(mode, pull, value=value)

    def init(self, mode: int, pull: int = 0, *, value: int = 0) -> None:
        self._mode, self._pull = mode, pull
        self(value)

    def __call__(self, level: int) -> None:
        if level and not self._level and self._mode == self.OUT:
            self.circuit.pin_rose(self.gpio)
        self._level = level

    def value(self) -> int:
        return int(self._pull == self.PULL_UP and self.gpio not in self.circuit.grounded)

    def irq(self, handler: Callable[["Pin"], None] | None, *_edges: int, **_how: bool) -> None:
        self.circuit.interrupts.pop(self.gpio, None)
        if handler:
            self.circuit.interrupts[self.gpio] = partial(handler, self)


class SPI:
    def __init__(self, _block: int, _baud: int, *, sck: Pin, mosi: Pin) -> None:
        sck.circuit.before_bus()
        self.write = partial(sck.circuit.spi_write, sck.gpio, mosi.gpio)


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pin, self._hertz = pin, freq
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self._pin.circuit.tones[self._pin.gpio] = self._hertz if duty else 0

    def deinit(self) -> None:
        self.duty_u16(0)


class StateMachine:
    def __init__(self, circuit: Circuit, _number: int) -> None:
        circuit.before_bus()
        self._circuit = circuit
        self._active = 0

    def init(self, program: dict[str, Any], *, out_base: Pin, **_options: object) -> None:
        self._gpio = out_base.gpio
        self._kept = program["pull_thresh"] // 8  # bytes of each word, from the top

    def active(self, on: int) -> None:
        self._active = on

    def put(self, words: "array[int]") -> None:
        data = bytearray(struct.pack(f">{len(words)}I", *words))
        for size in range(4, self._kept, -1):
            del data[size - 1 :: size]
        if self._active:
            self._circuit.pio_write(self._gpio, bytes(data))


class DMA:
    """A transfer is over as soon as it has begun."""

    def __init__(self) -> None:
        self._set: dict[str, Any] = {}

    def pack_ctrl(self, **_fields: object) -> int:
        return 0

    def config(self, *, trigger: bool = False, **registers: object) -> None:
        self._set |= registers
        if trigger:
            self._set["write"].put(self._set["read"][: self._set["count"]])

    def active(self, _on: int) -> None:
        pass

    def close(self) -> None:
        self._set.clear()
