"""What a student's game would take of a Pico, in words and in a strip at the foot of the stage."""

from __future__ import annotations

from picofair import FPS
from picofair_portable.stage.colours import DIM, GREEN, NIGHT, RED, TEXT, YELLOW
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH, paint_bar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.meter.types import MeterReading

_WIDTH = STAGE_WIDTH - 2 * MARGIN
_PITCH = 20


def gauges(reading: MeterReading) -> list[tuple[str, float]]:
    """Each one's words, and how full it is. On `--cpython` there is none for memory."""
    heap, free, ms = reading["heap"], reading["free"], reading["frame_ms"]
    found = [(f"Frame {ms:.1f} of {1000 / FPS:.1f} ms", ms * FPS / 1000)]
    if heap is not None:
        found.insert(0, (f"Memory {-(-heap // 1000)} of {free // 1000} KB", heap / free))
    return found


def lines(reading: MeterReading | None) -> list[str]:
    if not reading:
        return []
    advice: list[str] = reading["advice"]
    return ["On a Pico: " + ", ".join([words for words, _ in gauges(reading)])] + advice


def paint(pen: Pen, reading: MeterReading, bottom: float) -> float:
    """Returns how much of the stage's height it took."""
    advice = [line for tip in reading["advice"] for line in pen.wrap(tip, 16, _WIDTH - 28, 2)]
    height = 32 + _PITCH * len(advice)
    pen = pen.at((MARGIN, bottom - height - MARGIN / 2))
    pen.box(NIGHT, (0, 0, _WIDTH, height), 10)
    pen.text("ON A PICO", (14, 16), 14, DIM)
    for count, (words, share) in enumerate(gauges(reading)):
        left = 106 + 266 * count
        paint_bar(
            pen, (left, 16), 64, share, GREEN if share < 0.8 else YELLOW if share <= 1 else RED
        )
        pen.text(words, (left + 74, 16), 16, TEXT, room=186)
    for count, line in enumerate(advice):
        pen.text(line, (14, 38 + _PITCH * count), 16, YELLOW)
    return height + MARGIN / 2
