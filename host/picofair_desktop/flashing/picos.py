"""The four boards that we flash, their two chips, and the MicroPython that they need."""

import re
from dataclasses import dataclass

CHIPS = ("RP2040", "RP2350")
FLASH = range(0x1000_0000, 0x1100_0000)  # the most that either chip addresses
OLDEST = (1, 23)  # MicroPython
TOO_OLD = f"too old, as Picofair needs {OLDEST[0]}.{OLDEST[1]} or later"


@dataclass(frozen=True)
class Pico:
    name: str  # for --board
    title: str
    chip: str
    image: str  # its name in MicroPython's downloads
    file_area: range  # the addresses at which that image keeps files


PICOS = {
    pico.name: pico
    for pico in (
        Pico("pico", "Pico", "RP2040", "RPI_PICO", range(0x100A_0000, 0x1020_0000)),
        Pico("pico-w", "Pico W", "RP2040", "RPI_PICO_W", range(0x1012_C000, 0x1020_0000)),
        Pico("pico2", "Pico 2", "RP2350", "RPI_PICO2", range(0x1010_0000, 0x1040_0000)),
        Pico("pico2-w", "Pico 2 W", "RP2350", "RPI_PICO2_W", range(0x1018_0000, 0x1040_0000)),
    )
}


def named(text: str) -> Pico | None:
    """Return the board with a name such as "pico_w" or "Raspberry Pi Pico2 with RP2350"."""
    letters = re.sub(r"[\W_]", "", text.lower())
    match = re.fullmatch(r"(?:raspberrypi|rpi)?(pico2?)(w?)h?(?:withrp.*)?", letters)
    return PICOS[match[1] + ("-w" if match[2] else "")] if match else None
