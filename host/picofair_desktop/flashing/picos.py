"""The four boards that we flash, and the two chips that they are built on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pico:
    title: str
    chip: str
    image: str  # its name in MicroPython's downloads


PICOS = {
    "pico": Pico("Pico", "RP2040", "RPI_PICO"),
    "pico-w": Pico("Pico W", "RP2040", "RPI_PICO_W"),
    "pico2": Pico("Pico 2", "RP2350", "RPI_PICO2"),
    "pico2-w": Pico("Pico 2 W", "RP2350", "RPI_PICO2_W"),
}
