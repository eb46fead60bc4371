"""The recording file. docs/playing.md describes it."""

import zlib
from pathlib import Path
from typing import Any

from picofair_desktop import outputs
from picofair_portable.errors import PicofairError
from picofair_portable.recording import (
    MOST_BYTES,
    OPTIONS,
    TITLE,
    VERSION,
    Recording,
    Step,
    check_size,
    parse,
)

KIND = outputs.Kind("a recording", rb"(\xef\xbb\xbf)?(\s|#.*\n)*picofair recording \d")


def header(game: str, seed: int, panel: str, options: dict[str, Any]) -> list[str]:
    lines = [f"{TITLE} {VERSION}", f"game {game}", f"seed {seed}", f"panel {panel}"]
    return lines + [" ".join([key, *map(str, options[key])]) for key in OPTIONS if key in options]


def checksum(pixels: bytes) -> str:
    return f"{zlib.crc32(pixels):08x}"


def line(step: Step) -> str:
    return f"{step.frame} {step.kind} {step.value}".rstrip()


def read(path: Path) -> Recording:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        check_size(len(data))
        return parse(data.decode("utf-8-sig", errors="replace"))
    except PicofairError as error:
        raise PicofairError(f"{path}: {error}") from None
