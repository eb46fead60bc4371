"""The measures that need no chip."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from picofair import panels
from picofair.games import GAMES
from picofair_desktop import VirtualBoard, examples
from picofair_desktop.boards.student import StudentBoard

_PICOFAIR = [sys.executable, "-m", "picofair_desktop"]
_POLLING = """
from picofair import *
while True:
    screen.fill(OFF)
    screen.pixel(3, 0 if held(THRUST) else 7)
"""
_UNTIL_PAINTED = """
from picofair_desktop import cli
from picofair_desktop.views import choose
def choose_view(terminal, choose_view=choose.choose_view):
    from picofair_desktop.views.window.canvas import Canvas
    def finish(canvas, finish=Canvas.finish):
        finish(canvas)
        print("painted", flush=True)
        raise KeyboardInterrupt
    Canvas.finish = finish
    return choose_view(terminal)
choose.choose_view = choose_view
cli.main()
"""


def slowest_virtual_board() -> float:
    """Times real time, for the slowest demo on any panel."""
    speeds = []
    for panel in panels.KINDS:
        for game, _ in GAMES:
            with VirtualBoard(panel) as board:
                board.start(game, 1, demo=True)
                began, seconds = time.process_time(), 0
                while board.state["result"] is None:
                    board.wait(1)
                    seconds += 1
                speeds.append(seconds / (time.process_time() - began))
    return min(speeds)


def slowest_script() -> float:
    """Times real time, for the slowest of the example scripts and a polling loop, on any panel."""
    speeds = []
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "mine.py")
        for source in [*map(examples.source, examples.SCRIPTS), _POLLING]:
            script.write_text(source, "utf-8")
            for panel in panels.KINDS:
                with StudentBoard(script, panel, 1, begin=False) as board:
                    board.echoes = False
                    board.begin()
                    board.type("Al")
                    began = time.perf_counter()
                    board.wait(30)
                    speeds.append(30 / (time.perf_counter() - began))
                    assert (board.error, board.state["result"]) == (None, None)
    return min(speeds)


def idle_window() -> tuple[float, str]:
    """Return the share of a core that the window takes in the menu, and what it was drawn on."""
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    with tempfile.TemporaryDirectory() as folder:
        extra = {"PICOFAIR_DATA": folder} | ({} if has_display else {"SDL_VIDEODRIVER": "dummy"})
        command = [*_PICOFAIR, "play"]
        with subprocess.Popen(command, env=os.environ | extra) as window:
            try:
                time.sleep(4)
                percent = psutil.Process(window.pid).cpu_percent(interval=10)
                assert window.poll() is None, "the window closed"
            finally:
                window.terminate()
    return percent, "the display" if has_display else "SDL's dummy display"


def students_game() -> tuple[float, float, float]:
    """Return the seconds to a student's first picture and for a reload, and the speed.

    The first picture counts all from the command's start to the window's first whole frame.
    """
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "mine.py")
        subprocess.run([*_PICOFAIR, "new", game], check=True, capture_output=True)
        env = os.environ | {"PICOFAIR_DATA": folder, "SDL_VIDEODRIVER": "dummy"}
        firsts = []
        for _ in range(5):
            began = time.perf_counter()
            command = [sys.executable, "-c", _UNTIL_PAINTED, "play", game]
            with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as window:
                assert window.stdout and window.stdout.readline() == b"painted\n"
                firsts.append(time.perf_counter() - began)
        reloads, speeds = [], []
        for panel in panels.KINDS:
            with StudentBoard(game, panel, 1) as board:
                began = time.perf_counter()
                game.write_text(game.read_text("utf-8") + "\n", "utf-8")
                board.wait(1 / 60)
                reloads.append(time.perf_counter() - began)
                began = time.perf_counter()
                board.wait(60)
                speeds.append(60 / (time.perf_counter() - began))
                assert board.error is None
    return statistics.median(firsts), max(reloads), min(speeds)
