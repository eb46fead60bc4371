"""The stage is portable, and the desktop has a GameInfo for each game."""

import json
import re
import subprocess
import sys
from pathlib import Path

from picofair.games import GAMES
from picofair_portable.games import GAME_INFOS
from picofair_portable.messages import show

ROOT = Path(__file__).parents[2]


def test_the_two_lists_of_games_agree():
    assert [info.name for info in GAME_INFOS] == [name for name, _ in GAMES]


def test_micropython_paints_every_scene_with_the_same_words(micropython, tmp_path):
    (tmp_path / "__future__.py").write_text("annotations = True")
    script = ROOT / "tests/rigs/paint_scenes.py"

    def painted(*command):
        output = subprocess.check_output(command, encoding="utf-8")
        output = re.sub(r"(\d\.\d)\d", r"\1", output)  # the two round a tie, like 0.625, apart
        return [json.loads(line) for line in output.splitlines()]

    *scenes, start = painted(
        micropython, "-X", "heapsize=16M", script, tmp_path, ROOT / "shared", ROOT / "portable"
    )
    assert [*scenes, start] == painted(sys.executable, script)
    assert start == [2, 1, 3]
    assert {title for title, _, _ in scenes} == {
        "Menu",
        "mine",
        *(show(it.title) for it in GAME_INFOS),
    }
    words = {word for _, words, _ in scenes for word in words}
    assert {"Last chance to land", "WINNER", "caught!", "Something went wrong", "hello"} <= words
