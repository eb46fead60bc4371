"""The power fails half-way through a write to flash, and the same command mends the board."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from picofair_desktop import cli
from picofair_desktop.flashing import bundle
from rigs import flash_desk

desk = flash_desk.desk
REAL_BUNDLE = bundle.build
SHARDS = 8
THEIRS = {
    "/main_old1.py": b"an earlier one",
    "/picofair-scores.txt": b"lander = 9",
    "/picofair_games/pong.py": b"pong" * 300,
}
USED = THEIRS | {
    "/main.py": b"blink()" * 100,
    "/lib/picofair/games/lander.mpy": b"old" * 300,
    "/lib/picofair/gone/stale.mpy": b"stale",
}


def cut_and_mend(desk, choose):
    mended = bundle.build() | THEIRS | {"/main_old2.py": USED["/main.py"]}
    whole = desk.board(USED)
    assert desk.flash("--port", whole.url)[0] == 0
    assert whole.files() == mended

    def attempt(write):
        board = desk.board(USED)
        board.cut_at = write
        assert cli.main(["flash", "--port", board.url]) == 1, write
        assert USED["/main.py"] in board.files().values(), write
        board.cut_at = None
        assert cli.main(["flash", "--port", board.url]) == 0, write
        assert (board.files(), board.resets) == (mended, 1), write

    with ThreadPoolExecutor(8) as pool:  # a flash is mostly waiting
        assert list(pool.map(attempt, choose(range(1, whole.writes + 1))))


def test_a_few_writes_and_the_last_four(desk):
    cut_and_mend(desk, lambda writes: [*random.Random(1).sample(writes, 4), *writes[-4:]])


@pytest.mark.soak
@pytest.mark.parametrize("shard", range(SHARDS))
def test_every_write_of_the_real_bundle(desk, monkeypatch, shard):
    files = REAL_BUNDLE() | {"/main.py": flash_desk.MAIN}  # the stand-in has no pins for ours
    monkeypatch.setattr(bundle, "build", lambda: files)
    cut_and_mend(desk, lambda writes: writes[shard::SHARDS])
