"""A challenge's score, as its scene shows it."""

from __future__ import annotations

from picofair_portable.messages import translated
from picofair_portable.stage.colours import DIM, GREEN, TEXT
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.report import Report
from picofair_portable.stage.scene import READINGS_WIDTH, paint_figure, paint_label


def paint_score(pen: Pen, score: int, report: Report) -> None:
    """Paint a score, with the best score below it."""
    best = report.scores.get(f"{report.game.lower()}.best")
    is_best = type(best) is int and 0 < score >= best and not report.demo
    paint_label(pen, translated("Score"), (0, 0))
    paint_figure(pen, str(score), "", (0, 36), 40, GREEN if is_best else TEXT)
    if best is not None:
        words, colour = (
            (translated("your best!"), GREEN)
            if is_best
            else (translated("best {best}", best=best), DIM)
        )
        pen.text(words, (0, 72), 17, colour, room=READINGS_WIDTH)
