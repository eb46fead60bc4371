"""The derby: the dog race's three lanes, with each player's spinner reaching along their own."""

from __future__ import annotations

from math import pi, sin

from picofair.games.derby.flow import BUTTONS, CUP, RACES
from picofair.models import DogTrack
from picofair_portable.games.dogs import art
from picofair_portable.games.dogs.scene import LANE, LENGTH, START, paint_track
from picofair_portable.games.score import paint_score
from picofair_portable.messages import all_of, message, show, translated
from picofair_portable.stage.colours import CYAN, DIM, GREEN, NIGHT, RED, TEXT, YELLOW, Colour
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen
from picofair_portable.stage.report import OddStateError, Report
from picofair_portable.stage.scene import MARGIN, Scene, paint_figure, paint_label
from picofair_portable.stage.tween import Tween

_NAMES = DogTrack.NAMES
_RUN_SECONDS, _STUCK_SECONDS = 0.4, 0.27


def emblem(pen: Pen) -> None:
    for side in (-1, 1):
        pen.circle(YELLOW, (side * 38, -72), 17, 5)
    pen.polygon(YELLOW, [(-38, -100), (38, -100), (30, -56), (7, -38), (-7, -38), (-30, -56)])
    pen.box(YELLOW, (-6, -40, 12, 24))
    pen.box(YELLOW, (-26, -18, 52, 10), 3)
    pen.at((0, 58), 2).stamp(art.dog, (0, 0), art.DOG_SIZE, art.COATS[2], 1)


class DerbyScene(Scene):
    settles_in = _RUN_SECONDS + _STUCK_SECONDS + 0.1

    def __init__(self, report: Report, now: float) -> None:
        self._race = 0
        super().__init__(report, now)

    def read(self, report: Report) -> None:
        self._phase, self._size = report.text("phase"), report.whole("size", 4, 64)
        self._players, self._spinning = _flags(report, "players"), _flags(report, "spinning")
        self._spins = report.wholes("spins", DogTrack.HIGHEST_SPIN, 3)
        self._wins, self._winners = (
            report.wholes("wins", 99, 3),
            report.wholes("winners", 2),
        )
        self._score = report.whole("score")
        race, places = report.whole("race", 1), report.wholes("places", self._size - 1, 3)
        if race != self._race:
            self._race, self._places = race, [Tween(place) for place in places]
        for tween, place in zip(self._places, places):
            tween.to(place, self.now, _RUN_SECONDS, _STUCK_SECONDS if self._phase == "trap" else 0)

    def paint(self, pen: Pen) -> None:
        paint_label(pen, translated("Race"), (28, 26))
        if self._players.count(True) > 1:
            paint_figure(pen, str(self._race), "", (28, 62), 40)
            paint_label(pen, translated("For the cup"), (470, 26))
            paint_figure(pen, str(CUP), translated("wins"), (470, 62), 40, YELLOW)
        else:
            paint_figure(
                pen, str(self._race), translated("of {total}", total=len(RACES)), (28, 62), 40
            )
            paint_score(pen.at((470, 26)), self._score, self.report)
        pen.text("     ".join(self.report.extras()), (28, 100), 14, CYAN, room=420)
        for dog in range(3):
            self._paint_lane(pen.at((MARGIN, 116 + 136 * dog)), dog)
        self.paint_status(pen, *self._status())

    def _status(self) -> tuple[str, str, Colour]:
        if self._phase == "join":
            return (
                translated("Press your button to join"),
                translated("The console plays the other dogs"),
                YELLOW,
            )
        if self._phase == "won":
            names = all_of([_NAMES[dog] for dog in self._winners])
            won = message("Winner of race {race}: {dogs}", race=self._race, dogs=names)
            colour = GREEN if any(self._players[dog] for dog in self._winners) else RED
            return self.report.result or show(won), "", colour
        hint = translated("Press to stop your spinner: high, but not on a trap")
        if self._phase == "trap":
            return translated("A trap!"), hint, RED
        return (
            {"ready": translated("Get ready"), "spin": translated("Spin")}.get(
                self._phase, translated("Run!")
            ),
            hint,
            TEXT,
        )

    def _paint_lane(self, pen: Pen, dog: int) -> None:
        coat, is_played, tween = art.COATS[dog], self._players[dog], self._places[dog]
        edge = coat if is_played else None
        pen.stamp(paint_track, (LANE[0] / 2, LANE[1] / 2), LANE, self._size, edge)
        x = 28 + pen.text(_NAMES[dog], (16, 22), 22, coat)
        if is_played:
            pen.box(coat, (x, 11, 84, 22), 11)
            pen.text(BUTTONS[dog].upper(), (x + 42, 22), 13, NIGHT, CENTRE)
        else:
            is_free = self._phase == "join"
            pen.text(
                translated("press {button}", button=BUTTONS[dog])
                if is_free
                else translated("the console"),
                (x, 23),
                15,
                DIM,
            )
        colour = GREEN if dog in self._winners else DIM
        pen.text(translated("won {wins}", wins=self._wins[dog]), (622, 22), 18, colour, RIGHT)

        done, hop, stride = tween.progress(self.now), 0.0, 0
        if done < 1 and self._phase == "trap":
            coat, hop, stride = RED, 24 * sin(pi * done), -1
        elif done < 1:
            hop, stride = 3 * abs(sin(self.now * 20)), 1 if sin(self.now * 40) > 0 else -1
        x = self._x(tween.at(self.now))
        pen.box(coat, (x - 5, 97, 10, 3))
        pen.stamp(art.dog, (x, 70 - hop), art.DOG_SIZE, coat, stride)
        if self._phase == "spin" and is_played:
            x = self._x(min(tween.target + self._spins[dog], self._size - 1))
            colour = TEXT if self._spinning[dog] else coat
            pen.polygon(colour, [(x - 9, 68), (x + 9, 68), (x, 84)])
            pen.circle(colour, (x, 60), 14)
            pen.text(str(self._spins[dog]), (x, 60), 20, NIGHT, CENTRE)

    def _x(self, square: float) -> float:
        return START + LENGTH * (square + 0.5) / self._size


def _flags(report: Report, key: str) -> list[bool]:
    """Return a state's list of three booleans, one for each dog."""
    flags = report.state.get(key)
    if not (isinstance(flags, list) and len(flags) == 3):
        raise OddStateError
    return [flag is True for flag in flags]
