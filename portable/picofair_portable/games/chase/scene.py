"""Cat and mouse, from above."""

from __future__ import annotations

from math import acos, cos, degrees, pi, sin

from picofair.models import Chase, Position
from picofair_portable.games.chase import art
from picofair_portable.messages import show, translated
from picofair_portable.stage.colours import (
    DIM,
    GREEN,
    LINE,
    NIGHT,
    RAISED,
    RED,
    TEXT,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from picofair_portable.stage.pen import CENTRE, Pen, Point
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import (
    CHOOSING,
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

_MOVE_SECONDS = 0.23
_REACH = 172  # from the statue's centre to the furthest that the cat is drawn
_NEAREST, _FURTHEST = 2.5, 10  # the metres that this reach can stand for
_STONE = (104, 124, 176)


class ChaseScene(Scene):
    settles_in = 1.2

    def __init__(self, report: Report, now: float) -> None:
        radius, cat, mouse = _positions(report)
        self._radius = Tween(_shown(radius))
        self._cat, self._mouse = Tween(cat), Tween(mouse)
        self._range = Tween(max(self._radius.target, _NEAREST))
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        self._figures = radius, cat, mouse = _positions(report)
        self._choosing = report.text("phase") == "choose"
        self._status, self._minutes = report.text("status"), report.whole("minutes")
        self._sees, self._caught = (report.state.get(key) is True for key in ("sees", "caught"))
        self._radius.to(_shown(radius), self.now, _MOVE_SECONDS)
        for tween, angle in ((self._cat, cat), (self._mouse, mouse)):
            turn = (angle - tween.target + pi) % (2 * pi) - pi  # the short way round
            if abs(turn) > 1e-9:
                tween.to(tween.target + turn, self.now, _MOVE_SECONDS)
        # The view closes in after the cat has, so that its step can be seen.
        zoom = (_MOVE_SECONDS, 0.0) if self._choosing else (0.7, 0.4)
        self._range.to(max(self._radius.target, _NEAREST), self.now, *zoom)

    def paint(self, pen: Pen) -> None:
        pen.box(NIGHT, (MARGIN, MARGIN, VIEW[0], VIEW[1]), 10)
        self._paint_garden(pen.at((MARGIN + VIEW[0] / 2, MARGIN + VIEW[1] / 2)))
        self.paint_extras(pen, (MARGIN + 14, MARGIN + 20))
        self._paint_readings(pen.at(READINGS))
        if self._choosing:
            self.paint_status(pen, translated("Where do they start?"), show(CHOOSING), YELLOW)
        else:
            hint = translated("Press thrust for each move, or hold it to keep going")
            self.paint_status(pen, self._status, hint, YELLOW if self.report.result else TEXT)

    def _paint_garden(self, pen: Pen) -> None:
        radius, cat, mouse = (
            tween.at(self.now) for tween in (self._radius, self._cat, self._mouse)
        )
        outside = max(radius, 1)  # a student's cat may walk into the statue, and sees nothing there
        metre = _REACH / max(self._range.at(self.now), abs(radius))
        moving = any(
            tween.progress(self.now) < 1 for tween in (self._radius, self._cat, self._mouse)
        )
        sees = Position(outside, cat).can_see(Position(angle=mouse)) if moving else self._sees

        # The cat sees as much of the base as lies between its two tangents to it.
        spread = acos(1 / outside)
        seen = [_polar(metre, cat + spread * step / 12) for step in range(-12, 13)]
        eye = _polar(radius * metre, cat)
        pen.polygon(mix(NIGHT, art.CAT, 0.13), [eye] + seen)
        for ring in range(2, int((_REACH + 30) / metre) + 1):
            pen.circle(RAISED, (0, 0), ring * metre, 1)
        pen.dashes(LINE, (0, 0), (_REACH + 30, 0))
        if abs(eye[1]) > 40 or eye[0] < _REACH - 50:  # or the cat would sit on it
            pen.text(translated("0 rad"), (_REACH + 18, 14), 14, DIM, CENTRE)
        far = self._figures[0] > _FURTHEST
        note = (
            translated("The cat is further out than it looks")
            if far
            else translated("The rings are 1 m apart")
        )
        if self._figures[0] < 0.999:
            note = translated("The cat has walked into the statue")
        pen.text(note, (0, VIEW[1] / 2 - 20), 14, DIM, CENTRE)

        spot = _polar(metre, mouse)
        if sees:
            pen.line(GREEN, [eye, spot], 3)
        paint_statue(pen, metre)
        pen.line(art.CAT, seen, 3)
        # Each stands a little outside its spot, so as not to hide the statue.
        if moving or not self._caught:
            if not sees:
                pen.dashes(RED, eye, spot, 2)
            pen.circle(art.MOUSE, spot, 4)
            pen.stamp(art.mouse, _polar(metre + 20, mouse), art.MOUSE_SIZE)
        pen.circle(art.CAT, eye, 4)
        pen.stamp(art.cat, _polar(radius * metre + 16 * (radius > 0.999), cat), art.CAT_SIZE)

    def _paint_readings(self, pen: Pen) -> None:
        radius, cat, mouse = self._figures
        _paint_position(pen, translated("Cat"), art.CAT, radius, cat)
        _paint_position(pen.at((0, 144)), translated("Mouse"), art.MOUSE, 1, mouse)
        paint_label(pen, translated("The cat's view"), (0, 300))
        words, colour = (translated("clear"), GREEN) if self._sees else (translated("blocked"), RED)
        if self._caught:
            words, colour = translated("caught!"), YELLOW
        pen.text(words, (0, 332), 28, colour)
        paint_label(pen, translated("Cat's moves"), (0, 392))
        paint_figure(
            pen, str(self._minutes), translated("of {total}", total=Chase.MINUTES), (0, 428), 40
        )
        paint_bar(pen, (0, 466), READINGS_WIDTH, self._minutes / Chase.MINUTES, DIM)


def _positions(report: Report) -> tuple[float, float, float]:
    radius = report.number("cat_radius", most=1.7e308)
    return radius, report.number("cat_angle"), report.number("mouse_angle")


def _shown(radius: float) -> float:
    return max(min(radius, _FURTHEST), -_FURTHEST)


def _polar(reach: float, angle: float) -> Point:
    return reach * cos(angle), -reach * sin(angle)


def paint_statue(pen: Pen, radius: float) -> None:
    pen.circle(mix(_STONE, NIGHT, 0.45), (0, 0), radius)
    pen.circle(mix(_STONE, NIGHT, 0.2), (0, 0), radius * 0.82)
    star = [
        _polar(radius * (0.3 if point % 2 else 0.66), pi / 2 + point * pi / 8)
        for point in range(16)
    ]
    pen.polygon(_STONE, star)
    pen.circle(mix(_STONE, WHITE, 0.4), (0, 0), radius * 0.2)


def _paint_position(pen: Pen, name: str, colour: Colour, radius: float, angle: float) -> None:
    paint_label(pen, name, (0, 12), colour)
    paint_figure(
        pen,
        f"{radius:.2f}" if abs(radius) < 1e6 else f"{radius:.2e}",
        translated("m away"),
        (0, 44),
        30,
    )
    paint_figure(pen, f"{angle:.2f}", "rad", (0, 80), 30)
    pen.text(f"{degrees(angle):.0f}°", (0, 109), 16, DIM, room=READINGS_WIDTH)
