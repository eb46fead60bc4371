"""The emulator's own circuit and stand-ins, wired to the firmware in this MicroPython."""

import micropython

from picofair import settings
from picofair_portable.emulator.circuit import Circuit
from picofair_portable.emulator.peripherals import hardware_modules
from picofair_portable.emulator.runtime import standard_modules
from picofair_portable.interpreter.on_micropython import MicroPython

circuit = Circuit(settings.read({}))
python = MicroPython()
python.install(dict(standard_modules(circuit, python), **hardware_modules(circuit)))


def switch(gpio, closed):
    """Close or open a button's contacts, now."""
    if closed != (gpio in circuit.grounded):
        circuit.grounded ^= {gpio}
        micropython.heap_lock()  # as in a hard interrupt
        circuit.interrupts[gpio]()
        micropython.heap_unlock()


def say(text):
    """Send a sound line, written from docs/board.md alone."""
    crc = 0xFFFF
    for letter in text:
        crc ^= letter << 8
        for _ in range(8):
            crc = (crc << 1 ^ (0x1021 if crc & 0x8000 else 0)) & 0xFFFF
    circuit.to_board.extend(b"#" + text + f"{crc:04x}\n".encode())


def answer():
    """Read what the board has said, as a desktop does. Returns the lines."""
    lines = bytes(circuit.from_board).split(b"\n")[:-1]
    circuit.from_board[:] = b""
    for line in lines:
        say(b"n" + line[2:3])
    return lines
