"""Paints only the parts of the window that have changed, which keeps an idle one cheap."""

import pygame

from picofair_desktop.views.window import layout
from picofair_desktop.views.window.pen import SurfacePen, forget_stamps
from picofair_portable.stage.colours import NIGHT
from picofair_portable.stage.pen import Art

_SMALLEST_SCALE = 0.05  # below this there is nothing to see


class Canvas:
    def __init__(self) -> None:
        self._size = (0, 0)
        self.layout = layout.arrange(self._size)
        self._painted: dict[str, tuple[object, ...]] = {}
        self._dirty: list[pygame.Rect] = []

    def wipe(self) -> None:
        """Have the next frame paint everything."""
        self._painted.clear()

    def begin(self) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        self._surface = surface
        if surface.get_size() != self._size:
            self._size = surface.get_size()
            self.layout = layout.arrange(self._size)
            forget_stamps()
            self.wipe()
        if not self._painted:
            self._dirty.append(surface.fill(NIGHT))

    def paint(self, part: str, art: Art, *details: object) -> None:
        """Call `art(pen, *details)`, unless the part already shows these details."""
        if self._painted.get(part) == details or self.layout.scale < _SMALLEST_SCALE:
            return
        self._painted[part] = details
        place = pygame.Rect(self.layout.places[part])
        self._surface.set_clip(place)
        self._dirty.append(self._surface.fill(NIGHT, place))
        art(SurfacePen(self._surface, self.layout.scale, place.topleft), *details)
        self._surface.set_clip(None)

    def finish(self) -> None:
        if self._dirty:
            pygame.display.update(self._dirty)
            self._dirty = []
