"""The knob, read through the firmware from a noisy ADC."""

import random

import pytest

from picofair_desktop import VirtualBoard
from picofair_portable.errors import PicofairError

NOISE = 200  # of 65,536: 12 of an RP2040 ADC's own steps, either way


def turns(levels):
    with VirtualBoard() as board:
        board.configure(knob_pin=27)
        board.start("lander")
        events = []
        board.listener = events.append
        for level in levels:
            board.circuit.analogue[27] = min(max(level, 0), 65535)
            board.wait(0.02)
    return [event[2] for event in events if event[0] == "turn"]


def test_a_slow_turn_passes_every_position_once():
    assert turns(range(300, 65300, 200)) == list(range(101))


@pytest.mark.parametrize("level", [0, 768 + 320, 20_288, 65535])
def test_a_knob_that_is_left_alone_settles_despite_noise(level):
    chance = random.Random(level)
    assert len(turns([level + chance.randint(-NOISE, NOISE) for _ in range(200)])) <= 2


def test_only_a_pin_with_an_adc_can_have_the_knob():
    with VirtualBoard() as board, pytest.raises(PicofairError, match="GP26, GP27 and GP28"):
        board.configure(knob_pin=2)
