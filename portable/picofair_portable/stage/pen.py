"""What scenes draw with. A pen for a particular screen fills in the first group of methods."""

from __future__ import annotations

from math import sqrt

from picofair_portable.stage.colours import TEXT, Colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable, Sequence

    Point = tuple[float, float]
    Box = tuple[float, float, float, float]  # left, top, width, height
    Art = Callable[..., None]  # draws with the pen that it is given first
else:
    Point = Box = tuple
    Art = object

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LONGEST = 400  # characters: more than any line has room for


class Pen:
    """Lengths are in units, which are pixels in a 1280 by 720 window, and y grows downward."""

    def at(self, point: Point, zoom: float = 1) -> Pen:
        """Return a pen that counts from this point, with units `zoom` times as long."""
        raise NotImplementedError

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        """Fill a rectangle, with corners rounded by `radius`."""
        raise NotImplementedError

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        """Draw a circle: filled, unless it is given a line's width."""
        raise NotImplementedError

    def oval(self, colour: Colour, box: Box) -> None:
        raise NotImplementedError

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        raise NotImplementedError

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        """Draw a line through any number of points, with round ends and joints."""
        raise NotImplementedError

    def write(self, text: str, at: Point, size: float, colour: Colour, align: float) -> None:
        """Write one line, centred on the height of `at`, with the share `align` to its left."""
        raise NotImplementedError

    def width(self, text: str, size: float) -> float:
        """Return how wide `write` would make it."""
        raise NotImplementedError

    def stamp(self, art: Art, centre: Point, size: Point, *details: Hashable) -> None:
        """Draw `art(pen, *details)` in a frame of this size.

        The same art and details always give the same picture, so a pen may keep it.
        """
        art(self.at((centre[0] - size[0] / 2, centre[1] - size[1] / 2)), *details)

    # The rest is built on those.

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour = TEXT,
        align: float = LEFT,
        room: float = 640,
    ) -> float:
        """Write one line, cut to fit its room. Returns its width."""
        text = self._shorten(text[:_LONGEST], size, room)
        self.write(text, at, size, colour, align)
        return self.width(text, size)

    def wrap(self, text: str, size: float, room: float, most: int) -> list[str]:
        """Break text into at most `most` lines, at spaces where there are any."""
        lines: list[str] = []
        while len(lines) < most - 1 and self.width(text[:_LONGEST], size) > room:
            end = max(self._fitting(text, size, room), 1)
            space = text.rfind(" ", end // 2, end + 1)
            end = space if space > 0 else end
            lines.append(text[:end])
            text = text[end:].lstrip()
        return lines + [self._shorten(text[:_LONGEST], size, room)]

    def dashes(self, colour: Colour, start: Point, end: Point, width: float = 1) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        steps = int(sqrt(across**2 + down**2) / 14) * 2 + 1
        for step in range(0, steps, 2):
            shares = step / steps, (step + 1) / steps
            self.line(
                colour,
                [(start[0] + across * share, start[1] + down * share) for share in shares],
                width,
            )

    def _shorten(self, text: str, size: float, room: float) -> str:
        if self.width(text, size) <= room:
            return text
        return text[: self._fitting(text, size, room - self.width("…", size))] + "…"

    def _fitting(self, text: str, size: float, room: float) -> int:
        """Return how many of the first characters fit."""
        fits, too_many = 0, min(len(text), _LONGEST) + 1
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            if self.width(text[:middle], size) <= room:
                fits = middle
            else:
                too_many = middle
        return fits
