"""The examples run alike on MicroPython, and the docs keep up with them and with the API."""

import random
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import picofair
from picofair import script
from picofair_desktop import examples
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.cli import main
from picofair_portable.interpreter.pico_modules import EVERYWHERE, ONLY_ON_A_BOARD
from picofair_portable.source.source import MAX_BYTES
from rigs.students import check_game

ROOT = Path(__file__).parents[2]
GAMES = [
    *(ROOT / "examples" / f"{name}.py" for name in examples.GAMES),
    ROOT / "examples/my_game.py",
]


def play(game, cpython):
    chance, frames = random.Random(1), []
    for panel in ("ws2812-32x8", "ws2812-8x8", "ws2812-16x16"):
        with StudentBoard(game, panel, 1, cpython=cpython) as board:
            for _ in range(30):
                board.tap(chance.choice(["left", "right", "thrust", "thrust"]))
                board.wait(0.2)
                frames.append((board.picture, board.state))
            assert board.error is None
    return frames


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_micropython_draws_the_same_frames(game):
    assert check_game(game) == game.stem
    frames = play(game, cpython=False)
    assert frames == play(game, cpython=True)
    assert len({picture for picture, _ in frames}) > 10


def test_new_writes_each_example_with_tests_that_pass_under_any_name(tmp_path):
    for name in examples.NAMES:
        game = tmp_path / f"Ana's {name} (2).py"
        assert main(["new", str(game), "--from", name]) == 0
        assert game.read_text("utf-8") == (ROOT / "examples" / f"{name}.py").read_text("utf-8")
        assert len(game.read_text("utf-8").splitlines()) < 90
    assert len(list(tmp_path.glob("test_*.py"))) == len(examples.NAMES)
    subprocess.run([sys.executable, "-m", "pytest", "--cpython"], cwd=tmp_path, check=True)


def test_an_editors_run_button_plays_each_example(monkeypatch):
    played = []
    monkeypatch.setattr("picofair_desktop.play", played.append)
    for game in GAMES:
        runpy.run_path(str(game), run_name="__main__")
    assert played == [str(game) for game in GAMES]


def test_the_tutorials_code_is_the_examples():
    """Each block of Python follows a link to the file that it is from."""
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    quoted = set()
    for block in re.finditer(r"```python\n(.*?)```", page, re.DOTALL):
        name = re.findall(r"\(\.\./examples/(\w+\.py)\)", page[: block.start()])[-1]
        assert block[1] in (ROOT / "examples" / name).read_text("utf-8")
        quoted.add(name)
    assert quoted == {"script.py", "dot.py", "test_dot.py", "mars.py", "cave.py"}


def names_in(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def test_the_api_page_has_every_public_name():
    methods = {*vars(picofair.Game), *vars(picofair.Screen), *vars(picofair.Chooser)} - {"redraw"}
    names = {*picofair.__all__, *(name for name in methods if name[0] != "_")}
    assert names - names_in("game-api.md") == set()


def test_the_scripts_page_has_every_name_and_a_script_that_runs(board, tmp_path):
    assert set(script.NAMES) - names_in("scripts.md") == set()
    for page in ("README.md", "docs/scripts.md"):
        code = re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
        (tmp_path / "hello.py").write_text(code)
        board.load(tmp_path / "hello.py")
        board.type("Al")
        board.wait(4)
        board.tap("right")
        board.wait(0.2)
        assert board.picture.lit() == {(1, 3)}


def test_the_micropython_page_has_every_module_and_the_limit():
    assert {*EVERYWHERE, *ONLY_ON_A_BOARD} - names_in("game-api.md") == set()
    assert f"{MAX_BYTES:,} bytes" in (ROOT / "docs/game-api.md").read_text("utf-8")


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
