"""Our FrameBuffer for CPython draws what MicroPython's own does."""

import random

import pytest

from rigs.on_board.either import draw
from rigs.unix_board import UnixBoard


def stroke(chance):
    def near():
        return chance.randint(-12, 36) if chance.random() < 0.97 else chance.choice([-999, 9999])

    colour = chance.choice([chance.randint(0, 7), chance.randint(0, 255)])
    width, height = chance.randint(1, 9), chance.randint(1, 9)
    sprite = [width, chance.choices(range(4), k=width * height)]
    palette = [4, chance.choices(range(8), k=4)]
    return chance.choice(
        [
            ["fill", colour],
            *[["pixel", near(), near(), colour]] * 3,
            *[["line", near(), near(), near(), near(), colour]] * 4,
            *[["fill_rect", near(), near(), near(), near(), colour]] * 4,
            *[["blit", sprite, near(), near(), chance.choice([-1, 0, 3]), palette]] * 4,
        ]
    )


@pytest.mark.parametrize("runs", [20, pytest.param(400, marks=pytest.mark.soak)])
def test_random_strokes(micropython, tmp_path, runs):
    chance = random.Random(1)
    sizes = [(32, 8), (8, 8), (16, 16)] * runs
    calls = [[*size, [stroke(chance) for _ in range(30)]] for size in sizes]
    answers = UnixBoard(micropython, tmp_path).each("either.draw", calls)
    assert [draw(*call) for call in calls] == answers


@pytest.mark.parametrize("slip", [1.0, 99.5, "1", None, True, -1, 300])
def test_a_slip_in_any_argument_has_the_same_effect(micropython, tmp_path, slip):
    good = [["pixel", 1, 1, 1], ["pixel", 50, 1, 1], ["fill_rect", 1, 1, 2, 2, 1]]
    good += [["fill_rect", 50, 1, 2, 2, 1], ["blit", [1, [1]], 1, 1, 0, [2, [0, 5]]]]
    good += [["line", 0, 0, 3, 2, 1], ["line", 50, 0, 51, 2, 1], ["fill", 1]]
    calls = [
        [4, 4, [[*it[:at], slip, *it[at + 1 :]]]]
        for it in good
        for at in ((2, 3) if it[0] == "blit" else range(1, len(it)))
    ]
    answers = UnixBoard(micropython, tmp_path).each("either.draw", calls)
    assert [call for call, it in zip(calls, answers, strict=True) if draw(*call) != it] == []
