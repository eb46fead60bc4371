"""The four boards that we flash, and the two chips that they are built on."""

import re
from dataclasses import dataclass

CHIPS = ("RP2040", "RP2350")


@dataclass(frozen=True)
class Pico:
    name: str  # for --board
    title: str
    chip: str
    image: str  # its name in MicroPython's downloads


PICOS = {
    pico.name: pico
    for pico in (
        Pico("pico", "Pico", "RP2040", "RPI_PICO"),
        Pico("pico-w", "Pico W", "RP2040", "RPI_PICO_W"),
        Pico("pico2", "Pico 2", "RP2350", "RPI_PICO2"),
        Pico("pico2-w", "Pico 2 W", "RP2350", "RPI_PICO2_W"),
    )
}


def named(text: str) -> Pico | None:
    """The board that a person or a firmware means: "pico_w", "Raspberry Pi Pico2 with RP2350"."""
    letters = re.sub(r"[\W_]", "", text.lower())
    match = re.fullmatch(r"(?:raspberrypi|rpi)?(pico2?)(w?)h?(?:withrp.*)?", letters)
    return PICOS[match[1] + ("-w" if match[2] else "")] if match else None
