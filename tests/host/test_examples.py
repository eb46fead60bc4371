"""The examples run alike on MicroPython, and the docs keep up with them and with the API."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import picofair
from picofair_desktop.student import pico
from picofair_desktop.student.check import check_game
from picofair_desktop.student.source import MAX_BYTES

ROOT = Path(__file__).parents[2]
GAMES = [
    *(ROOT / "examples" / f"{name}.py" for name in ("dot", "mars", "cave")),
    ROOT / "host/picofair_desktop/student/template/my_game.py",
]


def play(python, game):
    runner = Path(__file__).with_name("test_examples_player.py")
    command = [python, runner, ROOT / "shared", ROOT / "firmware", game]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_micropython_draws_the_same_frames(micropython, game):
    assert check_game(game) == game.stem
    frames = play(micropython, game)
    assert frames == play(sys.executable, game)
    assert len({pixels for pixels, _ in frames}) > 10


def test_the_tutorials_code_is_the_examples():
    """Each block of Python follows a link to the file that it is from."""
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    quoted = set()
    for block in re.finditer(r"```python\n(.*?)```", page, re.DOTALL):
        name = re.findall(r"\(\.\./examples/(\w+\.py)\)", page[: block.start()])[-1]
        assert block[1] in (ROOT / "examples" / name).read_text("utf-8")
        quoted.add(name)
    assert quoted == {"dot.py", "test_dot.py", "mars.py", "cave.py"}


def test_the_api_page_has_every_public_name():
    page = (ROOT / "docs/game-api.md").read_text("utf-8")
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    methods = {*vars(picofair.Game), *vars(picofair.Screen), *vars(picofair.Chooser)} - {"redraw"}
    names = {*picofair.__all__, *pico.MODULES, *(name for name in methods if name[0] != "_")}
    assert names - code == set()
    assert f"{MAX_BYTES:,} bytes" in page


@pytest.mark.chip
def test_the_cave_as_notepad_saves_it_plays_on_the_chip(board):
    from rigs.chip_board import ChipBoard, flashed_chip

    cave = ROOT / "examples/cave.py"
    saved = cave.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    chip = ChipBoard(flashed_chip({"/picofair_games/cave.py": saved}))
    chip.wait(1.5)
    chip.start("cave", 1)
    chip.wait(0.1)
    board.load(cave)
    assert (chip.error, chip.leds) == (None, board.picture)
