"""Pictures of a panel, as an animated GIF."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import BinaryIO

from PIL import GifImagePlugin, Image

from picofair import OFF
from picofair_desktop import outputs
from picofair_desktop.boards.picture import Picture
from picofair_portable.errors import PicofairError

_CELL = 16  # pixels from one LED to the next
_MARGIN = 8
_BOARD = (14, 15, 20)
_LEDS = (
    (36, 38, 46),  # OFF, and then as the colours are numbered
    (255, 52, 40),
    (50, 230, 90),
    (255, 205, 40),
    (60, 110, 255),
    (215, 80, 255),
    (50, 220, 240),
    (235, 235, 240),
)
# A lit LED is rings of flat colour, which pack small: each one's radius in pixels, and its
# strength. Up to 1 fades in from the board, and past 1 burns out towards white.
_LIT = ((2.3, 1.45), (3.9, 1.18), (5.6, 1.0), (6.2, 0.72), (6.9, 0.36), (7.9, 0.14))
_UNLIT = ((5.4, 1.0), (6.0, 0.5))
_GROUND, _CLEAR, _FIRST_RING = 0, 1, 2  # places in the palette

# Delays are in hundredths of a second. Browsers stretch any under 2 to 10.
_SHORTEST, _LONGEST = 2, 0xFFFF
_LEAVE_IN_PLACE = 1  # what becomes of a frame when the next is drawn


def write_gif(path: Path, frames: Iterable[tuple[Picture, int]]) -> None:
    """Save pictures, each with its milliseconds. An old file stays until the new one is whole."""
    with outputs.writing(path, outputs.GIF) as file:
        _write(file, frames)


def _write(file: BinaryIO, frames: Iterable[tuple[Picture, int]]) -> None:
    """Write one frame at a time, as Pillow's own `save` keeps them all in memory."""
    before = None
    for picture, delay in _paced(frames):
        if before is None:
            image, corner = _whole(picture), (0, 0)
            file.writelines(GifImagePlugin.getheader(image, info={"loop": 0})[0])
        else:
            image, corner = _changes(before, picture)
        file.writelines(
            GifImagePlugin.getdata(
                image, corner, duration=10 * delay, disposal=_LEAVE_IN_PLACE, transparency=_CLEAR
            )
        )
        before = picture
    if before is None:
        raise PicofairError("there are no pictures to make a GIF of")
    file.write(b";")


def _paced(frames: Iterable[tuple[Picture, int]]) -> Iterator[tuple[Picture, int]]:
    """Give pictures delays that browsers obey, and that add up to the true time.

    One that is too brief borrows from the next, or is left out if time is owed already.
    """
    waiting = None  # held back, in case the last picture needs its place
    spent = 0
    for picture, end, is_last in _runs(frames):
        due = end - spent
        if is_last and due < _SHORTEST and waiting:
            due, waiting = due + waiting[1], None
        if due > 0 or is_last:
            if waiting:
                yield waiting
            waiting = picture, max(due, _SHORTEST)
            spent += waiting[1]
    if waiting:
        yield waiting


def _runs(frames: Iterable[tuple[Picture, int]]) -> Iterator[tuple[Picture, int, bool]]:
    """Join repeats. Gives each picture, the hundredth at which it ends, and if it is the last."""
    showing = None
    now = since = 0
    for picture, ms in frames:
        if showing is not None and picture != showing:
            yield showing, round(now / 10), False
            since = now
        showing = picture
        now += ms
        while now - since > 10 * (_LONGEST - _SHORTEST):
            since += 10 * (_LONGEST // 2)
            yield showing, round(since / 10), False
    if showing is not None:
        yield showing, round(now / 10), True


def _whole(picture: Picture) -> Image.Image:
    size = picture.width * _CELL + 2 * _MARGIN, picture.height * _CELL + 2 * _MARGIN
    image = Image.new("P", size, _GROUND)
    image.putpalette(_palette())
    for at, colour in enumerate(picture.pixels):
        y, x = divmod(at, picture.width)
        image.paste(_led(colour), (_MARGIN + x * _CELL, _MARGIN + y * _CELL))
    return image


def _changes(before: Picture, after: Picture) -> tuple[Image.Image, tuple[int, int]]:
    """Return a patch that is clear but for the LEDs that changed, and where its corner goes."""
    if (before.width, before.height) != (after.width, after.height):
        raise PicofairError("the panel changes size part way, and a GIF has only one size")
    pairs = enumerate(zip(before.pixels, after.pixels, strict=True))
    places = [divmod(at, after.width) for at, (old, new) in pairs if old != new]
    if not places:
        return Image.new("P", (1, 1), _CLEAR), (0, 0)
    ys, xs = zip(*places, strict=True)
    left, top = min(xs), min(ys)
    image = Image.new("P", ((max(xs) - left + 1) * _CELL, (max(ys) - top + 1) * _CELL), _CLEAR)
    for y, x in places:
        image.paste(_led(after[x, y]), ((x - left) * _CELL, (y - top) * _CELL))
    return image, (_MARGIN + left * _CELL, _MARGIN + top * _CELL)


@cache
def _led(colour: int) -> Image.Image:
    first = _FIRST_RING + sum(len(_rings(earlier)) for earlier in range(colour))
    middle = (_CELL - 1) / 2
    distances = [math.hypot(x - middle, y - middle) for y in range(_CELL) for x in range(_CELL)]
    rings = list(enumerate(_rings(colour), first))
    inks = [
        next((ink for ink, (edge, _) in rings if distance <= edge), _GROUND)
        for distance in distances
    ]
    return Image.frombytes("P", (_CELL, _CELL), bytes(inks))


def _rings(colour: int) -> tuple[tuple[float, float], ...]:
    return _UNLIT if colour == OFF else _LIT


def _palette() -> list[int]:
    palette = [*_BOARD, 0, 0, 0]
    for colour, led in enumerate(_LEDS):
        for _, strength in _rings(colour):
            towards = _BOARD if strength < 1 else (255, 255, 255)
            share = abs(strength - 1)
            palette += [round(a + (b - a) * share) for a, b in zip(led, towards, strict=True)]
    return palette
