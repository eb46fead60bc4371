"""The state that a board encodes in steps is the one that it would report all at once."""

import json
import random

from picofair import Screen, settings
from picofair.console import Console
from picofair_pico.state_encoder import StateEncoder


class Ship:
    x = 0

    def __repr__(self):
        return f"ship at {self.x}"


def test_whatever_changes_between_steps_the_text_is_of_one_moment():
    chance, ship = random.Random(1), Ship()
    console = Console(Screen(8, 8), 1, settings.read({}), {}, [])
    state, encoder = console.game.state, StateEncoder(console)
    state.update(ship=ship, grid=[[0]])
    values = [1, "#", None, 0.5, (1, [2]), {3}, {4: [5]}, float("inf")]
    for rate in (0, 0.2, 1) * 100:
        state["grid"][0][0] += 1
        ship.x += 1
        text, steps = None, 0
        while text is None:
            if chance.random() < rate:
                state[chance.choice(["a", "b", 7, "game"])] = chance.choice(values)
                state.pop(chance.choice("abc"), None)
            assert encoder.has_changes()
            text, steps = encoder.step(), steps + 1
        assert json.loads(text) == json.loads(json.dumps(console.report()))
        assert steps < 30
        assert not encoder.has_changes()
