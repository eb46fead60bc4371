"""Typed lines and turns of the knob: given to a board, recorded, replayed and rerun."""

from pathlib import Path

import pytest

from picofair_desktop.boards import recording_file
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.recorder import Recorder
from picofair_desktop.boards.replay import Replay
from picofair_desktop.boards.student import StudentBoard
from picofair_portable import recording
from picofair_portable.emulator.rerun import Rerun
from picofair_portable.errors import PicofairError

DIAL = Path(__file__).parents[1] / "stored" / "version-4" / "dial.py"
ODD = '  Zoë # "日本" \\ \t\u2028😀 type '
RESULT = f"20 {sum(map(ord, ODD))}"


def record(path, cpython=True):
    recorder = Recorder(path)
    with StudentBoard(DIAL, seed=1, cpython=cpython, begin=False) as board:
        board.turn(20)
        board.listener = recorder.hear
        board.begin()
        board.type(ODD)
        for position in (90, 40, 0):
            board.wait(0.7)
            board.turn(position)
        board.wait(0.2)
        assert board.state["result"] == RESULT
    recorder.close()
    return recording_file.read(path)


@pytest.mark.parametrize("cpython", [False, True])
def test_a_replay_has_the_same_lines_and_knob(tmp_path, cpython):
    with Replay(record(tmp_path / "run.txt", cpython), GameFile(DIAL), cpython) as replay:
        replay.turn(0)  # a watcher's inputs change nothing
        replay.type("Bo")
        replay.wait(3)
        assert (replay.result, replay.difference) == (RESULT, None)


def test_a_rerun_has_them_too(tmp_path):
    steps = record(tmp_path / "run.txt").steps
    run = {"game": "dial", "seed": 1, "options": {}, "best": 0, "isScored": False, "steps": steps}
    with StudentBoard(DIAL, cpython=True, begin=False) as board:
        rerun = Rerun(board._emulator, run)
        for frame in range(steps[-1].frame + 1):
            for task in rerun.tasks(frame):
                task()
    heard = [event for event in rerun.events if event[0] not in ("start", "picture")]
    assert heard == [[kind, frame, value] for frame, kind, value in steps if kind != "picture"]


@pytest.mark.parametrize("text", ["", " ", "end", "\r\n\x00\x85\ud800", "\\u0041", ODD])
def test_a_typed_line_keeps_its_exact_text(text):
    lines = [*recording.header("a", 1, "ws2812-8x8", {}), recording.line(3, "type", text), "end"]
    assert recording.parse("\n".join(lines).encode().decode()).steps == [(3, "type", text)]


@pytest.mark.parametrize("position", [-1, 101, 0.5, "7", True])
def test_the_knob_has_its_limits(board, position):
    with pytest.raises(PicofairError, match="from 0 to 100"):
        board.turn(position)


def test_the_fixture_types_and_turns(board):
    board.load(DIAL)
    board.turn(26)
    board.type("Al")
    assert board.picture.lit() == {(2, 2)}
