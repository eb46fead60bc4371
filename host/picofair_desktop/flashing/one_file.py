"""MicroPython and a board's files as one UF2 image, to drag onto a Pico's drive."""

from collections.abc import Mapping

from picofair_desktop.flashing import filesystem, picos
from picofair_desktop.flashing.uf2 import Image
from picofair_portable.errors import PicofairError


def build(micropython: Image, files: Mapping[str, bytes]) -> Image:
    name, area, version = micropython.name, micropython.file_area, micropython.version
    hint = "leave out --firmware, or get another from micropython.org/download"
    if not area or max(micropython.pages()) >= area.start or area.stop > picos.FLASH.stop:
        raise PicofairError(f"{name} is not MicroPython for a Pico; {hint}")
    if version and version < picos.OLDEST:
        raise PicofairError(f"the MicroPython in {name} is {picos.TOO_OLD}; {hint}")
    blocks = filesystem.pack(files, len(area))
    return micropython.adding({area.start + offset: block for offset, block in blocks.items()})
