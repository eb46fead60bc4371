"""The voyage: the lander's ship, over one world after another."""

from __future__ import annotations

from math import sin, sqrt

from picofair import FPS
from picofair.games.voyage.worlds import TICK
from picofair_portable.games.lander import art as ship
from picofair_portable.games.lander import moon
from picofair_portable.games.score import paint_score
from picofair_portable.games.voyage import art
from picofair_portable.messages import translated
from picofair_portable.stage.colours import GREEN, RED, TEXT, YELLOW, Colour
from picofair_portable.stage.pen import CENTRE, Pen
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import (
    MARGIN,
    READINGS,
    READINGS_WIDTH,
    VIEW,
    Scene,
    paint_bar,
    paint_figure,
    paint_label,
)
from picofair_portable.stage.tween import Tween

_FLAME_SECONDS = 0.25
_SKY = 326  # the height that the ship falls through


class VoyageScene(Scene):
    settles_in = 1.5

    def __init__(self, report: Report, now: float) -> None:
        self._world = self._altitude = self._fuel = 0
        self._phase = ""
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        world, phase = report.whole("world", 1, len(art.COLOURS)), report.text("phase")
        altitude, fuel = report.whole("altitude"), report.whole("fuel")
        self._name, self._gravity = report.text("name"), report.number("gravity")
        self._speed, self._safe = report.number("speed"), report.number("safe")
        self._tank, self._score = report.whole("tank", 1), report.whole("score")
        if world != self._world:
            self._ceiling, self._height = max(altitude, 1), Tween(altitude)
            self._fired_at = float("-inf")
        elif fuel < self._fuel:
            self._fired_at = self.now
        if (phase, altitude) != (self._phase, self._altitude):
            self._since = self.now  # the last tick, or the touchdown
        self._world, self._phase, self._altitude, self._fuel = world, phase, altitude, fuel
        if phase != "arrive":  # head for where the next tick will leave the ship
            seconds = self._since + TICK / FPS - self.now if phase == "fly" and fuel else 0
            self._height.to(max(altitude - self._speed, 0), self.now, max(seconds, 0.08))

    def paint(self, pen: Pen) -> None:
        self._paint_flight(pen.at((MARGIN, MARGIN)))
        self._paint_instruments(pen.at(READINGS))
        text, colour = self._status()
        self.paint_status(pen, text, translated("Each press burns one unit of fuel"), colour)

    def _status(self) -> tuple[str, Colour]:
        if self.report.result:
            return self.report.result, GREEN if self._phase == "landed" else RED
        if self._phase == "landed":
            return translated(
                "Landed on {name}, with {fuel} fuel left", name=self._name, fuel=self._fuel
            ), GREEN
        if not self._fuel:
            return translated("Out of fuel"), RED
        if self.report.state.get("warning") is True:
            return translated("Brake!"), RED
        return translated("Land at {safe} m/s or less", safe=f"{self._safe:g}"), TEXT

    def _paint_flight(self, pen: Pen) -> None:
        pen.stamp(art.backdrop, (VIEW[0] / 2, VIEW[1] / 2), VIEW, self._world)
        self.paint_extras(pen, (14, 70))
        if self._phase == "crashed":
            moon.paint_crash(pen, self.now - self._since)
            return
        y = moon.GROUND - _SKY * sqrt(min(max(self._height.at(self.now), 0) / self._ceiling, 1))
        burnt = (self.now - self._fired_at) / _FLAME_SECONDS
        if burnt < 1:
            length = 62 * (1 - burnt**2 * 0.7) + 5 * sin(self.now * 70)
            ship.flame(pen.at((moon.PAD, y - 12)), min(length, moon.GROUND + 18 - y))
        pen.stamp(ship.lander, (moon.PAD, y - ship.LANDER_SIZE[1] / 2), ship.LANDER_SIZE)
        if self._phase == "landed":
            moon.paint_flag(pen, self.now - self._since)
        elif self._phase == "arrive":
            pen.text(self._name, (VIEW[0] / 2, 250), 64, TEXT, CENTRE, 400)
        elif self.report.state.get("warning") is True:
            pen.circle(RED, (moon.PAD - 84, y - 44), 22)
            pen.text("!", (moon.PAD - 84, y - 44), 34, TEXT, CENTRE)

    def _paint_instruments(self, pen: Pen) -> None:
        paint_label(
            pen,
            translated("{name}, gravity {gravity}", name=self._name, gravity=f"{self._gravity:g}"),
            (0, 12),
        )
        paint_figure(pen, str(self._altitude), translated("m up"), (0, 54), 52)
        is_safe = self._speed <= self._safe
        colour = GREEN if is_safe else RED
        paint_label(pen, translated("Speed"), (0, 124))
        paint_figure(pen, f"{self._speed:g}", "m/s", (0, 166), 52, colour)
        pen.text(
            translated("safe") if is_safe else translated("too fast to land"), (0, 208), 17, colour
        )
        paint_label(pen, translated("Fuel"), (0, 268))
        paint_figure(
            pen, str(self._fuel), translated("of {tank}", tank=self._tank), (0, 310), 52, YELLOW
        )
        paint_bar(pen, (0, 352), READINGS_WIDTH, self._fuel / self._tank, YELLOW)
        paint_score(pen.at((0, 400)), self._score, self.report)
