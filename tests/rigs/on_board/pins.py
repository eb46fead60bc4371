"""The `machine` and `rp2` that the unix port lacks. Importing this installs them."""

import sys

import micropython

wire = None  # a list, to collect what is sent to the panel
_grounded = bytearray(30)
_interrupts = {}


def switch(gpio, closed):
    """Close or open a button's contacts."""
    if _grounded[gpio] != closed:
        _grounded[gpio] = closed
        handler, pin = _interrupts.get(gpio, (None, None))
        if handler:
            micropython.heap_lock()  # as in a hard interrupt
            handler(pin)
            micropython.heap_unlock()


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

    def __init__(self, gpio, mode=-1, pull=0, value=0):
        self.gpio, self._level = gpio, value

    def init(self, mode, value=0):
        self(value)

    def __call__(self, level):
        if wire is not None and level and not self._level:
            wire.append(["pin_rose", self.gpio])
        self._level = level

    def value(self):
        return 1 - _grounded[self.gpio]

    def irq(self, handler, edges=0, hard=False):
        _interrupts[self.gpio] = handler, self


class SPI:
    def __init__(self, block, baud, sck, mosi):
        self._wires = [sck.gpio, mosi.gpio]

    def write(self, data):
        if wire is not None:
            wire.append(["spi_write"] + self._wires + [list(data)])


class PWM:
    duty = 0

    def __init__(self, pin, freq, duty_u16):
        pass

    def freq(self, hertz):
        pass

    def duty_u16(self, duty):
        PWM.duty = duty

    def deinit(self):
        pass


class Timer:
    def __init__(self, number, period, callback):
        pass

    def deinit(self):
        pass


class StateMachine:
    def __init__(self, number):
        pass

    def init(self, program, out_base, **options):
        self.gpio = out_base.gpio

    def active(self, on):
        pass


class DMA:
    def config(self, read=None, write=None, count=0, ctrl=0, trigger=False):
        if write:
            self._gpio = write.gpio
        if trigger and wire is not None:
            levels = [word >> shift & 255 for word in read[:count] for shift in (24, 16, 8)]
            wire.append(["pio_write", self._gpio, levels])

    def pack_ctrl(self, **fields):
        return 0

    def active(self, on):
        pass

    def close(self):
        pass


def idle():
    """Each script puts its own way of passing time here."""


def asm_pio(**options):
    return lambda program: None


class PIO:
    OUT_LOW = SHIFT_LEFT = 0


sys.modules["machine"] = sys.modules["rp2"] = sys.modules[__name__]
