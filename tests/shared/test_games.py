"""The three games, played on the virtual board by their buttons and read from its LEDs."""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import picofair
from cases import CASES
from picofair import BLUE, CYAN, FPS, RED, WHITE, YELLOW, Screen, panels
from picofair.dice import Dice
from picofair.models import DogTrack
from picofair_desktop import VirtualBoard
from rigs import kinds

GAMES = ["lander", "dogs", "chase"]


@pytest.fixture
def board():
    with VirtualBoard("ws2812-32x8", 1) as board:
        yield board


def lit_in(board, colour):
    picture = board.picture
    return {place for place in picture.lit() if picture[place] == colour}


def figures(value, right):
    screen = Screen(32, 8)
    screen.number(value, right, 0)
    return {(at % 32, at // 32) for at, colour in enumerate(screen.pixels) if colour}


def fly(board, thrusts):
    board.start("lander")
    presses = iter(thrusts)
    while board.state["result"] is None:
        second = board.state["second"]
        for _ in range(next(presses, 0)):
            board.press("thrust")
            board.wait(0.001)
            board.release("thrust")
            board.wait(0.012)
        while board.state["second"] == second:
            board.wait(0.05)


@pytest.mark.parametrize("case", CASES["lander"])
def test_a_flight_by_brief_presses_ends_as_the_model_does(board, case):
    fly(board, case["given"]["thrusts"])
    state = board.state | {"seconds": board.state["second"]}
    assert {key: state[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("panel", panels.KINDS)
def test_every_press_changes_the_flame_with_no_wait_for_a_frame(panel):
    with VirtualBoard(panel) as board:
        board.start("lander")
        for _ in range(27):  # two more than there is fuel for
            board.wait(0.11)
            before = board.picture
            board.press("thrust")
            board.wait(0 if panels.chip(panel).light else 0.008)  # a frame may be on the wire
            assert board.picture != before
            board.release("thrust")


def test_the_instruments_show_the_flight(board):
    board.start("lander")
    board.tap("thrust")
    board.wait(2)
    assert (board.state["altitude"], board.state["velocity"]) == (922, 40)
    assert lit_in(board, WHITE) == figures(922, 17)
    assert {place for place in lit_in(board, RED) if place[0] > 24} == figures(40, 31)
    assert lit_in(board, YELLOW) == {(7 + unit, 7) for unit in range(24)}


@pytest.mark.parametrize("panel", kinds.IN_COLOUR)
def test_the_ship_sinks_one_led_at_a_time(panel):
    with VirtualBoard(panel) as board:
        board.start("lander")
        tops = []
        while board.state["result"] is None:
            tops.append(min(y for _, y in lit_in(board, CYAN)))
            board.wait(1 / FPS)
    assert {after - before for before, after in pairwise(tops)} == {0, 1}
    assert (tops[0], tops[-1]) == (0, panels.size(panel)[1] - 4)


@pytest.mark.parametrize("panel", kinds.IN_ONE_COLOUR)
def test_landing_and_crash_look_different_in_one_colour(panel):
    landing = next(case["given"]["thrusts"] for case in CASES["lander"] if case["expect"]["landed"])
    ships = []
    with VirtualBoard(panel) as board:
        for thrusts in (landing, []):
            fly(board, thrusts)
            board.wait(1)
            ships.append({(x, y) for x, y in board.picture.lit() if x < 3})
        assert ships[0] != ships[1]
        assert board.scores["lander.landed"] == board.scores["lander.crashed"] == 1


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_race_ends_as_the_model_does_with_that_seed(board, seed, hurried):
    board.start("dogs", seed)
    for button in ("left", "left", "thrust", "left", "thrust"):
        board.tap(button)
    assert (board.state["size"], board.state["backed"]) == (14, 2)
    while board.state["result"] is None:
        board.tap("thrust") if hurried else board.wait(1)
    dice = Dice(seed)
    track = DogTrack(14, iter(lambda: dice.roll(1, 5), None))
    while not track.is_over():
        track.play_round()
    assert (board.state["squares"], board.state["winners"]) == (track.squares, track.winners())
    assert board.scores == {"dogs.won" if "Rover" in track.winners() else "dogs.lost": 1}


def test_a_trapped_dog_is_seen_to_fly_back(board):
    board.start("dogs", 1, demo=True)
    while board.state["phase"] != "trap":
        board.wait(1 / FPS)
    lane = 3 * board.state["dog"]
    places = []
    while board.state["phase"] == "trap":
        places += sorted(x for x, y in lit_in(board, RED) if y == lane)[:1]
        board.wait(1 / FPS)
    assert {after - before for before, after in pairwise(places)} == {0, -1}


def test_a_press_is_one_animals_move_and_holding_runs_on(board):
    board.start("chase", options={"start": [4, 0, 3.14]})
    board.tap("thrust")
    board.wait(2)
    assert (board.state["cat_angle"], board.state["mouse_angle"]) == (1.25 / 4, 3.14)
    board.tap("thrust")
    assert board.state["mouse_angle"] == pytest.approx(4.14)
    board.press("thrust")
    board.wait(5)
    assert board.state["result"] == "Caught in minute 10"


def test_the_starts_on_offer_end_both_ways(board):
    for choice in range(7):
        board.start("chase")
        for _ in range(choice):
            board.tap("right")
        while board.state["result"] is None:
            board.tap("thrust")
    assert set(board.scores) == {"chase.caught", "chase.escaped"}


@pytest.mark.parametrize("panel", kinds.IN_COLOUR)
@pytest.mark.parametrize("radius", [1, 4, 50, 1e30])
def test_cat_and_mouse_stay_in_view_and_the_cat_is_bigger(panel, radius):
    with VirtualBoard(panel) as board:
        for angle in range(7):
            board.start("chase", options={"start": [radius, angle, angle + 3]})
            mouse, cat, statue = (len(lit_in(board, it)) for it in (WHITE, YELLOW, BLUE))
            assert 0 < mouse < cat
            assert statue == {32: 8, 16: 12, 8: 0}[board.picture.width]


@pytest.mark.parametrize("panel", kinds.sample())
@pytest.mark.parametrize("game", GAMES)
def test_the_pilot_plays_to_the_end(panel, game):
    with VirtualBoard(panel) as board:
        board.start(game, 2, demo=True)
        for _ in range(40):
            board.wait(1)
            if board.state["result"]:
                break
        assert (board.state["game"], board.error) == (game, None)
        assert board.state["result"].startswith(("Landed", "Caught", *DogTrack.NAMES))


RELEASED_IMPORTS = """
import sys
sys.path.insert(0, sys.argv[1])
from picofair import Screen, settings
from picofair.console import Console

def loaded():
    return {name.split(".")[2] for name in sys.modules if name.startswith("picofair.games.")}

console = Console(Screen(32, 8), 1, dict(settings.DEFAULTS), {}, [])
assert loaded() == {"icons"}
console.start("dogs")
assert loaded() == {"icons", "dogs"}
assert "picofair.models.chase" not in sys.modules
from picofair.models import *
assert Position(1, 0) and Chase().play()
from picofair.games import GAMES
from picofair.games.dogs import DogsGame
assert isinstance(console.game, DogsGame)
print([name for name, _ in GAMES])
"""


@pytest.mark.parametrize("python", ["cpython", "micropython"])
def test_a_game_loads_only_as_it_starts_and_released_imports_work(request, python):
    program = sys.executable if python == "cpython" else request.getfixturevalue(python)
    shared = Path(picofair.__file__).parents[1]
    output = subprocess.check_output([program, "-c", RELEASED_IMPORTS, shared], text=True)
    assert output == f"{list(dict(picofair.games.GAMES))}\n"
