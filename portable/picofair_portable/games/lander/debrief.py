"""After a flight: its altitudes against the best landing's, and the moment that it was lost."""

from __future__ import annotations

from math import ceil, sqrt

from picofair.models import LunarLander
from picofair_portable.games.lander.best_play import best_landing, flight, last_chance
from picofair_portable.stage.colours import DIM, GREEN, LINE, NIGHT, RAISED, RED, TEXT
from picofair_portable.stage.pen import CENTRE, RIGHT, Pen, Point
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import VIEW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 412, 56, 346


class Debrief:
    """A flight is its altitude at each second."""

    def __init__(
        self,
        flown: dict[int, float],
        best: dict[int, float] | None = None,
        last_chance: int | None = None,
        player: str = "This flight",
        notes: tuple[str, str] = ("", ""),  # on this flight, and on the best
    ) -> None:
        self.flown, self.best, self.last_chance = flown, best or {}, last_chance
        self.player, self.notes = player, notes

    def paint(self, pen: Pen) -> None:
        pen.box(NIGHT, (0, 0, VIEW[0], VIEW[1]), 10)
        pen.text("Altitude in metres (stretched near the ground), by second", (20, 26), 15, DIM)
        seconds = _ticks(max(list(self.flown) + list(self.best)))
        top = _ticks(max(list(self.flown.values()) + list(self.best.values())))[-1]

        def place(second: float, altitude: float) -> Point:
            """By the square root, as flights differ most in their last metres."""
            x = _LEFT + (_RIGHT - _LEFT) * second / seconds[-1]
            return x, _BOTTOM - (_BOTTOM - _TOP) * sqrt(max(altitude, 0) / top)

        for tick in {top * percent // 100 for percent in (0, 1, 5, 10, 25, 50, 100)}:
            y = place(0, tick)[1]
            pen.box(RAISED if tick else LINE, (_LEFT, y, _RIGHT - _LEFT, 1))
            pen.text(str(tick), (_LEFT - 10, y), 14, DIM, RIGHT, 50)
        for tick in seconds:
            pen.text(str(tick), (place(tick, 0)[0], _BOTTOM + 17), 14, DIM, CENTRE)
        # The best is wider and underneath, as the two often begin alike.
        pen.line(GREEN, [place(*it) for it in sorted(self.best.items())], 7)
        pen.line(TEXT, [place(*it) for it in sorted(self.flown.items())], 3)

        pen.box(TEXT, (20, 402, 22, 3))
        _paint_legend(pen, 404, self.player, self.notes[0])
        if self.best:
            pen.box(GREEN, (20, 435, 22, 7), 3)
            _paint_legend(pen, 438, "Best", self.notes[1])
        if self.last_chance is not None:
            x, y = place(self.last_chance, self.flown[self.last_chance])
            pen.dashes(RED, (x, y), (x, _BOTTOM), 2)
            for mark in ((x, y), (31, 472)):
                pen.circle(NIGHT, mark, 10)
                pen.circle(RED, mark, 7)
            altitude = self.flown[self.last_chance]
            note = f"second {self.last_chance}, at {altitude} m"
            _paint_legend(pen, 472, "Last chance to land", note)


def of(report: Report) -> Debrief:
    """The debrief of a finished flight with the usual constants."""
    thrusts = report.wholes("thrusts", LunarLander.INITIAL_FUEL)
    best = best_landing()
    player = "The pilot" if report.demo else "This flight" if report.replay else "You"
    notes = _summary(thrusts), _summary(best)
    return Debrief(_altitudes(thrusts), _altitudes(best), last_chance(thrusts), player, notes)


def _altitudes(thrusts: Sequence[int]) -> dict[int, float]:
    return {second: altitude for second, (altitude, _, _) in enumerate(flight(thrusts))}


def _summary(thrusts: Sequence[int]) -> str:
    states = flight(thrusts)
    _, velocity, fuel = states[-1]
    return f"{len(states) - 1} s, down at {velocity} m/s, {fuel} fuel left"


def _ticks(most: float) -> range:
    """A few round numbers, from 0 to at least `most`."""
    most = max(most, 5)
    decade = 10 ** (len(str(int(most / 5))) - 1)
    step = next(it * decade for it in (1, 2, 5, 10) if most / (it * decade) <= 6)
    return range(0, ceil(most / step) * step + 1, step)


def _paint_legend(pen: Pen, y: float, name: str, note: str) -> None:
    pen.text(name, (52, y), 17)
    pen.text(note, (VIEW[0] - 20, y), 16, DIM, RIGHT)
