"""The terminal view, in a process of its own on a pseudo-terminal."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

from picofair import panels
from rigs import kinds

termios = pytest.importorskip("termios")

LEFT, RIGHT = "\x1b[D", "\x1b[C"
PROGRAM = """
import json, sys
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.views.terminal import show

board = shown = VirtualBoard({kind!r}, 1)
presses, speed = [], 1
board.listener = lambda event: event[0] == "press" and presses.append(event[2])
{prepare}
try:
    show(shown, speed)
finally:
    board.wait(0.1)
    held = bool(board.circuit.grounded)
    print(json.dumps(dict(board.state, presses=presses, held=held)), file=sys.stderr)
    board.close()
"""


class Session:
    def __init__(self, prepare="", kind=None, size=(24, 80), **environment):
        self.outer, self.inner = os.openpty()
        termios.tcsetwinsize(self.inner, size)
        self.modes = termios.tcgetattr(self.inner)
        self.output = b""
        usual = {"TERM": "xterm-256color", "PYTHONUTF8": "1", "NO_COLOR": ""}
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM.format(kind=kind, prepare=prepare)],
            stdin=self.inner,
            stdout=self.inner,
            stderr=subprocess.PIPE,
            env=os.environ | usual | environment,
            process_group=0,
        )

    def type(self, keys):
        os.write(self.outer, keys.encode("latin-1"))

    def read(self):
        while select.select([self.outer], [], [], 0.01)[0]:
            data = os.read(self.outer, 65536)
            self.output += data
            if b"\x1b[6n" in data:  # blessed asks where the cursor is, as it starts
                self.type("\x1b[1;1R")

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.screen()
            self.read()

    def expect(self, text):
        self.until(lambda: text in self.screen())

    def screen(self):
        """Each row is drawn whole, from a move to its start until a clear to its end."""
        drawn = re.findall(r"\x1b\[(\d+);1H(.*?)\x1b\[K", self.output.decode(errors="replace"))
        rows = {int(y): re.sub(r"\x1b(\[[\d;]*m|\(B)", "", row) for y, row in drawn}
        return "\n".join(rows[y] for y in sorted(rows))

    def is_restored(self):
        self.read()
        last = self.output.rfind
        return (
            termios.tcgetattr(self.inner)[3] & 0xFFFF == self.modes[3] & 0xFFFF
            and last(b"\x1b[?1049l") > last(b"\x1b[?1049h")
            and last(b"\x1b[?25h") > last(b"\x1b[?25l")
        )

    def end(self, keys="q"):
        self.type(keys)
        self.until(lambda: self.process.poll() is not None)
        return self.report()

    def report(self):
        report, _, self.complaints = self.process.communicate(timeout=30)[1].partition(b"\n")
        return json.loads(report)


@pytest.fixture
def play():
    sessions = []

    def play(*arguments, **options):
        sessions.append(session := Session(*arguments, **options))
        session.expect("Q quit")
        return session

    yield play
    for session in sessions:
        session.process.kill()
        session.process.communicate()
        os.close(session.outer)
        os.close(session.inner)


@pytest.mark.parametrize("kind", kinds.sample())
def test_everything_fits_80_by_24(play, kind):
    prepare = r"""
board.start("lander")
board.notice = "Reloaded\x1b[2J"
type(board).error = "Traceback\n" * 9 + "Oops\x1b]0;title\x07"
"""
    session = play(prepare, kind)
    session.expect("S slow motion")
    screen = session.screen()
    width, height = panels.size(kind)
    assert screen.count("●") + screen.count("·") == width * height
    for words in ["Altitude", "Fuel", r"Reloaded\x1b[2J", r"Oops\x1b]0;title\x07"]:
        assert words in screen
    assert len(screen.split("\n")) <= 24
    assert max(map(len, screen.split("\n"))) < 80
    colours = set(re.findall(rb"\x1b\[(9[1-7])m", session.output))
    light = panels.chip(kind).light
    assert colours == {b"%d" % (90 + light)} if light else len(colours) > 3


@pytest.mark.parametrize("kind", kinds.IN_ONE_COLOUR)
def test_prints_and_a_long_notice_have_a_place(play, kind):
    prepare = r"""
board.start("lander")
type(board).printed = ["old"] * 50 + ["wide" * 99, "last\x1b[2J"]
board.notice = "word " * 39 + "end."
"""
    session = play(prepare, kind)
    session.expect("S slow motion")
    screen = session.screen()
    for words in ["Altitude", "Fuel", "> widewide", r"> last\x1b[2J", "word end."]:
        assert words in screen
    assert len(screen.split("\n")) <= 24
    assert max(map(len, screen.split("\n"))) < 80


def test_a_small_plain_terminal_still_plays(play):
    session = play(size=(14, 70), NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert "| . . # # # ." in session.screen()
    assert not re.search(rb"\x1b\[[39]\dm", session.output)
    assert session.end(" q")["game"] == "lander"


def test_each_key_of_a_burst_is_one_press_in_its_order(play):
    session = play("board.wait(0.0145); speed = 0")  # a gap between two taps straddles a frame
    report = session.end(RIGHT + RIGHT + LEFT + "\xe9x" + " " * 3 + "q")
    assert report["presses"] == ["right", "right", "left"] + ["thrust"] * 3
    assert (report["game"], report["round"]) == ("dogs", 1)


def test_a_burst_burns_a_unit_of_fuel_for_each_key(play):
    report = play("board.start('lander')").end(" " * 20 + "q")
    assert report["fuel"] - report["burning"] == 5


def test_holding_runs_the_chase_on_and_lets_go_at_its_end(play):
    session = play("board.start('chase', options={'start': [4, 0, 3.14]}); speed = 10")
    session.type("h")
    session.expect("The cat caught")
    session.until(lambda: "THRUST HELD" not in session.screen())
    report = session.end("mq")
    assert (report["game"], report["presses"], report["held"]) == ("menu", ["thrust"], False)


@pytest.mark.parametrize("keys", ["HQ", "рЙ", "ηq"])
def test_letter_keys_work_with_caps_lock_and_in_other_alphabets(play, keys):
    sent = keys.encode().decode("latin-1")
    assert play("board.start('lander')").end(sent)["presses"] == ["thrust"]


def test_leaving_lets_go_of_thrust(play):
    report = play("board.start('lander')").end("hq")
    assert (report["presses"], report["held"]) == (["thrust"], False)


def test_pause_stops_time_and_a_step_is_one_frame(play):
    prepare = "type(board).notice = property(lambda it: f'frame {it.frame}.')"
    session = play(prepare)
    session.type("ps")
    session.expect("PAUSED    SLOW")
    session.read()
    frame = int(re.search(r"frame (\d+)", session.screen())[1])
    session.type("nnNs")
    session.until(lambda: "SLOW" not in session.screen())
    session.expect(f"frame {frame + 3}.")
    session.type("p")
    session.until(lambda: f"frame {frame + 3}." not in session.screen())


def test_a_real_board_is_only_looked_at(play):
    prepare = """
from picofair_desktop.boards.linked import LinkedBoard
class Unplugged(LinkedBoard):
    _send = _now = wait = close = lambda *_: 1 / 0
shown = Unplugged()
"""
    session = play(prepare)
    assert "not connected" in session.screen()
    assert "pause" not in session.screen()
    session.end(" mpnq")
    assert session.process.returncode == 0


@pytest.mark.parametrize(
    ("how", "status"),
    [("Q", 0), ("\x1b", 0), (signal.SIGINT, 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
)
def test_each_way_out_restores_the_terminal(play, how, status):
    session = play()
    assert not session.is_restored()
    if isinstance(how, int):
        session.process.send_signal(how)
    session.end("" if isinstance(how, int) else how)
    assert (session.process.returncode, session.complaints) == (status, b"")
    assert session.is_restored()


def test_an_exception_restores_the_terminal(play):
    session = play("board.start = lambda _: 1 / 0")
    session.end("m")
    assert b"ZeroDivisionError" in session.complaints
    assert session.is_restored()


def test_ctrl_z_gives_the_terminal_back_until_resumed(play):
    session = play()
    for _ in range(2):
        session.process.send_signal(signal.SIGTSTP)
        session.until(lambda: os.waitpid(session.process.pid, os.WUNTRACED | os.WNOHANG)[0])
        assert session.is_restored()
        session.output = b""
        session.process.send_signal(signal.SIGCONT)
        session.expect("Q quit")
    assert session.end(" q")["game"] == "lander"
    assert session.is_restored()


def test_it_ends_when_the_terminal_goes(play):
    session = play()
    os.close(session.outer)
    session.outer = os.open(os.devnull, os.O_RDONLY)
    assert session.report()["game"] == "menu"
    assert b"Traceback" not in session.complaints


def test_a_script_gets_a_typed_line_and_the_knob(play, tmp_path):
    path = tmp_path / "ask.py"
    path.write_text(
        "from picofair import *\nwait_for_press()\nname = input('Name?')\n"
        "while knob() != 60:\n    pass\nfinish(name)"
    )
    session = play(f"shown = board = VirtualBoard(games=[{str(path)!r}]); board.start('ask')")
    session.type(" ")
    session.expect("press Enter")
    session.type(f"Qm px\x7f{LEFT}o\r")
    session.expect("Knob [")
    session.type("++")
    session.expect("] 60")
    assert session.end()["result"] == "Qm op"
