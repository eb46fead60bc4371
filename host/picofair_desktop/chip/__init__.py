"""An emulated RP2040 that runs a real MicroPython image. The chip itself is in `rp2040`."""
