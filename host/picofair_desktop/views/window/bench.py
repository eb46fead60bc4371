"""The board: a Pico, wired as in the default build to its panel and its buttons."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist

from pygame import Vector2

from picofair import DOWN, LEFT, RIGHT, THRUST, UP, panels
from picofair_desktop.boards.picture import Picture
from picofair_desktop.views.window import controls, keys, leds, pico
from picofair_desktop.views.window.layout import BOARD_WIDTH, CARD_HEIGHT
from picofair_desktop.views.window.pen import SurfacePen
from picofair_portable.stage.colours import (
    BLACK,
    CARD,
    CYAN,
    DIM,
    GREEN,
    ORANGE,
    RAISED,
    RED,
    TEXT,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from picofair_portable.stage.pen import CENTRE, Point


@dataclass(frozen=True)
class _Button:
    centre: Point
    radius: float
    colour: Colour
    key: str
    wire: tuple[int, Colour] | None = None  # its pin, counted round the Pico's header


_BLUE, _GROUND = (66, 133, 244), (104, 112, 132)
_BUTTONS = {
    LEFT: _Button((60, 464), 27, _BLUE, keys.LEFT_ARROW, (17, CYAN)),
    RIGHT: _Button((152, 464), 27, _BLUE, keys.RIGHT_ARROW, (19, TEXT)),
    UP: _Button((244, 470), 21, _GROUND, keys.UP_ARROW),
    DOWN: _Button((330, 470), 21, _GROUND, keys.DOWN_ARROW),
    THRUST: _Button((464, 458), 37, (240, 68, 60), "Space", (20, ORANGE)),
}
# The header pin and the colour of each wire that a panel may have.
_PANEL_WIRES = {
    "VBUS": (40, RED),
    "3V3": (36, RED),
    "GND": (38, _GROUND),
    "din_pin": (25, GREEN),
    "clk_pin": (24, YELLOW),
    "cs_pin": (22, ORANGE),
    "sda_pin": (6, GREEN),
    "scl_pin": (7, YELLOW),
}


def button_at(point: Point) -> str | None:
    """Return the button at a point. A click on its key counts too."""
    for name, button in _BUTTONS.items():
        x, y = button.centre
        if dist(point, (x, min(max(point[1], y), 520))) <= button.radius + 14:
            return name
    return None


def paint(
    pen: SurfacePen,
    picture: Picture,
    kind: str,
    brightness: int,
    led: int,
    held: frozenset[str],
    connected: bool,
    hint: str,
    knob: int | None,
) -> None:
    size = (BOARD_WIDTH, CARD_HEIGHT)
    pen.stamp(_paint_parts, (size[0] / 2, size[1] / 2), size, kind)
    corner, pitch = _panel_place(*panels.shape(kind))
    # Or else the last picture would pass for a live one, or be of the panel before this.
    if connected and (picture.width, picture.height) in (panels.size(kind), panels.shape(kind)):
        leds.paint_lit(pen.at(corner), picture, kind, pitch, brightness)
    if led:
        _pico(*panels.shape(kind)).paint_led(pen, led)
    for name, button in _BUTTONS.items():
        pen.stamp(_paint_button, button.centre, (100, 100), button, name in held)
        label = name.capitalize()
        left = button.centre[0] - keys.width(button.key, label) / 2
        keys.paint_key(pen, (left, 524), button.key, label, lit=name in held)
    if knob is None:
        pen.text(hint, (BOARD_WIDTH / 2, 564), 16, DIM, CENTRE)
    else:
        controls.paint_slider(pen, knob)


def _is_wide(columns: int, rows: int) -> bool:
    """Return whether a panel goes above the Pico, and not beside it."""
    return 2 * columns >= 3 * rows


def _pico(columns: int, rows: int) -> pico.Pico:
    is_wide = _is_wide(columns, rows)
    return pico.Pico((250, 316), 1.15, 0) if is_wide else pico.Pico((80, 190), 0.9, 90)


def _panel_place(columns: int, rows: int) -> tuple[Point, float]:
    """Return the corner of the first LED, and the distance from one to the next."""
    if _is_wide(columns, rows):
        (x, y), pitch = (280, 116), min(512 / columns, 192 / rows)
    else:
        (x, y), pitch = (354, 208), 352 / max(columns, rows)
    return (x - columns * pitch / 2, y - rows * pitch / 2), pitch


def _paint_parts(pen: SurfacePen, kind: str) -> None:
    chip, (columns, rows) = panels.chip(kind), panels.shape(kind)
    pen.box(CARD, (0, 0, BOARD_WIDTH, CARD_HEIGHT), 16)
    for x in range(20, BOARD_WIDTH, 20):
        for y in range(20, 500, 20):
            pen.circle(RAISED, (x, y), 1.5)
    (left, top), pitch = _panel_place(columns, rows)
    wide = _is_wide(columns, rows)
    board = _pico(columns, rows)
    board.paint(pen)
    onward = board.pin(40)[1]  # towards the panel
    wires = [_PANEL_WIRES[name] for name in (chip.power, "GND", *chip.bus)]
    for count, (pin, colour) in enumerate(sorted(wires, key=lambda wire: -wire[0])):
        end = (250 + 15 * count, top + rows * pitch) if wide else (left, 150 + 18 * count)
        _paint_wire(pen, colour, (board.pin(pin)[0], onward), (Vector2(end), onward))
    for button in _BUTTONS.values():
        if not button.wire:  # these are optional
            continue
        pin, colour = button.wire
        start, outward = board.pin(pin)
        stops = [(start, outward if wide else Vector2(-0.5, 1.5))]
        socket = Vector2(button.centre) - (0, button.radius)
        if not wide and socket.x > 300:  # along the foot of the panel
            stops.append((Vector2(170, 404), Vector2(1.5, 0)))
            stops.append((Vector2(socket.x - 30, 404), Vector2(1, 0)))
        _paint_wire(pen, colour, *stops, (socket, Vector2(0, 1)))
    pen.line(_GROUND, [(_BUTTONS[LEFT].centre[0], 476), (_BUTTONS[THRUST].centre[0], 476)], 3)
    leds.paint_dark(pen.at((left, top)), kind, pitch)


def _paint_wire(pen: SurfacePen, colour: Colour, *stops: tuple[Vector2, Vector2]) -> None:
    """Paint Bézier curves through each stop: a place, and the wire's heading there."""
    points = []
    for (start, leaving), (end, arriving) in pairwise(stops):
        slack = min(start.distance_to(end) / 2, 50)
        for step in range(41):
            hull = [start, start + leaving * slack, end - arriving * slack, end]
            while len(hull) > 1:
                hull = [near.lerp(far, step / 40) for near, far in pairwise(hull)]
            points.append((hull[0].x, hull[0].y))
    pen.line(mix(CARD, BLACK, 0.5), points, 6)
    pen.line(mix(CARD, colour, 0.75), points, 3.5)


def _paint_button(pen: SurfacePen, button: _Button, down: bool) -> None:
    pen, radius = pen.at((50, 50)), button.radius
    side = radius + 7
    pen.box((8, 9, 13), (-side, -side + 2, 2 * side, 2 * side), 9)
    pen.box((48, 54, 72), (-side, -side, 2 * side, 2 * side - 1), 9)
    for x in (8 - side, side - 8):
        for y in (8 - side, side - 9):
            pen.circle((18, 20, 28), (x, y), 3)
    pen.circle(mix(button.colour, BLACK, 0.55), (0, 2), radius)
    top = 1 if down else -3
    face = mix(button.colour, WHITE, 0.35) if down else button.colour
    pen.circle(face, (0, top), radius - 1)
    pen.circle(mix(face, WHITE, 0.16), (0, top - 1), radius * 0.76)
    pen.circle(face, (0, top + 1), radius * 0.74)
