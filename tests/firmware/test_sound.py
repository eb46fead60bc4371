import pytest

from picofair_desktop import VirtualBoard


@pytest.fixture
def roaring():
    with VirtualBoard() as board:
        board.start("lander")
        board.press("thrust")
        assert board.tone == 160
        yield board


def test_an_effect_ends_by_itself(roaring):
    roaring.wait(0.06)
    assert roaring.tone == 120
    roaring.wait(0.07)
    assert roaring.tone == 0


@pytest.mark.parametrize(
    "interruption",
    [
        lambda board: board.start("menu"),
        lambda board: board.configure(brightness=1),
        lambda board: board.configure(buzzer_pin=2),
        lambda board: board.close(),
    ],
)
def test_nothing_leaves_a_tone_on(roaring, interruption):
    interruption(roaring)
    assert not any(roaring.circuit.tones.values())


@pytest.mark.parametrize(("sound", "demo"), [(False, False), (True, True)])
def test_muted_games_and_demos_are_silent(sound, demo):
    with VirtualBoard() as board:
        board.configure(sound=sound)
        board.start("lander", demo=demo)
        for _ in range(500):
            board.wait(0.05)
            assert board.tone == 0
        assert board.state["result"]
