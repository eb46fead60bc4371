"""Real contacts bounce as they close and as they open."""

import random

import pytest

from picofair_desktop import VirtualBoard

COUNTER = """
from picofair import Game

class Counter(Game):
    def press(self, button):
        self.state[button] = self.state.get(button, 0) + 1
"""
TICKS = 1 << 30


@pytest.fixture
def board(tmp_path):
    (tmp_path / "counter.py").write_text(COUNTER)
    with VirtualBoard(games=[tmp_path / "counter.py"]) as board:
        board.start("counter")
        yield board


def bounce(board, button, closed, at, chance):
    """Up to nine edges within 7 ms, the last of them for good."""
    times = [0, *sorted(chance.choices(range(8), k=2 * chance.randint(0, 4)))]
    for count, after in enumerate(times):
        board.circuit.switch(board.settings[f"{button}_pin"], closed != count % 2, at + after)


@pytest.mark.parametrize("pressed", ["low", "high"])
@pytest.mark.parametrize("presses", [500, pytest.param(10_000, marks=pytest.mark.soak)])
def test_bouncing_presses_each_count_once(board, presses, pressed):
    board.configure(pressed=pressed)
    board.start("counter")
    chance = random.Random(1)
    heard = []
    board.listener = lambda event: event[0] == "picture" or heard.append((event[0], event[2]))
    at, made = board.circuit.now + 100, []
    for _ in range(presses):
        button = chance.choice(["left", "right", "thrust", "thrust", "thrust"])
        period = chance.choice([67, 67, chance.randint(67, 150)])  # 15 a second at most
        bounce(board, button, True, at, chance)
        bounce(board, button, False, at + chance.randint(8, period - 20), chance)
        made.append(button)
        at += period
    board.wait(at / 1000 + 0.1)
    assert [button for kind, button in heard if kind == "press"] == made
    assert sorted(button for kind, button in heard if kind == "release") == sorted(made)


def test_presses_while_the_board_is_busy_all_count(board):
    chance, circuit = random.Random(2), board.circuit
    for press in range(6):
        bounce(board, "thrust", True, 67 * press + 20, chance)
        bounce(board, "thrust", False, 67 * press + 50, chance)
    for circuit.now in range(450):  # as in a write to flash: interrupts, but no main loop
        circuit.run_edges()
    board.wait(0)
    assert board.state["thrust"] == 6


@pytest.mark.parametrize("now", [TICKS // 2 + 5, TICKS - 3, TICKS + 5000])
def test_a_press_counts_after_days_untouched(board, now):
    board.wait(1)
    board.tap("left")
    while board.circuit.now < now:  # in hops, each of which the firmware takes for a stall
        board.circuit.now = min(now, board.circuit.now + TICKS // 4)
        board.wait(0)
    bounce(board, "left", True, now, random.Random(5))
    board.wait(0.1)
    assert board.state["left"] == 2


def test_a_flicker_in_a_long_hold_is_no_press(board):
    board.press("thrust")
    board.circuit.switch(board.settings["thrust_pin"], False, 500)
    board.circuit.switch(board.settings["thrust_pin"], True, 504)
    board.wait(1)
    assert board.state["thrust"] == 1


def test_up_and_down_count_on_their_pins_and_without_any(board):
    board.tap("up")
    board.tap("down")
    assert (board.state["up"], board.state["down"]) == (1, 1)
    board.configure(up_pin=2, down_pin=3)
    board.start("counter")
    for at, button in enumerate(["up", "down", "up"]):
        bounce(board, button, True, board.circuit.now + 100 * at, random.Random(at))
        bounce(board, button, False, board.circuit.now + 100 * at + 50, random.Random(at))
    board.wait(0.4)
    assert (board.state["up"], board.state["down"]) == (2, 1)


@pytest.mark.parametrize("pressed", ["low", "high"])
def test_a_look_at_the_levels_finds_both_kinds_and_is_no_press(board, pressed):
    board.configure(pressed=pressed)
    board.start("counter")
    board.circuit.grounded.add(2)
    board.circuit.raised.add(3)
    board.wait(0.05)
    assert (board.ask("levels"), board.ask("pins")) == ([[2], [3]], [2])
    board.wait(0.05)
    board.tap("left")
    assert [board.state.get(it) for it in ("left", "right", "thrust")] == [1, None, None]


def test_a_zip96_s_buttons_are_not_driven_before_it_is_set_up():
    with VirtualBoard(wiring={"kit": "zip96"}) as board:
        for button in ("thrust", "left", "right", "up", "down"):
            board.tap(button)
        board.wait(25)  # and so into a demo
        assert board.state["demo"] and board.circuit.driven == {17, 18, 19}
