"""A pen that only writes its strokes down, for console/strokes.ts to draw."""

from __future__ import annotations

from picofair_portable.stage.pen import Pen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence

    from picofair_portable.page.types import LetterWidths, Origin, Stroke
    from picofair_portable.stage.colours import Colour
    from picofair_portable.stage.pen import Art, Box, Point

_MOST_KEPT = 200


class StrokeRecorder:
    """Records pictures, and keeps what lasts from one to the next."""

    def __init__(self, widths: LetterWidths) -> None:
        self.stamps: dict[Hashable, int] = {}  # the page keeps each one's strokes by its number
        self._strokes: list[Stroke] = []
        self._letter_widths = widths
        self._text_widths: dict[str, float] = {}

    def record(self, paint: Callable[[Pen], None]) -> list[Stroke | None]:
        """Return a picture's strokes, with None for each unchanged one, as JSON is slow."""
        for kept in (self.stamps, self._text_widths):
            if len(kept) > _MOST_KEPT:
                kept.clear()
        before, self._strokes = self._strokes, []
        paint(_RecordingPen(self, self._strokes, (0, 0, 1)))
        changed = [None if new == old else new for new, old in zip(self._strokes, before)]
        return changed + self._strokes[len(before) :]

    def width(self, text: str) -> float:
        if text not in self._text_widths:
            self._text_widths[text] = sum([self._letter_widths.get(letter, 1) for letter in text])
        return self._text_widths[text]


class _RecordingPen(Pen):
    def __init__(self, recorder: StrokeRecorder, strokes: list[Stroke], origin: Origin) -> None:
        self._recorder, self._strokes, self._origin = recorder, strokes, origin

    def at(self, point: Point, zoom: float = 1) -> Pen:
        x, y, scale = self._origin
        origin = x + point[0] * scale, y + point[1] * scale, scale * zoom
        return _RecordingPen(self._recorder, self._strokes, origin)

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        self._strokes.append(("box", self._origin, colour, box, radius))

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        self._strokes.append(("circle", self._origin, colour, centre, radius, width))

    def oval(self, colour: Colour, box: Box) -> None:
        self._strokes.append(("oval", self._origin, colour, box))

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        self._strokes.append(("polygon", self._origin, colour, points))

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        self._strokes.append(("line", self._origin, colour, points, width))

    def write(self, text: str, at: Point, size: float, colour: Colour, align: float) -> None:
        self._strokes.append(("write", self._origin, colour, text, at, size, align))

    def width(self, text: str, size: float) -> float:
        return self._recorder.width(text) * size

    def stamp(self, art: Art, centre: Point, size: Point, *details: Hashable) -> None:
        """Record a stamp, with its own strokes only the first time."""
        stamps, key = self._recorder.stamps, (art, size, details)
        own: list[Stroke] | None = None
        if key not in stamps:
            stamps[key], own = len(stamps), []
            art(_RecordingPen(self._recorder, own, (0, 0, 1)), *details)
        self._strokes.append(("stamp", self._origin, stamps[key], centre, size, own))
