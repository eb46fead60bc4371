"""Getting about: the menu, the ways back to it, and the demos."""

import pytest

from picofair import console
from picofair.dice import SEEDS, Dice
from picofair_desktop import VirtualBoard

GAMES = [name for name, _ in console.GAMES]


@pytest.fixture
def board():
    with VirtualBoard(seed=1) as board:
        yield board


def hold(board, seconds, *buttons):
    for button in buttons:
        board.press(button)
    board.wait(seconds)
    for button in buttons:
        board.release(button)
    board.wait(0.05)


@pytest.mark.parametrize("idle", [0, 25, 60])
def test_thrust_alone_starts_a_flight_even_from_a_demo(board, idle):
    board.wait(idle)
    board.tap("thrust")
    assert (board.state["game"], board.state["demo"], board.state["burning"]) == (
        "lander",
        False,
        0,
    )


@pytest.mark.parametrize("game", [it for it in GAMES if it != "derby"])  # its players may hold both
def test_left_and_right_together_lead_to_the_menu(board, game):
    board.start(game)
    hold(board, 0.3, "left", "right")
    assert board.state["game"] == game
    hold(board, 0.6, "left", "right")
    assert (board.state["game"], board.state["item"]) == ("menu", game)


@pytest.mark.parametrize(
    ("update", "one_button", "buttons", "stays", "leaves"),
    [
        ("pass", False, "left right", 0.4, 0.6),
        ("self.held(LEFT) or self.held(RIGHT)", False, "left right", 60, None),
        ("self.held(LEFT) or self.held(RIGHT)", False, "left right thrust", 1.9, 2.1),
        ("pass", True, "thrust", 4.9, 5.1),
        ("pass", False, "thrust", 19.9, 20.1),
        ("self.held(THRUST)", True, "thrust", 19.9, 20.1),
    ],
)
def test_the_ways_out_give_way_to_play(tmp_path, update, one_button, buttons, stays, leaves):
    source = f"from picofair import *\nclass Mine(Game):\n    def update(self):\n        {update}\n"
    (tmp_path / "mine.py").write_text(source)
    with VirtualBoard(games=[tmp_path / "mine.py"]) as board:
        if one_button:
            board.configure(left_pin=None, right_pin=None)
        board.start("mine")
        hold(board, stays, *buttons.split())
        assert board.state["game"] == "mine"
        if leaves:
            hold(board, leaves, *buttons.split())
            assert (board.state["game"], board.state["item"]) == ("menu", "mine")


def test_one_button_may_be_held_through_the_longest_chase(board):
    board.configure(left_pin=None, right_pin=None)
    board.start("chase", options={"start": [500, 0, 1]})
    hold(board, 16, "thrust")
    assert board.state["result"] == "The mouse got away"


def test_a_late_press_does_not_skip_the_ending_but_a_later_one_leaves(board):
    board.start("lander")
    board.wait(18.5)
    board.tap("thrust")
    assert board.state["result"] == "Crash! 76 m/s"
    board.wait(2)
    board.tap("thrust")
    board.wait(1)
    assert board.state["game"] == "menu"


def test_left_idle_it_plays_each_demo_in_turn(board):
    started = []
    board.listener = lambda event: event[0] == "start" and started.append((event[1], event[5]))
    while len(started) <= len(GAMES):
        board.wait(5)
    assert started == [(game, True) for game in [*GAMES, "lander"]]


@pytest.mark.parametrize("game", GAMES)
def test_one_button_reaches_plays_and_leaves_every_game(board, game):
    board.configure(left_pin=None, right_pin=None)
    for _ in range(GAMES.index(game)):
        hold(board, 0.7, "thrust")
    for _ in range(1000):
        board.tap("thrust")
        if board.scores and board.state["game"] == "menu":
            break
    assert board.state["game"] == "menu"
    assert {key.split(".")[0] for key in board.scores} == {game}


def test_brightness_and_mute_are_changed_on_the_board_and_kept(tmp_path):
    with VirtualBoard(folder=tmp_path) as board:
        for button in ("left", "thrust", "left", "thrust"):
            board.tap(button)
        assert [chip[0xA] for chip in board.circuit.leds.registers] == [5] * 4
    with VirtualBoard(folder=tmp_path) as board:
        assert (board.settings["sound"], board.settings["brightness"]) == (False, 5)


def test_up_and_down_move_through_the_menu_as_a_list(board):
    for button, item in ("down", "dogs"), ("down", "chase"), ("up", "dogs"):
        board.tap(button)
        assert board.state["item"] == item


def test_a_key_error_in_press_is_never_hidden(tmp_path):
    game = tmp_path / "mine.py"
    game.write_text(
        "from picofair import Game\nclass Mine(Game):\n"
        "    def press(self, button): {'left': -1, 'thrust': 0}[button]"
    )
    with VirtualBoard(games=[game]) as board:
        board.start("mine")
        board.tap("up")
        assert "KeyError" in board.error


@pytest.mark.parametrize("game", ["voyage", "derby", "escape"])
def test_a_challenge_that_is_left_keeps_its_score_and_a_demo_does_not(tmp_path, game):
    with VirtualBoard(folder=tmp_path) as board:
        events = []
        board.listener = events.append
        board.start(game, seed=1, demo=True)
        while not board.state["score"]:
            board.wait(0.5)
        assert board.scores == {}
        score, frames = board.state["score"], board.frame
        presses = {event[1] for event in events if event[0] == "press"}
        board.listener = None
        board.start(game, seed=1)
        while board.frame < frames:
            if board.frame in presses:
                presses.remove(board.frame)
                board.ask("press", "thrust")
            board.wait(0.008)
        assert (board.state["score"], board.state["result"]) == (score, None)
        board.start("menu")
        board.wait(0.1)
        assert VirtualBoard(folder=tmp_path).scores == {f"{game}.best": score}


def test_the_dice_never_change_as_recordings_depend_on_them():
    dice = Dice(SEEDS - 1)
    assert [dice.roll(1, 5) for _ in range(12)] == [3, 5, 3, 5, 3, 4, 1, 1, 2, 5, 4, 5]


def test_first_spins_are_even_across_neighbouring_seeds():
    spins = [Dice(seed).roll(1, 5) for seed in range(10_000)]
    assert all(1850 < spins.count(face) < 2150 for face in range(1, 6))
