import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.views.readout import lines
from picofair_portable.games import GAME_INFOS

GAMES = ["menu", *(info.name for info in GAME_INFOS)]


@pytest.fixture
def board():
    with VirtualBoard(seed=1) as board:
        yield board


def test_the_menu_marks_its_item(board):
    board.tap("right")
    assert lines(board.state) == [
        "Menu",
        "lander [dogs] chase voyage derby escape scores light sound",
    ]
    for button in ["left", "left", "thrust"]:
        board.tap(button)
    assert lines(board.state)[-1] == "sound: off"


def test_the_lander_has_its_instruments_and_its_result(board):
    board.start("lander")
    board.tap("thrust")
    assert [" ".join(line.split()) for line in lines(board.state)] == [
        "Lunar lander",
        "Time 0 s",
        "Altitude 1000 m",
        "Velocity 40 m/s (safe: 4)",
        "Fuel 25 (burning 1)",
    ]
    board.wait(25)
    assert lines(board.state)[-1].startswith("Crash!")


def test_the_race_has_named_lanes():
    state = {"game": "dogs", "phase": "run", "size": 9, "traps": [3, 6], "places": [4, 0, 8]}
    assert lines(state | {"backed": 1, "dog": 2, "spin": 5, "round": 3, "demo": True}) == [
        "Dog race (demo)",
        "Fido  |...xF.x..|",
        "Spot  |S..x..x..| <",
        "Rover |...x..x.R|",
        "Round 3: Rover spins 5",
    ]


def test_the_chase_has_both_positions_and_the_status(board):
    board.start("chase", options={"start": [2.0, 0.0, 1.0]})
    assert lines(board.state)[1:] == [
        "Cat    radius 2.00 m, angle 0.00 rad",
        "Mouse  radius 1.00 m, angle 1.00 rad",
        "The cat sees the mouse",
        "Minute 1: the cat's move",
    ]


@pytest.mark.parametrize("game", GAMES[1:])
def test_nothing_is_unknown_in_a_whole_game(board, game):
    board.start(game, demo=True)
    while board.state["result"] is None:
        assert "?" not in "".join(lines(board.state))
        board.wait(0.25)
    assert lines(board.state)[-1] == board.state["result"]


def test_a_game_of_your_own_shows_its_keys():
    state = {"game": "snake", "demo": False, "result": "Ouch\x1b[2J", "tail": [1, 2], "pace": 0.1}
    assert lines(state) == ["snake", "pace: 0.1", "tail: [1, 2]", r"Ouch\x1b[2J"]


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_game_built_on_ours_is_told_like_it_with_its_own_keys_added(game):
    state = sound_state(game)
    told = lines(state | {"game": "mine", "lives": 3})
    assert told == ["mine (demo)", *lines(state)[1:], "lives: 3"]


@functools.cache
def sound_state(game):
    with VirtualBoard() as board:
        board.start(game, demo=game != "menu")
        board.wait(6)
        return board.state


TEXT = st.text("a \n\x1b\x9b\u202e\N{SNOWMAN}") | st.just("long" * 99)
ODD = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.just(10**400),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)


@given(st.sampled_from(GAMES), st.data())
def test_any_state_gives_a_few_plain_lines(game, data):
    state = sound_state(game)
    keys = st.sampled_from(sorted(state))
    state = state | data.draw(st.dictionaries(keys, ODD, max_size=4))
    for key in data.draw(st.sets(keys, max_size=3)):
        del state[key]
    told = lines(state)
    assert len(told) <= 15
    assert all(line.isprintable() and len(line) < 80 for line in told)
