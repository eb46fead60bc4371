"""What a student's game would take of a Pico, in words and in a strip at the foot of the stage."""

from __future__ import annotations

from picofair import FPS
from picofair_portable.messages import translated
from picofair_portable.stage.colours import DIM, GREEN, NIGHT, RED, TEXT, YELLOW
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.scene import MARGIN, STAGE_WIDTH, paint_bar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.meter.types import MeterReading

_WIDTH = STAGE_WIDTH - 2 * MARGIN
_PITCH = 20


def gauges(reading: MeterReading) -> list[tuple[str, float]]:
    """Return each gauge's label and how full it is. On `--cpython` there is none for memory."""
    heap, free, ms = reading["heap"], reading["free"], reading["frame_ms"]
    frame = translated("Frame {used} of {most} ms", used=f"{ms:.1f}", most=f"{1000 / FPS:.1f}")
    found = [(frame, ms * FPS / 1000)]
    if heap is not None:
        memory = translated("Memory {used} of {most} KB", used=-(-heap // 1000), most=free // 1000)
        found.insert(0, (memory, heap / free))
    return found


def lines(reading: MeterReading | None) -> list[str]:
    if not reading:
        return []
    figures = ", ".join([words for words, _ in gauges(reading)])
    advice: list[str] = reading["advice"]
    return [translated("On a Pico: {figures}", figures=figures)] + advice


def paint(pen: Pen, reading: MeterReading, bottom: float) -> float:
    """Paint the meter, and return the height that it took."""
    advice = [line for tip in reading["advice"] for line in pen.wrap(tip, 16, _WIDTH - 28, 2)]
    height = 32 + _PITCH * len(advice)
    pen = pen.at((MARGIN, bottom - height - MARGIN / 2))
    pen.box(NIGHT, (0, 0, _WIDTH, height), 10)
    pen.text(translated("ON A PICO"), (14, 16), 14, DIM)
    for count, (words, share) in enumerate(gauges(reading)):
        left = 106 + 266 * count
        paint_bar(
            pen, (left, 16), 64, share, GREEN if share < 0.8 else YELLOW if share <= 1 else RED
        )
        pen.text(words, (left + 74, 16), 16, TEXT, room=186)
    for count, line in enumerate(advice):
        pen.text(line, (14, 38 + _PITCH * count), 16, YELLOW)
    return height + MARGIN / 2
