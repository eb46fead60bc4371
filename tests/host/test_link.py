"""Both ends of the link, in virtual time."""

import json
import random
import re
from pathlib import Path

import pytest

from picofair import link
from picofair.games import GAMES
from picofair.script import Script
from picofair_desktop import PicofairError, VirtualBoard
from picofair_portable.link.wire import Lines, seal
from rigs import kinds
from rigs.link_cable import PROBE, Cable, Listener
from rigs.unix_board import UnixBoard

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def board(tmp_path):
    (tmp_path / "probe.py").write_text(PROBE)
    with VirtualBoard(seed=1, games=[tmp_path / "probe.py"]) as board:
        board.start("probe")
        yield board


def attach(board):
    cable = Cable(board)
    while not cable.connected:
        assert board.circuit.now < 10**6
        cable.wait(0.001)
    return cable


def seen(board):
    return board.picture, board.state, board.settings, board.scores, board.error


@pytest.mark.parametrize("panel", kinds.sample())
@pytest.mark.parametrize("game", dict(GAMES))
def test_the_mirror_shows_what_the_leds_do(panel, game):
    with VirtualBoard(panel, 1) as board:
        board.start(game, demo=True)
        cable = attach(board)
        pictures = set()
        for _ in range(100):
            cable.wait(0.057)
            pictures.add(cable.picture)
            if board.circuit.now % 50 in (12, 13, 14, 29, 30, 31, 45, 46, 47):  # between frames
                assert seen(cable) == seen(board)
        assert len(pictures) > 1


@pytest.mark.parametrize("game", ["lander", "dogs", "chase"])
def test_a_hundred_unplugs_change_no_frame_of_a_game(game):
    chance = random.Random(game)
    with VirtualBoard(seed=1) as watched, VirtualBoard(seed=1) as alone:
        for board in (watched, alone):
            board.start(game, demo=True)
        for _ in range(100):
            cable = attach(watched)
            cable.wait(chance.randint(0, 40) / 1000)
            watched.circuit.to_board += seal(link.NEXT, b"A")[: chance.randint(0, 6)]
            watched.wait(chance.choice([0, 0.01, 0.01, 0.3, 1.1]))
            alone.wait((watched.circuit.now - alone.circuit.now) / 1000)
            assert (watched.frame, *seen(watched)) == (alone.frame, *seen(alone))


def test_a_held_button_is_let_go_when_the_desktop_goes(board):
    cable = attach(board)
    cable.press("thrust")
    cable.wait(3)
    assert board.state["held"]
    board.wait(1.1)
    assert (board.state["held"], board.state["presses"]) == (False, 1)


def test_a_desktop_that_is_back_at_once_lets_go_too(board):
    attach(board).press("thrust")
    board.wait(0.1)
    attach(board).wait(0.1)
    assert (board.state["held"], board.state["presses"]) == (False, 1)


def test_a_finger_on_the_board_outlasts_the_desktop(board):
    board.press("thrust")
    attach(board).wait(0.1)
    board.wait(2)
    assert (board.state["held"], board.state["presses"]) == (True, 1)


def test_a_trial_ends_when_the_desktop_goes(board):
    cable = attach(board)
    assert cable.ask("try", {"brightness": 9})["brightness"] == 9
    cable.ask("show", "7" * 256)
    assert len(cable.picture.lit()) == 256
    board.wait(1.1)
    assert (board.state["game"], board.settings["brightness"]) == ("menu", 3)


def test_an_exception_reaches_the_panel_and_desktops_old_and_new(board):
    cable = attach(board)
    cable.tap("left")
    cable.wait(2.1)
    assert re.search(r'probe.py", line 8.*ZeroDivisionError', cable.error, re.DOTALL)
    assert board.state["result"] == "ZeroDivisionError in line 8"
    assert board.picture.lit()
    board.wait(30)
    assert attach(board).error == cable.error


def test_any_text_travels_whole_and_with_no_control_codes(board):
    cable, traffic = attach(board), []
    cable.up = cable.down = lambda data: traffic.append(data) or data
    note = '#\x03\x04\r\n"\\é🐕'
    cable.start("probe", options={"note": note})
    assert cable.state["note"] == note * 40
    assert re.fullmatch(rb"(#[ -\"$-~]{5,238}\n)+", b"".join(traffic))


def test_refusals(board):
    cable = attach(board)
    with pytest.raises(PicofairError, match=f"the games are {', '.join(dict(GAMES))}, probe"):
        cable.start("pong")
    with pytest.raises(PicofairError, match="does not know"):
        cable.ask("dance")
    with pytest.raises(PicofairError, match="at most 400 bytes"):
        cable.ask("show", "0" * 400)
    assert board.state["game"] == "probe"
    cable.close()
    with pytest.raises(PicofairError, match="did not answer"):
        cable.ask("ping")
    assert not cable.connected


@pytest.mark.parametrize("after", range(8))
def test_a_desktop_that_stops_reading_never_stalls_the_board(board, after):
    """The emulator's USB, like a Pico's, takes half a second over a write that does not fit."""
    cable = attach(board)
    cable.start("probe", options={"note": "a long state " * 4})
    cable.tap("thrust")
    cable.press("thrust")
    cable.wait(after / 1000)
    cable.reading, began = False, board.circuit.now
    for _ in range(70):  # it still talks, so the board goes on hoping
        cable.tap("thrust")
        board.circuit.to_board += seal(link.HELLO, b"3")
    assert board.circuit.now - began == 70 * 80
    cable.reading = True
    cable.wait(2)
    assert seen(cable) == seen(board)
    assert cable.state["presses"] == 72
    assert cable.events.count(["lost"]) > 1


def test_the_board_says_nothing_unasked(board):
    board.tap("thrust")
    board.tap("left")
    board.wait(60)
    assert board.circuit.from_board == b""


def test_bytes_left_from_an_earlier_desktop_are_not_believed(board):
    old = attach(board)
    old.press("thrust")
    board.wait(2)
    assert board.circuit.from_board
    board.start("probe")
    assert seen(attach(board)) == seen(board)


def test_the_board_drains_its_input_within_a_frame(board):
    """With 511 bytes unread, a Pico no longer sees Ctrl-C."""
    board.circuit.to_board += b"x" * 2000
    board.wait(0.016)
    assert board.circuit.to_board == b""


def test_ctrl_c_ends_main_py(micropython, tmp_path):
    """The rig returns only if its KeyboardInterrupt comes all the way out."""
    assert '"game": "menu"' in UnixBoard(micropython, tmp_path).call("play.main", 500)


def test_line_ends_may_be_translated(board):
    cable = Cable(board)
    cable.up = lambda data: data.replace(b"\n", b"\r")
    cable.down = lambda data: data.replace(b"\n", b"\r\n")
    cable.wait(0.1)
    cable.tap("thrust")
    assert cable.state["presses"] == 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda call: b">>> " + call.replace(b"\n", b"\r\n"), "console is not running"),
        (lambda _: seal(link.GREETING, b"A%d" % (link.VERSION + 1)), "newer Picofair"),
        (lambda _: seal(link.GREETING, b"A1"), "older Picofair"),
    ],
)
def test_a_board_that_changes_under_the_mirror(board, answer, words):
    cable, calls = attach(board), []
    cable.up = lambda data: calls.append(data) or b""
    cable.down = lambda _: answer(calls.pop()) if calls else b""
    cable.wait(1)
    assert not cable.connected
    assert words in cable.notice
    cable.up = cable.down = bytes
    cable.wait(1)
    assert (cable.connected, cable.notice) == (True, None)


def test_a_message_from_a_later_release_is_skipped():
    desktop = Listener()
    desktop.hear(seal(link.GREETING, b"A3") + seal(link.MESSAGE, b'B["weather", "fine"]'))
    assert desktop.sent == seal(link.NEXT, b"B")


def test_the_manual_has_every_command_and_message_and_sound_lines(board):
    manual = (DOCS / "board.md").read_text()
    commands, messages = (
        set(re.findall(r"^\| `(\w+)`", part, re.MULTILINE))
        for part in re.split(r"## Commands|## Messages", manual)[1:]
    )
    cable, traffic = Cable(board), []
    cable.down = lambda data: traffic.append(data) or data
    cable.wait(0.1)
    for command in commands:  # too many arguments, but the board names a command that it knows
        with pytest.raises(PicofairError):
            cable.ask(command, *range(9))
        assert f'["refused", "{command}"'.encode() in b"".join(traffic)
    board._emulator.console.scores["probe.best"] = 1
    cable.turn(7)
    cable.start("probe")
    cable.tap("thrust")
    board._emulator.console.script = Script(board._emulator.console, lambda: None)
    cable.type("Zoë #1 😀")
    assert board._emulator.console.script.lines == ["Zoë #1 😀"]
    cable.tap("left")
    names = re.findall(rb'#[M+][A-Z](\["\w+")', b"".join(traffic))
    assert {json.loads(name + b"]")[0] for name in names} == messages
    lines = re.findall(r"^\w+ +(#.*?[0-9a-f]{4})(?:  |$)", manual, re.MULTILINE)
    assert len(list(Lines().feed("\n".join([*lines, ""]).encode()))) == len(lines) > 4


def test_the_board_apis_example_runs_and_works_over_the_link(capsys):
    example = re.search(r"```python\n(.*?)```", (DOCS / "board.md").read_text(), re.DOTALL)[1]
    names = {}
    exec(example, names)
    assert example.endswith(f"# {capsys.readouterr().out}")
    with VirtualBoard() as board:
        assert names["land"](attach(board)) == (True, 6)
