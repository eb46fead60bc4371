"""The part of MicroPython's `framebuf` that Screen uses, for CPython. A board never loads it."""

from operator import index

GS8 = 6  # one byte a pixel


class FrameBuffer:
    def __init__(
        self, buffer: bytearray, width: int, height: int, format: int, stride: int = 0
    ) -> None:
        """Unlike MicroPython's, this heeds a `stride` only as the source of a `blit`."""
        if format != GS8 or width < 1 or height < 1 or len(buffer) < width * height:
            raise ValueError("not a one-byte-a-pixel buffer of that size")
        self._buffer = buffer
        self._width = width
        self._height = height
        self._stride = stride or width
        self._offset_cache: dict[tuple[int, int, int, int], list[tuple[int, list[int]]]] = {}

    def fill(self, colour: int) -> None:
        self._buffer[:] = (colour & 255).to_bytes() * len(self._buffer)

    def pixel(self, x: int, y: int, *colour: int) -> int | None:
        """Set one or, with no colour, read it."""
        if (x | y) >= 0 and x < self._width and y < self._height:  # `|` refuses floats too
            if not colour:
                return self._buffer[y * self._width + x]
            self._buffer[y * self._width + x] = colour[0] & 255
        return None

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        across, down, colour = index(x2 - x1), index(y2 - y1), index(colour)
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            self.pixel(x1 + _share(across, step, steps), y1 + _share(down, step, steps), colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        stride, right, bottom = self._width, index(x + width), index(y + height)
        if x < 0 or y < 0 or right > stride or bottom > self._height:
            x, y, right, bottom = (
                max(x, 0),
                max(y, 0),
                min(right, stride),
                min(bottom, self._height),
            )
        width, ink = right - x, (colour & 255).to_bytes()
        if width > 0:
            run = ink * width
            for start in range(y * stride + x, bottom * stride, stride):
                self._buffer[start : start + width] = run

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer") -> None:
        """Copy a picture in. Unlike MicroPython's, this assumes that the source never changes."""
        where = (index(x), index(y), self._width, self._height)
        buffer = self._buffer
        for value, offsets in source._offset_cache.get(where) or source._offsets(*where):
            colour = palette._buffer[value]
            if colour != key:
                for offset in offsets:
                    buffer[offset] = colour

    def _offsets(self, x: int, y: int, width: int, height: int) -> list[tuple[int, list[int]]]:
        """Return the offsets at which each pixel value lands, and cache them for speed."""
        landings: dict[int, list[int]] = {}
        for row in range(max(-y, 0), min(self._height, height - y)):
            for column in range(max(-x, 0), min(self._width, width - x)):
                value = self._buffer[row * self._stride + column]
                landings.setdefault(value, []).append((y + row) * width + x + column)
        if len(self._offset_cache) > 500:
            self._offset_cache.clear()
        offsets = self._offset_cache[x, y, width, height] = list(landings.items())
        return offsets


def _share(length: int, step: int, steps: int) -> int:
    """Return length * step / steps, rounded with a half going away from 0."""
    share = (2 * abs(length) * step + steps) // (2 * steps)
    return share if length > 0 else -share
