"""The dog race: three lanes, the spinner, and each dog's chance of winning."""

from __future__ import annotations

from math import cos, pi, sin

from picofair.models import DogTrack
from picofair_portable.games.dogs import art
from picofair_portable.games.dogs.odds import chances
from picofair_portable.messages import show, translated
from picofair_portable.stage.colours import (
    BLACK,
    CARD,
    CYAN,
    DIM,
    GREEN,
    LINE,
    NIGHT,
    RAISED,
    RED,
    TEXT,
    YELLOW,
    Colour,
    mix,
)
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen
from picofair_portable.stage.report import OddStateError, Report
from picofair_portable.stage.scene import (
    CHOOSING,
    MARGIN,
    Scene,
    paint_bar,
    paint_figure,
    paint_label,
)
from picofair_portable.stage.tween import Tween

_NAMES = DogTrack.NAMES
_PHASES = ("size", "back", "spin", "run", "trap", "over")
_LONGEST = 64  # squares: more would be too narrow to see
_RUN_SECONDS = 0.4
_NEGLIGIBLE = 1e-5  # chances are shown in whole per cents, and must be ready within a frame
LANE = (636, 128)
START, LENGTH = 30, 572  # of the squares, within a lane
_TURF = (26, 70, 58)


class DogsScene(Scene):
    settles_in = 2 * _RUN_SECONDS + 0.1

    def __init__(self, report: Report, now: float) -> None:
        self._places = [Tween(place) for place in report.numbers("places", len(_NAMES))]
        self._chances: list[Tween] = []
        self._needle = Tween(0)  # in turns
        self._turn = (0, 0)
        self._position: object = None  # that the odds were worked out for
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        self._phase, self._size = report.text("phase"), report.whole("size", 4, _LONGEST)
        if self._phase not in _PHASES:
            raise OddStateError
        last_dog, last_square = len(_NAMES) - 1, self._size - 1
        self._backed = report.whole("backed", 0, last_dog) if report.has("backed") else None
        self._winners = report.texts("winners") if self._phase == "over" else []
        self._round = report.whole("round")
        self._is_on = self._phase not in ("size", "back")
        self._dog, self._spin = 0, 0.0
        if self._is_on:
            self._dog = report.whole("dog", 0, last_dog)
            self._spin = report.number("spin")
        if self._is_on and self._turn != (self._round, self._dog):
            self._turn = (self._round, self._dog)
            sector = (self._spin - 1) / DogTrack.HIGHEST_SPIN % 1
            self._needle.to(int(self._needle.target) + 1 + sector, self.now, 0.2)

        stunned = _RUN_SECONDS if self._phase == "trap" else 0
        places = report.numbers("places", len(_NAMES))
        for tween, place in zip(self._places, places):
            tween.to(place, self.now, _RUN_SECONDS, stunned)

        # A student's dog may leave the track. Its odds are those of the nearest square.
        squares = [min(max(int(square), 0), last_square) for square in report.numbers("squares", 3)]
        position = self._size, squares, report.whole("next_dog", 0, last_dog)
        if position != self._position:
            self._position, self._odds = position, chances(*position, _NEGLIGIBLE)
        self._chances = self._chances or [Tween(chance) for chance in self._odds]
        if self._phase != "run":  # or the odds would give a trap away
            for tween, chance in zip(self._chances, self._odds):
                tween.to(chance, self.now, 0.25)

    def paint(self, pen: Pen) -> None:
        paint_label(pen, translated("Track"), (28, 36))
        size_colour = YELLOW if self._phase == "size" else TEXT
        paint_figure(pen, str(self._size), translated("squares"), (28, 72), 40, size_colour)
        paint_label(pen, translated("Round"), (226, 36))
        paint_figure(pen, str(self._round or "-"), "", (226, 72), 40)
        paint_label(
            pen,
            translated("{dog}'s spin", dog=_NAMES[self._dog])
            if self._is_on
            else translated("Spin"),
            (400, 36),
        )
        coat = art.COATS[self._dog] if self._is_on else TEXT
        paint_figure(pen, f"{self._spin:g}" if self._is_on else "-", "", (400, 72), 40, coat)
        pen.text("     ".join(self.report.extras()), (28, 104), 14, CYAN, room=500)
        self._paint_spinner(pen.at((592, 58)))
        for dog in range(len(_NAMES)):
            self._paint_lane(pen.at((MARGIN, 116 + 136 * dog)), dog)
        self.paint_status(pen, *self._status())

    def _status(self) -> tuple[str, str, Colour]:
        if self._phase == "size":
            return translated("How long is the track?"), show(CHOOSING), YELLOW
        if self._phase == "back":
            return translated("Which dog will win?"), show(CHOOSING), YELLOW
        if self._phase == "over":
            won = self._backed is not None and _NAMES[self._backed] in self._winners
            return self.report.result, "", GREEN if won else RED
        hint, name = translated("Press thrust to go faster"), _NAMES[self._dog]
        if self._phase == "trap":
            return translated("A trap throws {name} back!", name=name), hint, RED
        return translated("{name} spins {spin}", name=name, spin=f"{self._spin:g}"), hint, TEXT

    def _paint_spinner(self, pen: Pen) -> None:
        pen.circle(LINE, (0, 0), 48)
        pen.circle(NIGHT, (0, 0), 46)
        for spin in range(1, DogTrack.HIGHEST_SPIN + 1):
            angle = 2 * pi * (spin - 1) / DogTrack.HIGHEST_SPIN
            place = 31 * sin(angle), -31 * cos(angle)
            if spin == self._spin:
                pen.circle(art.COATS[self._dog], place, 12)
            pen.text(str(spin), place, 17, NIGHT if spin == self._spin else DIM, CENTRE)
        angle = 2 * pi * self._needle.at(self.now)
        x, y = sin(angle), -cos(angle)
        pen.polygon(TEXT, [(19 * x, 19 * y), (4 * y, -4 * x), (-4 * y, 4 * x)])
        pen.circle(TEXT, (0, 0), 5)

    def _paint_lane(self, pen: Pen, dog: int) -> None:
        name, coat = _NAMES[dog], art.COATS[dog]
        edge = coat if dog == self._backed else None
        pen.stamp(paint_track, (LANE[0] / 2, LANE[1] / 2), LANE, self._size, edge)
        x = 16 + pen.text(name, (16, 22), 22, coat) + 12
        tags = (
            (
                dog == self._backed,
                translated("PILOT'S DOG") if self.report.demo else translated("YOUR DOG"),
                coat,
            ),
            (name in self._winners, translated("WINNER"), GREEN),
        )
        for _, text, colour in filter(lambda tag: tag[0], tags):
            pen.box(colour, (x, 11, 104, 22), 11)
            pen.text(text, (x + 52, 22), 13, NIGHT, CENTRE)
            x += 112
        chance = self._chances[dog]
        pen.text(translated("win or tie"), (442, 22), 14, DIM, RIGHT)
        paint_bar(pen, (452, 22), 104, chance.at(self.now), coat)
        pen.text(_percent(chance.target), (622, 22), 20, TEXT, RIGHT)

        tween = self._places[dog]
        done, hop, stride = tween.progress(self.now), 0.0, 0
        if dog == self._dog and self._phase == "trap":
            coat, hop, stride = RED, 24 * sin(pi * done), -1
        elif done < 1:
            hop, stride = 3 * abs(sin(self.now * 20)), 1 if sin(self.now * 40) > 0 else -1
        x = START + LENGTH * (tween.at(self.now) + 0.5) / self._size
        x = min(max(x, 20), LANE[0] - 20)
        if done == 1 and not 0 <= tween.target < self._size:
            words = translated("off the track, on square {square}", square=f"{tween.target:g}")
            pen.box(RED, (LANE[0] / 2 - 130, 58, 260, 26), 13)
            pen.text(words, (LANE[0] / 2, 71), 16, NIGHT, CENTRE, 244)
        pen.box(coat, (x - 5, 97, 10, 3))
        pen.stamp(art.dog, (x, 70 - hop), art.DOG_SIZE, coat, stride)


def _percent(chance: float) -> str:
    """Format a chance. Only a certainty is shown as 0% or 100%."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def paint_track(pen: Pen, size: int, edge: Colour | None) -> None:
    pen.box(edge or RAISED, (0, 0, LANE[0], LANE[1]), 10)
    pen.box(mix(CARD, RAISED, 0.6), (2, 2, LANE[0] - 4, LANE[1] - 4), 8)
    pitch, traps = LENGTH / size, DogTrack(size).traps
    for square in range(size):
        x = START + square * pitch
        pen.box(mix(_TURF, BLACK, square % 2 * 0.2), (x, 42, pitch, 59))
        colour = DIM
        if square in traps:
            colour = RED
            pen.box(mix(CARD, RED, 0.22), (x, 42, pitch, 59))
            teeth = max(round(pitch / 12), 1)
            for left in (x + pitch * tooth / teeth for tooth in range(teeth)):
                wide = pitch / teeth
                pen.polygon(RED, [(left, 100), (left + wide / 2, 82), (left + wide, 100)])
        elif square == size - 1:
            colour = TEXT
            columns = max(round(pitch / 10), 2)
            for column in range(columns):
                for row in range(6):
                    check = (
                        x + column * pitch / columns,
                        42 + row * 59 / 6,
                        pitch / columns,
                        59 / 6,
                    )
                    pen.box(NIGHT if (row + column) % 2 else DIM, check)
        label = translated("trap") if square in traps and pitch > 30 else str(square)
        pen.text(label, (x + pitch / 2, 114), min(pitch * 0.62, 13), colour, CENTRE)
