"""The panel: dark lenses or glass, and the glow of what is lit."""

from functools import lru_cache
from itertools import product
from math import exp

import pygame

from picofair import OFF, panels
from picofair_desktop.boards.picture import Picture
from picofair_desktop.views.window.pen import SurfacePen
from picofair_portable import panel_descriptions
from picofair_portable.stage.colours import BLACK, WHITE, Colour, mix
from picofair_portable.stage.pen import Point

BRIGHTEST = 15
_BORDER = 10  # of circuit board, round the LEDs
# In the order of picofair's colours: OFF, RED, GREEN, YELLOW, BLUE, PURPLE, CYAN, WHITE.
_LIGHTS = (
    BLACK,
    (255, 38, 24),
    (30, 255, 70),
    (255, 200, 20),
    (40, 90, 255),
    (225, 60, 255),
    (20, 225, 255),
    (235, 235, 255),
)
_REACH = 1.5  # of the glow, in LEDs


def paint_dark(pen: SurfacePen, kind: str, pitch: float) -> None:
    """Paint the panel with nothing lit."""
    look, (columns, rows) = panels.chip(kind).appearance, panels.shape(kind)
    width, height = columns * pitch, rows * pitch
    frame = (-_BORDER, -_BORDER, width + 2 * _BORDER, height + 2 * _BORDER)
    pen.box((6, 7, 10) if look == "pixels" else (21, 48, 104), frame, 7)
    if look == "glass":
        pen.box((3, 4, 7), (-5, -5, width + 10, height + 10), 2)
        pen.box((9, 11, 16), (0, 0, width, height))
        return
    if look == "modules":
        pen.box(BLACK, (-2, -2, width + 4, height + 4), 2)
        for x, y in product(range(0, columns, 8), range(0, rows, 8)):
            pen.box((13, 12, 14), (x * pitch + 0.5, y * pitch + 0.5, 8 * pitch - 1, 8 * pitch - 1))
    for x, y in product(range(columns), range(rows)):
        led = pen.at((x * pitch, y * pitch), pitch)
        if look == "pixels":
            led.box((21, 22, 27), (0.08, 0.08, 0.84, 0.84), 0.08)
        led.circle((33, 34, 40) if look == "pixels" else (38, 29, 31), (0.5, 0.5), 0.35)


def paint_lit(pen: SurfacePen, picture: Picture, kind: str, pitch: float, brightness: int) -> None:
    """Paint the lit LEDs. Their glows add up, as they do on a real panel."""
    left, top, zoom = panel_descriptions.place(kind, picture.width, picture.height)
    is_glass = panels.chip(kind).appearance == "glass"
    for at, colour in enumerate(picture.pixels):
        if colour == OFF:
            continue
        y, x = divmod(at, picture.width)
        x, y = left + x * zoom, top + y * zoom
        if is_glass:
            light = mix(BLACK, _LIGHTS[colour], 0.55 + 0.45 * _power(brightness))
            pen.box(light, (x * pitch, y * pitch, zoom * pitch, zoom * pitch))
            continue
        glow = _glow(_LIGHTS[colour], pitch * pen.scale, brightness)
        for across, down in product(range(zoom), repeat=2):
            centre: Point = ((x + across + 0.5) * pitch, (y + down + 0.5) * pitch)
            place = glow.get_rect(center=round(pen.pixel(centre)))
            pen.surface.blit(glow, place, special_flags=pygame.BLEND_RGB_ADD)


def _power(brightness: int) -> float:
    """Return how bright to draw a level. The top ones look alike, and level 0 is still lit."""
    return float(((brightness + 1) / (BRIGHTEST + 1)) ** 0.4)


@lru_cache(32)
def _glow(light: Colour, pitch: float, brightness: int) -> pygame.Surface:
    power = _power(brightness)
    lens = mix(BLACK, light, min(0.2 + 1.15 * power, 1))
    reach = max(round(pitch * _REACH), 1) * 3
    image = pygame.Surface((2 * reach, 2 * reach))
    for radius in range(reach, 0, -1):
        out = radius / reach * _REACH
        if out > 0.37:
            colour = mix(BLACK, light, 0.85 * power * exp(-2.6 * (out - 0.37)) * (1 - out / _REACH))
        else:
            colour = mix(lens, (255, 240, 215) if light[0] > 250 else WHITE, _heat(out, power))
        pygame.draw.circle(image, colour, (reach, reach), radius)
    return pygame.transform.smoothscale(image, (2 * reach // 3, 2 * reach // 3))


def _heat(out: float, power: float) -> float:
    """Return how far the middle of a lens is bleached."""
    return 0.85 * power * exp(-((out / 0.22) ** 2))
