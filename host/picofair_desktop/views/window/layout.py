"""Where the window's parts go. Sizes are in units, which are pixels in a 1280 by 720 window."""

from dataclasses import dataclass

from pygame import FRect

from picofair_portable.stage.pen import Point
from picofair_portable.stage.scene import STAGE_HEIGHT, STAGE_WIDTH

BOARD_WIDTH = 560
HEAD, CARD_HEIGHT, FOOT = 64, STAGE_HEIGHT, 68
_MARGIN = 20
_COLUMN = HEAD + CARD_HEIGHT + FOOT
_WIDE = (BOARD_WIDTH + STAGE_WIDTH + 3 * _MARGIN, _COLUMN)
_TALL = (STAGE_WIDTH + 2 * _MARGIN, 2 * _COLUMN)


@dataclass(frozen=True)
class Layout:
    scale: float  # pixels to a unit
    places: dict[str, FRect]  # in pixels

    def within(self, part: str, pixel: Point) -> Point:
        """Return a pixel's position, in units from a part's corner."""
        place = self.places[part]
        return (pixel[0] - place.x) / self.scale, (pixel[1] - place.y) / self.scale


def arrange(size: Point) -> Layout:
    """Lay out two columns side by side or, if that makes them larger, one above the other."""
    shape = max(_WIDE, _TALL, key=lambda shape: _fit(shape, size))
    scale = _fit(shape, size)
    left, top = (size[0] - shape[0] * scale) / 2, (size[1] - shape[1] * scale) / 2
    if shape == _WIDE:
        board, stage = (_MARGIN, 0), (BOARD_WIDTH + 2 * _MARGIN, 0)
    else:
        board, stage = ((shape[0] - BOARD_WIDTH) // 2, 0), (_MARGIN, _COLUMN)
    places = {}
    for names, (x, y), width in (
        (("masthead", "board", "keys"), board, BOARD_WIDTH),
        (("title", "stage", "notice"), stage, STAGE_WIDTH),
    ):
        for name, height in zip(names, (HEAD, CARD_HEIGHT, FOOT), strict=True):
            places[name] = FRect(left + x * scale, top + y * scale, width * scale, height * scale)
            y += height
    return Layout(scale, places)


def first_size(room: Point) -> tuple[int, int]:
    scale = min(_fit(_WIDE, room), 1.25)
    return round(_WIDE[0] * scale), round(_WIDE[1] * scale)


def _fit(shape: Point, size: Point) -> float:
    return min(size[0] / shape[0], size[1] / shape[1])
