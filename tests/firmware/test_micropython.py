"""The compiled bundle on MicroPython's unix port."""

import random
from itertools import product

import pytest

from cases import CASES
from picofair import panels
from picofair.games import GAMES
from picofair_desktop import VirtualBoard
from rigs import kinds
from rigs.unix_board import UnixBoard

LEFT, RIGHT, THRUST = 13, 14, 15
STEP_MS = 17  # no frame is shorter than 16 ms


@pytest.fixture
def unix(micropython, tmp_path):
    return UnixBoard(micropython, tmp_path)


@pytest.mark.parametrize("model", ["lander", "dogs", "chase"])
def test_every_case(unix, model):
    answers = unix.each(f"either.{model}", [[case["given"]] for case in CASES[model]])
    assert answers == [case["expect"] for case in CASES[model]]


def presses(game, seed, ms):
    """From the menu into a game, then at random. Left and right are never held together."""
    chance = random.Random(seed)
    route = [RIGHT] * list(dict(GAMES)).index(game) + [THRUST]
    edges, now = [], 100
    while now < ms:
        hold = 30 if route else chance.choice([1, 20, 45, 90, 90, 700])
        gpio = route.pop(0) if route else chance.choice([LEFT, RIGHT, THRUST, THRUST, THRUST])
        edges += [[now, gpio, True], [now + hold, gpio, False]]
        now += hold + chance.randint(40, 2500 if game == "lander" else 200)
    return edges


EACH_SIZE = kinds.IN_ONE_COLOUR + kinds.IN_COLOUR
OTHERS = [it for it in panels.KINDS if it not in EACH_SIZE]


@pytest.mark.parametrize(
    ("panel", "game", "seconds"),
    [
        *product(["max7219-32x8", "ws2812-16x16"], dict(GAMES), [8]),
        *product(["ht16k33-8x8", "ssd1306-128x64"], ["lander"], [8]),
        *(kinds.soaked(*it) for it in product(EACH_SIZE, dict(GAMES), [60])),
        *(kinds.soaked(it, "lander", 60) for it in OTHERS),
    ],
)
def test_both_pythons_light_the_same_leds(unix, panel, game, seconds):
    edges = presses(game, "{}x{}".format(*panels.size(panel)), seconds * 1000)
    shots, error = unix.call("play.film", panel, 7, edges, STEP_MS, seconds * 1000 // STEP_MS)
    assert error is None
    pictures = set()
    with VirtualBoard(panel, 7) as board:
        for at, gpio, closed in edges:
            board.circuit.switch(gpio, closed, at)
        for step, shot in enumerate(shots):
            assert shot == board.picture.pixels.hex(), f"at {step * STEP_MS} ms"
            if board.state["game"] == game:
                pictures.add(board.picture)
            board.wait(STEP_MS / 1000)
    assert len(pictures) > 5
