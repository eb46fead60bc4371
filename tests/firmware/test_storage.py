"""Scores and settings in flash."""

import errno
import random

import pytest

from picofair_desktop import PicofairError, VirtualBoard
from picofair_desktop.interpreters.board_folder import BoardFolder
from rigs.unix_board import PICO_W_HEAP, UnixBoard

SETTINGS, SCORES = "picofair-settings.txt", "picofair-scores.txt"
BAD_FILES = {
    "newer": (SCORES, b"version = 3\nlander.best = 6\n", "version 3"),
    "empty": (SCORES, b"", "empty"),
    "erased": (SCORES, b"\xff" * 4096, "line 1"),
    "cut": (SCORES, b"version = 1\nlander.be", "line 2"),
    "noise": (SETTINGS, random.Random(1).randbytes(500), "not plain text"),
    "utf-16": (SETTINGS, "sound = off".encode("utf-16"), "UTF-8"),
    "typo": (SETTINGS, b"brightnes = 4", "brightnes"),
    "clash": (SETTINGS, b"left_pin = 15", "GP15 is used twice"),
    "huge": (SETTINGS, b"#" * 500_000, "over"),
    "all-newlines": (SCORES, b"\n" * 8191 + b"?", "over 250 lines"),
    "short-lines": (SCORES, b"".join(b"%x=\n" % key for key in range(1650)), "over 250 lines"),
    "many-scores": (SCORES, b"".join(b"a.%x=1\n" % key for key in range(1000)), "over 250 lines"),
    "all-comment": (SETTINGS, b"#" * 8192, "empty"),
    "all-dots": (SCORES, b"." * 8100 + b"=1", "not a score"),
    "all-commas": (SETTINGS, b"mapping=" + b"," * 8100, "mapping"),
    "long-word": (SETTINGS, b"x" * 8100 + b"=1", "no setting"),
}


@pytest.fixture
def writes(monkeypatch):
    """Lists the files opened for writing."""
    paths, real_open = [], BoardFolder.open

    def spy(flash, path, mode="r"):
        if "w" in mode:
            paths.append(path)
        return real_open(flash, path, mode)

    monkeypatch.setattr(BoardFolder, "open", spy)
    return paths


def crash(board):
    board.start("lander")
    board.wait(18.1)


def land(board):
    board.start("lander")
    board.wait(17.02)
    for presses in (16, 3):
        for _ in range(presses):
            board.ask("press", "thrust")
        board.wait(1)


def turn_the_light_up(board, taps=1):
    board.start("menu", options={"at": "light"})
    for _ in range(taps):
        board.tap("thrust")


def test_scores_outlast_a_pulled_plug(tmp_path):
    board = VirtualBoard(folder=tmp_path)  # never closed
    crash(board)
    land(board)
    for game in ("dogs", "chase"):
        board.start(game, seed=1)
        while not board.state["result"]:
            board.tap("thrust")
    scores = VirtualBoard(folder=tmp_path).scores
    assert scores == board.scores
    assert [scores[f"lander.{key}"] for key in ("crashed", "landed", "best")] == [1, 1, 6]
    assert scores["chase.caught"] == scores.get("dogs.won", 0) + scores.get("dogs.lost", 0) == 1
    assert (tmp_path / SCORES).read_text().startswith("version = 2\n")


def test_demos_count_for_nothing_and_write_nothing(writes):
    with VirtualBoard(seed=1) as board:
        finished = set()
        while len(finished) < 3:
            board.wait(1)
            finished |= {board.state["game"]} if board.state["result"] else set()
        assert board.scores == {}
    assert writes == []


def test_a_change_just_before_a_game_is_written_after_it(tmp_path, writes):
    board = VirtualBoard(folder=tmp_path)
    turn_the_light_up(board)
    board.start("lander")
    board.wait(17.9)
    assert writes == []
    board.wait(0.2)
    assert len(writes) == 2
    assert VirtualBoard(folder=tmp_path).settings["brightness"] == 5


def test_many_taps_in_the_menu_make_one_write(writes):
    with VirtualBoard() as board:
        turn_the_light_up(board, 11)
        board.wait(5)
        assert len(writes) == 1


def test_saving_from_the_desktop_ends_the_game_first():
    with VirtualBoard() as board:
        board.start("lander")
        board.configure(sound="off")
        assert board.state["game"] == "menu"


def test_a_full_flash_is_reported_and_loses_nothing(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    board = VirtualBoard(folder=tmp_path)
    crash(board)
    with monkeypatch.context() as patch:
        patch.setattr(BoardFolder, "rename", full)
        crash(board)
        assert "could not be saved" in board.error
        with pytest.raises(PicofairError, match="not saved"):
            board.configure(brightness=9)
        assert VirtualBoard(folder=tmp_path).scores == {"lander.crashed": 1}
    crash(board)
    again = VirtualBoard(folder=tmp_path)
    assert (again.scores, again.settings["brightness"]) == ({"lander.crashed": 3}, 3)


@pytest.mark.parametrize("saves", [3, pytest.param(100, marks=pytest.mark.soak)])
@pytest.mark.parametrize("keys", [2, 100])  # littlefs keeps small files in their folder's block
def test_a_power_cut_at_any_write_leaves_the_old_or_the_new(micropython, tmp_path, saves, keys):
    cuts = UnixBoard(micropython, tmp_path).call("power_cuts.cut_everywhere", saves, keys)
    print(len(cuts), "cuts")
    seen = set()
    for save, brightness, scores, faults in cuts:
        old = ((save - 1) % 16, [keys, save - 1]) if save > 1 else (3, [0])
        assert brightness in (old[0], save % 16)
        assert scores in (old[1], [keys, save])
        assert faults == []
        seen.add((save, scores == old[1]))
    assert len(seen) == 2 * saves


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_set_aside_and_the_console_starts(tmp_path, kind):
    name, data, cause = BAD_FILES[kind]
    (tmp_path / name).write_bytes(data)
    (tmp_path / f"{name}.bad1").write_bytes(b"from last time")
    with VirtualBoard(folder=tmp_path) as board:
        assert all(words in (board.error or "") for words in (name, cause, f"{name}.bad2"))
        board.wait(2.1)
        board.tap("thrust")
        assert board.state["game"] == "menu"
        board.configure(sound="off")
        crash(board)
    assert (tmp_path / f"{name}.bad1").read_bytes() == b"from last time"
    assert (tmp_path / f"{name}.bad2").read_bytes() == data
    assert VirtualBoard(folder=tmp_path).error is None


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_set_aside_within_a_pico_ws_heap(micropython, tmp_path, kind):
    name, data, cause = BAD_FILES[kind]
    unix = UnixBoard(micropython, tmp_path)
    unix.write(name, data)
    said = unix.call("play.main", 3000, heap=PICO_W_HEAP)
    assert f'["error", "{name}: ' in said
    assert cause in said
    assert (tmp_path / f"{name}.bad1").read_bytes() == data


def test_a_file_that_cannot_be_set_aside_is_not_overwritten(tmp_path, monkeypatch):
    real_rename = BoardFolder.rename

    def rename(flash, old, new):
        if ".bad" in new:
            raise OSError(errno.ENOSPC, "full")
        real_rename(flash, old, new)

    monkeypatch.setattr(BoardFolder, "rename", rename)
    (tmp_path / SCORES).write_bytes(b"version = 3")
    with VirtualBoard(folder=tmp_path) as board:
        crash(board)
    assert (tmp_path / SCORES).read_bytes() == b"version = 3"


@pytest.mark.parametrize("micropython_board", [False, True])
def test_two_emulators_on_one_folder_add_up(tmp_path, micropython_board):
    with VirtualBoard(folder=tmp_path) as board:
        crash(board)
    with (
        VirtualBoard(folder=tmp_path) as one,
        VirtualBoard(folder=tmp_path, micropython=micropython_board) as other,
    ):
        land(one)
        crash(other)
        crash(one)
        one.configure(brightness=9)
        other.configure(sound="off")
    with VirtualBoard(folder=tmp_path) as board:
        assert board.scores == {"lander.crashed": 3, "lander.landed": 1, "lander.best": 6}
        assert (board.settings["brightness"], board.settings["sound"]) == (9, False)
