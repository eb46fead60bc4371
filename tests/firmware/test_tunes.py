"""Note names and background music, as the buzzer plays them."""

from itertools import groupby

import pytest

from picofair.tunes import hertz_of
from picofair_desktop.boards.student import StudentBoard
from rigs.students import write

NAMES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]


def heard(folder, lines, frames):
    """Return each tone of a script, with its frames, and any error."""
    path = write(folder, {"mine.py": "from picofair import *\n" + lines})
    with StudentBoard(path) as board:
        tones = {}
        while board.frame < frames and not board.error:
            tones[board.frame] = board.tone
            board.wait(0.008)
        return [(tone, len(list(run))) for tone, run in groupby(tones.values())], board.error


def test_every_note_is_in_equal_temperament():
    for octave in range(1, 9):
        for semitone, name in enumerate(NAMES):
            exact = 440 * 2 ** (octave - 4 + (semitone - 9) / 12)
            assert hertz_of(f"{name}{octave}") == pytest.approx(exact, abs=0.51)
    assert (hertz_of("B#4"), hertz_of("Cb4"), hertz_of("bb3")) == (523, 247, 233)


@pytest.mark.parametrize(
    ("tune", "tones"),
    [
        ("'A4 A4:100 R:100 A5:50'", [(440, 14), (0, 1), (440, 5), (0, 7), (880, 2), (0, 11)]),
        ("[('A4', 100), (500, 50)]", [(440, 6), (500, 3), (0, 31)]),
    ],
)
def test_a_tune_may_name_its_notes(tmp_path, tune, tones):
    assert heard(tmp_path, f"beep({tune})\nsleep(9)", 40) == (tones, None)


def test_music_repeats_behind_a_beep_until_it_is_stopped(tmp_path):
    lines = "music([(300, 100), (400, 100)])\nsleep(0.05)\nbeep([(900, 100)])\nsleep(0.25)\n"
    tones, _ = heard(tmp_path, lines + "music(None)\nsleep(9)", 30)
    assert tones == [(300, 3), (900, 6), (400, 3), (300, 6), (0, 12)]


def test_music_ends_with_its_game(tmp_path):
    tones, _ = heard(tmp_path, "music([(300, 100)])\nsleep(0.2)\nfinish()", 30)
    assert tones == [(300, 13), (0, 17)]


@pytest.mark.parametrize("call", ["beep('H4')", "beep('C')", "music('C4:x')", "beep([('C0', 9)])"])
def test_a_wrong_note_is_an_error_at_its_line(tmp_path, call):
    _, error = heard(tmp_path, call, 5)
    assert "line 2" in error and "not a note" in error
