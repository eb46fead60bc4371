"""The escape, from above. What the cats can see of the statue's base is lit."""

from __future__ import annotations

from math import acos, cos, radians, sin

from picofair.games.escape import garden
from picofair_portable.games.chase import art
from picofair_portable.games.chase.scene import paint_statue
from picofair_portable.games.score import paint_score
from picofair_portable.messages import translated
from picofair_portable.stage.colours import GREEN, NIGHT, RAISED, RED, TEXT, Colour, mix
from picofair_portable.stage.pen import Pen, Point
from picofair_portable.stage.report import OddStateError, Report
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

_MOVE_SECONDS = 0.13
_REACH = 176  # from the statue's centre to where the cats start
_FURTHEST = 100  # decimetres


def emblem(pen: Pen) -> None:
    pen.polygon(mix(NIGHT, art.CAT, 0.2), [(-30, -70), (-96, 110), (16, 110)])
    pen.at((-30, -78), 1.7).stamp(art.cat, (0, 0), art.CAT_SIZE)
    pen.at((56, 74), 2.2).stamp(art.mouse, (0, 0), art.MOUSE_SIZE)


class EscapeScene(Scene):
    settles_in = _MOVE_SECONDS + 0.1

    def __init__(self, report: Report, now: float) -> None:
        self._level = 0
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        level, mouse = report.whole("level", 1), report.whole("mouse", 0, 359)
        cats = [(radius / 10, mouse + angle) for radius, angle in _cats(report)]
        self._phase, self._score = report.text("phase"), report.whole("score")
        self._left, self._seen = report.whole("minutes_left"), report.state.get("seen") is True
        if level != self._level:
            self._level, self._mouse = level, Tween(mouse)
            self._cats = [(Tween(radius), Tween(angle)) for radius, angle in cats]
            self._metre = _REACH / max([2.0] + [radius for radius, _ in cats])
        self._turn(self._mouse, mouse)
        for (out, around), (radius, angle) in zip(self._cats, cats):
            out.to(radius, self.now, _MOVE_SECONDS)
            self._turn(around, angle)

    def _turn(self, tween: Tween, degrees: int) -> None:
        """Turn to an angle the short way round."""
        tween.to(tween.target + (degrees - tween.target + 180) % 360 - 180, self.now, _MOVE_SECONDS)

    def paint(self, pen: Pen) -> None:
        pen.box(NIGHT, (MARGIN, MARGIN, VIEW[0], VIEW[1]), 10)
        self._paint_garden(pen.at((MARGIN + VIEW[0] / 2, MARGIN + VIEW[1] / 2)))
        self.paint_extras(pen, (MARGIN + 14, MARGIN + 20))
        self._paint_readings(pen.at(READINGS))
        text, colour = self._status()
        self.paint_status(
            pen, text, translated("Press to run, once for each of the cats' moves"), colour
        )

    def _status(self) -> tuple[str, Colour]:
        if self.report.result:
            return self.report.result, RED if self._phase == "caught" else GREEN
        if self._phase == "safe":
            return translated("The cats gave up"), GREEN
        if self._seen and self._phase == "hide":
            return translated("A cat can see you!"), RED
        return translated("Keep out of the light"), TEXT

    def _paint_garden(self, pen: Pen) -> None:
        metre, mouse = self._metre, radians(self._mouse.at(self.now))
        cats = [
            (max(out.at(self.now), 1), radians(around.at(self.now))) for out, around in self._cats
        ]
        light = RED if self._seen else art.CAT
        arcs = []
        for radius, angle in cats if self._phase != "safe" else []:
            arcs.append(
                [_polar(metre, angle + acos(1 / radius) * step / 12) for step in range(-12, 13)]
            )
            pen.polygon(mix(NIGHT, light, 0.22), [_polar(radius * metre, angle)] + arcs[-1])
        for ring in range(2, int((_REACH + 30) / metre) + 1):
            pen.circle(RAISED, (0, 0), ring * metre, 1)
        paint_statue(pen, metre)
        for arc in arcs:
            pen.line(light, arc, 4)
        if self._phase == "hide" and self.report.state.get("has_run") is not True:
            pen.circle(art.MOUSE, _polar(metre, mouse + radians(garden.RUN)), 7, 2)  # a run's end
        if self._phase != "caught":
            pen.circle(art.MOUSE, _polar(metre, mouse), 5)
            pen.stamp(art.mouse, _polar(metre + 22, mouse), art.MOUSE_SIZE)
        for radius, angle in cats:
            pen.stamp(art.cat, _polar(min(radius * metre, _REACH) + 12, angle), art.CAT_SIZE)

    def _paint_readings(self, pen: Pen) -> None:
        paint_label(pen, translated("Level"), (0, 12))
        paint_figure(
            pen, str(self._level), translated("of {total}", total=len(garden.LEVELS)), (0, 54), 52
        )
        paint_label(pen, translated("Minutes left"), (0, 124))
        paint_figure(pen, str(self._left), "", (0, 166), 52, GREEN)
        paint_bar(pen, (0, 208), READINGS_WIDTH, self._left / garden.MINUTES, GREEN)
        paint_label(pen, translated("Nearest cat"), (0, 268))
        nearest = min(out.target for out, _ in self._cats)
        paint_figure(pen, f"{nearest:.1f}", translated("m away"), (0, 310), 52, art.CAT)
        paint_score(pen.at((0, 400)), self._score, self.report)


def _cats(report: Report) -> list[tuple[int, int]]:
    cats = report.state.get("cats")
    if not (isinstance(cats, list) and cats):
        raise OddStateError
    for cat in cats:
        is_pair = isinstance(cat, (list, tuple)) and [type(part) for part in cat] == [int, int]
        if not (is_pair and 10 <= cat[0] <= _FURTHEST and abs(cat[1]) <= 180):
            raise OddStateError
    return cats


def _polar(reach: float, angle: float) -> Point:
    return reach * cos(angle), -reach * sin(angle)
