"""On a nearly full board, a flash is either refused before any write, or finished."""

import random
import re

import pytest

from picofair_desktop.flashing import bundle
from rigs import flash_desk
from rigs.flash_desk import MAIN

desk = flash_desk.desk
REAL_BUNDLE = bundle.build
BLOCKS = 212


def filled(desk, files, spare):
    """A board with these files, and a log that leaves just `spare` blocks free."""
    board = desk.board(files | {"/spare": bytes(spare * 4080)}, blocks=BLOCKS)
    fill = f"""
import os
for size in 16 * 4080, 4080:
    try:
        for number in range({BLOCKS}):
            with open(f'/log/{{size}}-{{number}}', 'wb') as file:
                file.write(bytes(size))
    except OSError as error:
        print(error)
os.remove('/spare')
"""
    assert board.run(fill).count(b"28") == 2
    board.writes = 0
    return board


def free_what_it_asks_for(desk, monkeypatch, old, new):
    """Returns how many blocks that was."""
    monkeypatch.setattr(bundle, "build", lambda: new)
    old = old | {"/log/notes": b""}
    board = filled(desk, old, 0)
    status, output = desk.flash("--port", board.url)
    assert (status, board.writes) == (1, 0)
    spare = int(re.search(r"flash is full; free about (\d+) KB", output)[1]) // 4
    board = filled(desk, old, spare)
    status, output = desk.flash("--port", board.url)
    assert status == 0, output
    assert new.items() <= board.files().items()
    return spare


def test_an_upgrade_that_is_no_bigger_still_needs_room_for_one_file(desk, monkeypatch):
    old = {"/lib/picofair/a.mpy": b"a", "/lib/picofair/b.mpy": bytes(8192), "/main.py": MAIN}
    new = old | {"/lib/picofair/a.mpy": b"A", "/lib/picofair/b.mpy": b"B" * 8192}
    assert free_what_it_asks_for(desk, monkeypatch, old, new) == 3


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 8))]
)
def test_the_real_bundle_over_other_releases(desk, monkeypatch, seed):
    chance, new = random.Random(seed), REAL_BUNDLE() | {"/main.py": MAIN}
    share = (0.9, 0.5, 0, 1)[seed % 4]
    old = {
        path: bytes(int(len(data) * chance.uniform(0.5, 1.5)))
        for path, data in new.items()
        if chance.random() < share
    }
    print(free_what_it_asks_for(desk, monkeypatch, old, new))
