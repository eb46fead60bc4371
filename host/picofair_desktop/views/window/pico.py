"""A picture of a Raspberry Pi Pico."""

from dataclasses import dataclass

from pygame import Vector2

from picofair_portable.stage.colours import Colour, mix
from picofair_portable.stage.pen import CENTRE, Box, Pen, Point

_GREEN = (17, 116, 70)
_GOLD = (222, 184, 96)
_STEEL = (186, 193, 206)
_CHIP = (24, 26, 30)
_SILK = (226, 240, 230)
# Measured in fifths of a millimetre from the middle, with the USB socket on the left.
_PIN_PITCH = 12.7
_PARTS: tuple[tuple[Colour, Box, float], ...] = (
    (_STEEL, (-135, -20, 30, 40), 3),  # USB
    ((132, 140, 156), (-130, -13, 18, 26), 2),
    (_STEEL, (-80, 7, 24, 17), 3),  # BOOTSEL
    (_SILK, (-75, 10, 14, 11), 5),
    (_CHIP, (-88, -27, 15, 15), 2),  # the power supply
    ((74, 78, 86), (-68, -28, 14, 17), 2),
    (_CHIP, (-42, 8, 12, 15), 1),  # flash
    (_STEEL, (-21, -16, 42, 32), 0),  # the RP2040's legs
    (_STEEL, (-16, -21, 32, 42), 0),
    (_CHIP, (-19, -19, 38, 38), 2),
    (_STEEL, (30, 8, 13, 16), 2),  # the crystal
    ((58, 84, 60), (-102, 25, 8, 5), 1),  # the LED
)


@dataclass(frozen=True)
class Pico:
    centre: Point
    zoom: float
    turn: int  # degrees clockwise, in right angles

    def pin(self, number: int) -> tuple[Vector2, Vector2]:
        """Return where one of the header's 40 pins is, and which way is outward from it."""
        along, side = (number - 10.5, 1) if number <= 20 else (30.5 - number, -1)
        place = Vector2(along * _PIN_PITCH, side * 44).rotate(self.turn)
        return self.centre + place * self.zoom, Vector2(0, side).rotate(self.turn)

    def paint(self, pen: Pen) -> None:
        own = pen.at(self.centre, self.zoom)
        own.box((9, 62, 40), self._turned((-130, -54.5, 260, 109)), 6)
        own.box(_GREEN, self._turned((-128, -52.5, 256, 105)), 5)
        for colour, box, radius in _PARTS:
            own.box(colour, self._turned(box), radius)
        for number in range(1, 41):
            place, outward = self.pin(number)
            edge = place + outward * 5 * self.zoom
            pen.line(_GOLD, [(place.x, place.y), (edge.x, edge.y)], 8 * self.zoom)
            pen.circle(_CHIP, (place.x, place.y), 2.2 * self.zoom)
        x, y = Vector2(84, 0).rotate(self.turn)
        own.text("Pico", (x, y), 22, _SILK, CENTRE)
        own.text("RP2", (0, 0), 11, (130, 136, 148), CENTRE)

    def paint_led(self, pen: Pen, percent: int) -> None:
        x, y = Vector2(-98, 27.5).rotate(self.turn)
        light = mix(_GREEN, (150, 255, 130), (percent / 100) ** 0.5)
        own = pen.at(self.centre, self.zoom)
        own.circle(mix(_GREEN, light, 0.4), (x, y), 11)
        own.circle(light, (x, y), 6)

    def _turned(self, box: Box) -> Box:
        x, y, width, height = box
        near, far = (
            Vector2(corner).rotate(self.turn) for corner in ((x, y), (x + width, y + height))
        )
        return min(near.x, far.x), min(near.y, far.y), abs(far.x - near.x), abs(far.y - near.y)
