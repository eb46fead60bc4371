"""A pen that only writes its strokes down, for page/strokes.ts to draw."""

from __future__ import annotations

from picofair_portable.stage.pen import Pen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence
    from typing import Any

    from picofair_portable.stage.colours import Colour
    from picofair_portable.stage.pen import Art, Box, Point

_MOST_KEPT = 200


class Sheet:
    """What lasts from one picture to the next. `widths` are the font's letters', at size 1."""

    def __init__(self, widths: dict[str, float]) -> None:
        self.stamps: dict[Hashable, int] = {}  # the page keeps each one's strokes by its number
        self._strokes: list[Any] = []
        self._letters = widths
        self._texts: dict[str, float] = {}

    def record(self, paint: Callable[[Pen], None]) -> list[Any]:
        """A stroke is None if it is as it was last time. Most are, and JSON is slow to write."""
        for kept in (self.stamps, self._texts):
            if len(kept) > _MOST_KEPT:
                kept.clear()
        before, self._strokes = self._strokes, []
        paint(_RecordingPen(self, self._strokes, (0, 0, 1)))
        changed = [None if new == old else new for new, old in zip(self._strokes, before)]
        return changed + self._strokes[len(before) :]

    def width(self, text: str) -> float:
        if text not in self._texts:
            self._texts[text] = sum([self._letters.get(it, 1) for it in text])
        return self._texts[text]


class _RecordingPen(Pen):
    def __init__(self, sheet: Sheet, strokes: list[Any], place: tuple[float, float, float]) -> None:
        self._sheet, self._strokes, self._place = sheet, strokes, place

    def at(self, point: Point, zoom: float = 1) -> Pen:
        x, y, scale = self._place
        place = x + point[0] * scale, y + point[1] * scale, scale * zoom
        return _RecordingPen(self._sheet, self._strokes, place)

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        self._strokes.append(("box", self._place, colour, box, radius))

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        self._strokes.append(("circle", self._place, colour, centre, radius, width))

    def oval(self, colour: Colour, box: Box) -> None:
        self._strokes.append(("oval", self._place, colour, box))

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        self._strokes.append(("polygon", self._place, colour, points))

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        self._strokes.append(("line", self._place, colour, points, width))

    def write(self, text: str, at: Point, size: float, colour: Colour, align: float) -> None:
        self._strokes.append(("write", self._place, colour, text, at, size, align))

    def width(self, text: str, size: float) -> float:
        return self._sheet.width(text) * size

    def stamp(self, art: Art, centre: Point, size: Point, *details: Hashable) -> None:
        """Its own strokes go only the first time."""
        stamps, key = self._sheet.stamps, (art, size, details)
        own: list[Any] | None = None
        if key not in stamps:
            stamps[key], own = len(stamps), []
            art(_RecordingPen(self._sheet, own, (0, 0, 1)), *details)
        self._strokes.append(("stamp", self._place, stamps[key], centre, size, own))
