"""Random button-mashing on real MicroPython, in a Pico W's heap, across the clock's wrap."""

import pytest

from picofair.games import GAMES
from rigs.unix_board import PICO_W_HEAP, UnixBoard


@pytest.mark.parametrize(
    ("panel", "minutes"),
    [
        ("max7219-32x8", 6),
        ("ws2812-16x16", 6),
        pytest.param("max7219-32x8", 4 * 60, marks=pytest.mark.soak),
        pytest.param("ws2812-16x16", 30, marks=pytest.mark.soak),
        pytest.param("max7219-8x8", 30, marks=pytest.mark.soak),
    ],
)
def test_no_exception_no_growth_and_no_drift(micropython, tmp_path, panel, minutes):
    unix = UnixBoard(micropython, tmp_path)
    report = unix.call("mash.run", panel, minutes, 1, heap=PICO_W_HEAP)
    print(report)
    assert report["error"] is None
    # The screen keeps up to 12 texts, so one weighing may be heavier than the next.
    assert min(report["heap"][8:]) < min(report["heap"][2:6]) + 2048
    assert report["drift"] < 6  # the most by which this clock wakes late
    assert report["across_wrap"] > 0
    assert min(report["edges"], report["lines"]) > 100 * minutes
    finished = {key.split(".")[0] for key in report["scores"]}
    assert finished | {"derby"} == set(dict(GAMES))  # a cup for three outlasts a spell of mashing
