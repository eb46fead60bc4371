"""After a flight: its altitude and speed against the best landing's, and when it was lost."""

from __future__ import annotations

from math import ceil, floor, sqrt

from picofair.models import LunarLander
from picofair_portable.games.lander.best_play import best_landing, flight, last_chance
from picofair_portable.messages import translated
from picofair_portable.stage.colours import DIM, GREEN, LINE, NIGHT, RAISED, RED, TEXT, YELLOW
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen, Point
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import VIEW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Flight = dict[int, tuple[float, float]]  # the altitude and velocity at each second
    Place = Callable[[float, float], Point]  # where a chart has this second and this reading

_LEFT, _RIGHT = 62, 412
_ALTITUDE, _SPEED = (44, 174), (220, 350)  # each chart's top and bottom


class Debrief:
    """Charts of a flight's altitude and speed, beside those of the best landing."""

    def __init__(
        self,
        flown: Flight,
        best: Flight | None = None,
        last_chance: int | None = None,
        player: str = "",
        notes: tuple[str, str, str] = ("", "", ""),  # on this flight, the best, and what that takes
    ) -> None:
        self.flown, self.best, self.last_chance = flown, best or {}, last_chance
        self.player, self.notes = player or translated("This flight"), notes
        self._seconds = _ticks(max(list(self.flown) + list(self.best)))

    def paint(self, pen: Pen) -> None:
        pen.box(NIGHT, (0, 0, VIEW[0], VIEW[1]), 10)
        both = list(self.flown.values()) + list(self.best.values())
        top = _ticks(max(point[0] for point in both))[-1]
        speeds = _ticks(max(point[1] for point in both), min(point[1] for point in both))

        def by_altitude(second: float, altitude: float) -> Point:
            """Place a point on a square-root scale, as flights differ most near the ground."""
            return self._place(_ALTITUDE, second, sqrt(max(altitude, 0) / top))

        def by_speed(second: float, speed: float) -> Point:
            return self._place(_SPEED, second, (speed - speeds[0]) / (speeds[-1] - speeds[0]))

        pen.text(translated("Altitude in metres (stretched near the ground)"), (20, 22), 15, DIM)
        self._paint_chart(
            pen, 0, by_altitude, [top * percent // 100 for percent in (0, 5, 25, 50, 100)]
        )
        pen.text(translated("Falling speed in m/s, by second"), (20, 198), 15, DIM)
        self._paint_chart(pen, 1, by_speed, speeds)
        for tick in self._seconds:
            pen.text(str(tick), (by_speed(tick, 0)[0], _SPEED[1] + 17), 14, DIM, CENTRE)

        pen.box(TEXT, (20, 396, 22, 3))
        _paint_legend(pen, 398, self.player, self.notes[0])
        if self.best:
            pen.box(GREEN, (20, 424, 22, 7), 3)
            _paint_legend(pen, 427, translated("Best"), self.notes[1])
        if self.last_chance is not None:
            altitude, speed = self.flown[self.last_chance]
            marks = [by_altitude(self.last_chance, altitude), by_speed(self.last_chance, speed)]
            for mark, (_, bottom) in zip(marks, (_ALTITUDE, _SPEED)):
                pen.dashes(RED, mark, (mark[0], bottom), 2)
            for mark in marks + [(31, 480)]:
                pen.circle(NIGHT, mark, 8)
                pen.circle(RED, mark, 6)
            note = translated(
                "second {second}, at {altitude} m", second=self.last_chance, altitude=altitude
            )
            _paint_legend(pen, 480, translated("Last chance to land"), note)
        pen.text(self.notes[2], (VIEW[0] - 20, 449), 16, YELLOW, RIGHT)

    def _place(self, chart: tuple[int, int], second: float, share: float) -> Point:
        top, bottom = chart
        x = _LEFT + (_RIGHT - _LEFT) * second / self._seconds[-1]
        return x, bottom - (bottom - top) * share

    def _paint_chart(self, pen: Pen, reading: int, place: Place, ticks: Sequence[int]) -> None:
        for tick in set(ticks):
            y = place(0, tick)[1]
            pen.box(RAISED if tick else LINE, (_LEFT, y, _RIGHT - _LEFT, 1))
            pen.text(str(tick), (_LEFT - 10, y), 14, DIM, RIGHT, 50)
        # The best is wider and underneath, as the two often begin alike.
        for states, colour, width in ((self.best, GREEN, 7), (self.flown, TEXT, 3)):
            pen.line(
                colour, [place(at, point[reading]) for at, point in sorted(states.items())], width
            )


def of(report: Report) -> Debrief:
    """Return the debrief of a finished flight with the usual constants."""
    thrusts = report.wholes("thrusts", LunarLander.INITIAL_FUEL)
    best = best_landing()
    player = (
        translated("The pilot")
        if report.demo
        else translated("This flight")
        if report.replay
        else translated("You")
    )
    notes = (
        _summary(thrusts),
        _summary(best),
        translated("but that takes {count} presses in one second", count=max(best)),
    )
    return Debrief(_flown(thrusts), _flown(best), last_chance(thrusts), player, notes)


def _flown(thrusts: Sequence[int]) -> Flight:
    return {second: state[:2] for second, state in enumerate(flight(thrusts))}


def _summary(thrusts: Sequence[int]) -> str:
    states = flight(thrusts)
    _, velocity, fuel = states[-1]
    return translated(
        "{seconds} s, down at {velocity} m/s, {fuel} fuel left",
        seconds=len(states) - 1,
        velocity=velocity,
        fuel=fuel,
    )


def _ticks(most: float, least: float = 0) -> list[int]:
    """Return a few round numbers, which take in 0 and both of these."""
    most, least = max(most, 5), min(least, 0)
    decade = 10 ** (len(str(int((most - least) / 5))) - 1)
    step = next(
        factor * decade for factor in (1, 2, 5, 10) if (most - least) / (factor * decade) <= 6
    )
    return [count * step for count in range(floor(least / step), ceil(most / step) + 1)]


def _paint_legend(pen: Pen, y: float, name: str, note: str) -> None:
    pen.text(name, (52, y), 17)
    pen.text(note, (VIEW[0] - 20, y), 16, DIM, RIGHT)
