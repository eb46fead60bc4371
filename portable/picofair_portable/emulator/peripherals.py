"""Stand-ins for MicroPython's `machine`, and for as much of `rp2` as the firmware uses."""

from __future__ import annotations

import struct

from picofair_portable.emulator.buses import I2C, SPI, SoftI2C, SoftSPI
from picofair_portable.emulator.pins import ADC, PWM, Pin, whole
from picofair_portable.interpreter.stand_ins import Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.emulator.circuit import Circuit


def machine(circuit: Circuit) -> dict[str, Any]:
    """Return the names in `machine`, with its classes wired to a circuit."""
    kinds = (ADC, I2C, PWM, SPI, Pin, SoftI2C, SoftSPI, Timer)
    names = {kind.__name__: type(kind.__name__, (kind,), {"_circuit": circuit}) for kind in kinds}
    return dict(names, idle=lambda: circuit.idle())


def hardware_modules(circuit: Circuit) -> dict[str, Any]:
    """Return the modules that the firmware imports."""
    rp2 = {
        "PIO": Module({"OUT_LOW": 2, "SHIFT_LEFT": 0}),
        # The PIO program itself runs only on a chip. Here its options stand for it.
        "asm_pio": lambda **options: lambda _program: options,
        "StateMachine": lambda _number: StateMachine(circuit),
        "DMA": DMA,
    }
    return {"machine": Module(machine(circuit)), "rp2": Module(rp2)}


class Timer:
    ONE_SHOT, PERIODIC = 0, 1
    _circuit: Circuit

    def __init__(self, id: int = -1, **how: Any) -> None:
        if id != -1:
            raise ValueError("Timer doesn't exist")
        self.due_us = 0
        if how:
            self.init(**how)

    def init(
        self,
        *,
        mode: int = PERIODIC,
        callback: Callable[[Timer], None] | None = None,
        period: int = 0xFFFFFFFF,
        tick_hz: int = 1000,
        freq: float | None = None,
        hard: bool = False,
    ) -> None:
        self.mode, self.callback = mode, callback
        self.period_us = whole(period) * 1_000_000 // tick_hz if freq is None else int(1e6 / freq)
        self._circuit.set_timer(self, callback is not None)

    def deinit(self) -> None:
        self._circuit.set_timer(self, False)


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
