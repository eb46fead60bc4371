"""The measures that need no chip."""

import os
import subprocess
import sys
import tempfile
import time

import psutil

from picofair import panels
from picofair.games import GAMES
from picofair_desktop import VirtualBoard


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


def idle_window() -> tuple[float, str]:
    """The share of a core that the window takes in the menu, and what it was drawn on."""
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    with tempfile.TemporaryDirectory() as folder:
        extra = {"PICOFAIR_DATA": folder} | ({} if has_display else {"SDL_VIDEODRIVER": "dummy"})
        command = [sys.executable, "-m", "picofair_desktop", "play"]
        with subprocess.Popen(command, env=os.environ | extra) as window:
            try:
                time.sleep(4)
                percent = psutil.Process(window.pid).cpu_percent(interval=10)
                assert window.poll() is None, "the window closed"
            finally:
                window.terminate()
    return percent, "the display" if has_display else "SDL's dummy display"
