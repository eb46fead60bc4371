"""What users stored with a release opens, whole, in every later one. Never edit these samples."""

import shutil
from pathlib import Path

import pytest

from picofair_desktop import VirtualBoard
from picofair_desktop.cli import main

SAMPLES = Path(__file__).parents[1] / "stored" / "version-1"


def test_settings_and_scores(tmp_path):
    with VirtualBoard(folder=shutil.copytree(SAMPLES, tmp_path / "flash")) as board:
        assert board.error is None
        assert board.scores == {"chase.caught": 2, "dogs.won": 3, "lander.best": 6}
        assert board.settings == {
            "panel": "max7219-16x16",
            "mapping": "bottom-left,columns,u-turn,parola",
            "brightness": 9,
            "current_limit": 900,
            "sound": False,
            "clk_pin": 10,
            "din_pin": 11,
            "cs_pin": 9,
            "left_pin": None,
            "right_pin": 3,
            "thrust_pin": 4,
            "buzzer_pin": 5,
        }


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("game", ["lander", "dogs", "chase"])
def test_recordings(game, version, capsys):
    assert main(["replay", str(SAMPLES.with_name(f"version-{version}") / f"{game}.txt")]) == 0
    assert "just as it was recorded" in capsys.readouterr().out


@pytest.mark.parametrize(("version", "name"), [(2, "walk"), (4, "dial")])
def test_recordings_with_later_inputs(version, name, capsys):
    folder = SAMPLES.with_name(f"version-{version}")
    game = ["--game", str(folder / f"{name}.py"), "--cpython"]
    assert main(["replay", str(folder / f"{name}.txt"), *game]) == 0
    assert "just as it was recorded" in capsys.readouterr().out
