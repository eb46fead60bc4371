"""The window's pen: smooth-edged drawing with pygame, in units that grow with the window."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

import pygame
from pygame import Vector2

from picofair_desktop.views.window import fonts
from picofair_portable.stage.colours import Colour
from picofair_portable.stage.pen import Art, Box, Pen, Point


class SurfacePen(Pen):
    def __init__(self, surface: pygame.Surface, scale: float, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self._origin = Vector2(origin)

    def pixel(self, point: Point) -> Vector2:
        return self._origin + Vector2(point) * self.scale

    def at(self, point: Point, zoom: float = 1) -> "SurfacePen":
        x, y = self.pixel(point)
        return SurfacePen(self.surface, self.scale * zoom, (x, y))

    def box(self, colour: Colour, box: Box, radius: float = 0) -> None:
        rect = self._rect(box)
        corner = min(round(radius * self.scale), (min(rect.size) - 1) // 2)
        if corner < 2:
            pygame.draw.rect(self.surface, colour, rect)
            return
        for x in (rect.left + corner, rect.right - corner - 1):
            for y in (rect.top + corner, rect.bottom - corner - 1):
                pygame.draw.aacircle(self.surface, colour, (x, y), corner)
        pygame.draw.rect(self.surface, colour, rect.inflate(-2 * corner, 0))
        pygame.draw.rect(self.surface, colour, rect.inflate(0, -2 * corner))

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        pixels = round(radius * self.scale), ceil(width * self.scale)
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), *pixels)

    def oval(self, colour: Colour, box: Box) -> None:
        """Fill an oval. Its edge is only smooth in a stamp."""
        pygame.draw.ellipse(self.surface, colour, self._rect(box))

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        pixels = [self.pixel(point) for point in points]
        pygame.draw.aalines(self.surface, colour, True, pixels)
        pygame.draw.polygon(self.surface, colour, [round(pixel) for pixel in pixels])

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        for start, end in pairwise(map(Vector2, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * max(width - 1 / self.scale, 0) / 2
                corners = start + side, end + side, end - side, start - side
                self.polygon(colour, [(x, y) for x, y in corners])
        if width * self.scale > 3:
            for point in points:
                self.circle(colour, point, width / 2 - 0.5 / self.scale)

    def write(self, text: str, at: Point, size: float, colour: Colour, align: float) -> None:
        image = fonts.render(text, size * self.scale, colour)
        width, height = image.get_size()
        self.surface.blit(image, round(self.pixel(at) - (width * align, height * 0.47)))

    def width(self, text: str, size: float) -> float:
        return fonts.width(text, size)

    def stamp(self, art: Art, centre: Point, size: Point, *details: Hashable) -> None:
        """Draw art at high resolution the first time, and copy it after that."""
        image = _stamped(art, size, details, self.scale)
        self.surface.blit(image, round(self.pixel(centre) - Vector2(size) * self.scale / 2))

    def _rect(self, box: Box) -> pygame.Rect:
        x, y, width, height = box
        near, far = round(self.pixel((x, y))), round(self.pixel((x + width, y + height)))
        return pygame.Rect(near, (max(far.x - near.x, 1), max(far.y - near.y, 1)))


def forget_stamps() -> None:
    """Drop the cached stamps, which are no use once the window has another size."""
    _stamped.cache_clear()


@lru_cache(96)
def _stamped(art: Art, size: Point, details: tuple[Hashable, ...], scale: float) -> pygame.Surface:
    finer = ceil((4 if max(size) < 200 else 2) / scale)
    pixels = round(Vector2(size) * scale)
    image = pygame.Surface(pixels * finer, pygame.SRCALPHA)
    art(SurfacePen(image, scale * finer), *details)
    return pygame.transform.smoothscale(image, pixels)
