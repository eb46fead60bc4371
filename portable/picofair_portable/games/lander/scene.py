"""The lunar lander: the flight, its instruments and, once it is down, a look back."""

from __future__ import annotations

from math import sin, sqrt

from picofair.models import LunarLander
from picofair_portable.games.lander import art, debrief, moon
from picofair_portable.messages import translated
from picofair_portable.stage.colours import DIM, GREEN, LINE, RED, TEXT, YELLOW
from picofair_portable.stage.pen import Pen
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

_NEVER = float("inf")
_FLAME_SECONDS = 1 / 3
_ENDING_SECONDS = 2  # the landing or the crash stays in view as long as it does on the panel
_SKY = 366  # the height that the ship falls through
_MARKS = (10, 50, 100, 250, 500, 1000, 2000, 5000, 10_000, 100_000)
_MOST_PIPS = 30
_MOST_SECONDS = 3600


class LanderScene(Scene):
    settles_in = _ENDING_SECONDS + 0.1

    def __init__(self, report: Report, now: float) -> None:
        self._is_ours = report.is_ours  # a student's may have constants unknown to the solver
        altitude = max(report.number("altitude"), 0)
        self._height = Tween(altitude)
        self._ceiling = Tween(max(altitude, LunarLander.INITIAL_ALTITUDE if self._is_ours else 10))
        self._seen: debrief.Flight = {}
        self._second, self._fuel = -1, -_NEVER
        self._ticked_at = self._fired_at = -_NEVER
        self._down_at = -_NEVER if report.has("landed") else _NEVER
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        self._altitude, self._velocity = report.number("altitude"), report.number("velocity")
        self._safe, self._tank = report.number("safe"), report.number("tank")
        second, burning = report.whole("second"), report.number("burning")
        fuel = report.number("fuel") - burning
        if fuel < self._fuel:
            self._fired_at = self.now
        if second != self._second:
            self._ticked_at = self.now
        self._second, self._fuel = second, fuel
        if len(self._seen) < _MOST_SECONDS:
            self._seen[second] = self._altitude, self._velocity
        self._landed = report.state.get("landed") is True
        if report.has("landed"):
            self._down_at = min(self._down_at, self.now)
            self._height.to(0, self.now, 0.1)
            self._debrief = debrief.of(report) if self._is_ours else debrief.Debrief(self._seen)
            return
        # Head for where the next tick will leave the ship. The next tick corrects any error.
        fall = self._velocity + LunarLander.GRAVITY - LunarLander.THRUST * burning
        target = max(self._altitude - fall, 0)
        self._height.to(target, self.now, max(self._ticked_at + 1 - self.now, 0.05))
        self._ceiling.to(max(self._ceiling.target, target), self.now, 0.9)

    def paint(self, pen: Pen) -> None:
        view = pen.at((MARGIN, MARGIN))
        if self.now - self._down_at >= _ENDING_SECONDS:
            self._debrief.paint(view)
        else:
            self._paint_flight(view)
        self._paint_instruments(pen.at(READINGS))
        if self.report.result:
            self.paint_status(pen, self.report.result, colour=GREEN if self._landed else RED)
        elif self._fuel < 0:
            self.paint_status(pen, translated("Burning fuel that isn't there"), colour=RED)
        elif self._fuel == 0:
            self.paint_status(pen, translated("Out of fuel"), colour=RED)
        else:
            goal = translated("Land at {safe} m/s or less", safe=f"{self._safe:g}")
            self.paint_status(pen, goal, translated("Each press of thrust burns one unit of fuel"))

    def _y(self, altitude: float) -> float:
        """Return an altitude's y. The scale is a square root, so that the last metres show."""
        return moon.GROUND - _SKY * sqrt(min(max(altitude, 0) / self._ceiling.at(self.now), 1))

    def _paint_flight(self, pen: Pen) -> None:
        pen.stamp(moon.backdrop, (VIEW[0] / 2, VIEW[1] / 2), VIEW)
        y, age = self._y(self._height.at(self.now)), self.now - self._down_at
        self._paint_ruler(pen, y)
        self.paint_extras(pen, (14, 20))
        if age >= 0 and not self._landed:
            moon.paint_crash(pen, age)
            return
        burnt = (self.now - self._fired_at) / _FLAME_SECONDS
        if burnt < 1:
            length = 62 * (1 - burnt**2 * 0.7) + 5 * sin(self.now * 70)
            art.flame(pen.at((moon.PAD, y - 12)), min(length, moon.GROUND + 18 - y))
        pen.stamp(art.lander, (moon.PAD, y - art.LANDER_SIZE[1] / 2), art.LANDER_SIZE)
        if age >= 0:
            moon.paint_flag(pen, age)

    def _paint_ruler(self, pen: Pen, ship: float) -> None:
        pen.box(LINE, (20, moon.GROUND - _SKY, 2, _SKY))
        last = float(moon.GROUND)
        for metres in _MARKS:
            y = self._y(metres)
            if metres <= self._ceiling.at(self.now) and last - y > 20:
                pen.box(DIM, (20, y - 1, 9, 2))
                pen.text(f"{metres} m", (35, y), 14, DIM)
                last = y
        pen.polygon(YELLOW, [(7, ship - 7), (19, ship), (7, ship + 7)])

    def _paint_instruments(self, pen: Pen) -> None:
        paint_label(pen, translated("Altitude"), (0, 12))
        paint_figure(pen, f"{max(self._altitude, 0):g}", "m", (0, 54), 52)

        fast = self._velocity > self._safe
        colour = RED if fast else GREEN
        paint_label(pen, translated("Velocity"), (0, 124))
        paint_figure(pen, f"{self._velocity:g}", "m/s", (0, 166), 52, colour)
        verdict = (
            translated("too fast to land")
            if fast
            else translated("climbing")
            if self._velocity < 0
            else translated("safe")
        )
        pen.text(verdict, (0, 208), 17, colour)

        paint_label(pen, translated("Fuel"), (0, 268))
        colour = RED if self._fuel < 0 else YELLOW
        paint_figure(
            pen,
            f"{self._fuel:g}",
            translated("of {tank}", tank=f"{self._tank:g}")[:10],
            (0, 310),
            52,
            colour,
        )
        if 1 <= self._tank <= _MOST_PIPS:
            pitch = READINGS_WIDTH / self._tank
            for pip in range(int(self._tank)):
                pen.box(YELLOW if pip < self._fuel else LINE, (pip * pitch, 344, pitch - 2, 20))
        else:
            paint_bar(pen, (0, 352), READINGS_WIDTH, self._fuel / max(self._tank, 1), YELLOW)
        if self._fuel < 0:  # what is overdrawn hangs below the gauge
            overdrawn = min(-self._fuel / max(self._tank, 1), 1)
            pen.box(RED, (0, 368, max(READINGS_WIDTH * overdrawn - 2, 2), 12))

        paint_label(pen, translated("Time"), (0, 412))
        paint_figure(pen, str(self._second), "s", (0, 448), 40, TEXT)
