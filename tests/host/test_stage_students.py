"""The stage for a student's game, and for an exercise whose class has gone wrong."""

import functools

import pytest

from picofair_desktop import VirtualBoard
from picofair_portable.games import GAME_INFOS
from picofair_portable.stage import readout
from picofair_portable.stage.pen import Pen
from picofair_portable.stage.stage import Stage

STORY = ("In second 3, fuel should be 0; yours is -2. " * 6)[:250].strip()


class NotingPen(Pen):
    def __init__(self):
        self.words, self.boxes = [], []

    def at(self, point, zoom=1):
        return self

    def write(self, text, at, size, colour, align):
        self.words.append(text)

    def width(self, text, size):
        return len(text) * size / 2

    def box(self, colour, box, radius=0):
        self.boxes.append(box)

    def circle(self, *_arguments):
        pass

    oval = polygon = line = circle


@functools.cache
def sound(game):
    with VirtualBoard(seed=1) as board:
        board.start(game, demo=True)
        board.wait(6)
        return board.state | {"game": "mine"}


def painted(*states, scores=None, leds=None):
    """The pen that painted the last state, once it has settled."""
    stage = Stage(GAME_INFOS)
    for count, state in enumerate(states):
        for now in (0, 0.1, 0.5, 3):
            stage.follow(4 * count + now, state, scores or {}, {}, leds=leds)
            stage.paint(pen := NotingPen())
    return pen


@pytest.mark.parametrize("game", ["lander", "dogs", "chase"])
def test_where_a_class_parted_is_told_whole_and_once(game):
    state = sound(game) | {"parted": STORY}
    words = " ".join(painted(state).words)
    assert f"Your class breaks a rule {STORY}" in words
    assert "parted" not in words
    first, story, *rest = readout.lines(state, GAME_INFOS)
    assert story.endswith(STORY)
    assert [first, *rest] == readout.lines(sound(game), GAME_INFOS)


@pytest.mark.parametrize(
    ("game", "wrong", "shown"),
    [
        ("lander", {"fuel": -3, "burning": 0}, "-3"),
        ("lander", {"altitude": 12.25, "velocity": -0.5, "tank": 0.5}, "12.25"),
        ("lander", {"altitude": 1e29, "velocity": -1e29, "tank": -1e29, "landed": False}, "1e+29"),
        ("lander", {"altitude": -50.5, "landed": True}, "ALTITUDE"),
        ("chase", {"cat_radius": 0.2}, "The cat has walked into the statue"),
        ("chase", {"cat_radius": 0}, "0.00"),
        ("chase", {"cat_radius": -1e29}, "-1.00e+29"),
        ("dogs", {"places": [-1, 2, 3], "squares": [-1, 2, 3]}, "off the track, on square -1"),
        ("dogs", {"places": [1, 99, 2.5], "squares": [1, 99, 2.5]}, "off the track, on square 99"),
        ("dogs", {"phase": "spin", "dog": 0, "spin": 0}, "Fido spins 0"),
        ("dogs", {"phase": "spin", "dog": 0, "spin": 6}, "Fido spins 6"),
        ("dogs", {"phase": "over", "winners": [], "result": "Nobody wins"}, "Nobody wins"),
    ],
)
def test_a_scene_shows_what_a_wrong_class_reports(game, wrong, shown):
    for states in ([sound(game), sound(game) | wrong], [sound(game) | wrong]):
        words = painted(*states).words
        assert shown in words
        assert "THE GAME'S STATE" not in words


@pytest.mark.parametrize(("width", "height"), [(32, 8), (16, 16), (8, 8)])
def test_your_own_game_gets_its_panel_on_a_grid_with_its_best_score(width, height):
    state, scores = {"game": "Mine", "lives": 3}, {"mine.best": 77, "mine2.best": 88}
    dark = painted(state, scores=scores, leds=(width, height, bytes(width * height)))
    lit = painted(state, scores=scores, leds=(width, height, b"\1\2" + bytes(width * height - 2)))
    assert len(lit.boxes) == len(dark.boxes) + 2
    assert {"77", "lives", "3", *map(str, range(width))} <= set(lit.words)
    assert "88" not in lit.words


def test_only_a_scene_that_shows_the_panel_is_painted_again_for_it():
    for state, again in ({"game": "mine"}, 1), (sound("lander"), 0):
        stage = Stage(GAME_INFOS)
        stage.follow(0, state, {}, {}, leds=(1, 1, b"\0"))
        before = stage.version
        for _ in range(2):
            stage.follow(0, state, {}, {}, leds=(1, 1, b"\1"))
        assert stage.version == before + again
