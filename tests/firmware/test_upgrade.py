"""A stored game that has a built-in one's name gets another, and keeps its scores."""

import pytest

from picofair_desktop import VirtualBoard
from picofair_desktop.cli import main
from rigs.unix_board import UnixBoard

OWN = """\
from picofair import Game

class Mine(Game):
    def update(self):
        if self.frame == 60:
            self.finish("All mine", "won", 7)
"""


def stored(folder, scores, *games):
    (folder / "picofair_games").mkdir(exist_ok=True)
    for game in games:
        (folder / "picofair_games" / game).write_text(game)
    if scores:
        lines = [f"{key} = {value}\n" for key, value in scores.items()]
        (folder / "picofair-scores.txt").write_text("version = 1\n" + "".join(lines))


def power_on(folder):
    with VirtualBoard(folder=folder) as board:
        assert board.error is None
        return board.scores, {it.name: it.read_text() for it in folder.glob("picofair_games/*")}


@pytest.mark.parametrize(
    ("before", "files", "after"),
    [
        ({}, {"my-derby.py": "derby.py"}, {}),
        ({"derby.beaten": 1}, {"my-derby.py": "derby.py"}, {"my-derby.beaten": 1}),
        (
            {"derby.best": 7, "my-derby.best": 9},
            {"my-derby.py": "my-derby.py", "my-derby-2.py": "derby.py"},
            {"my-derby-2.best": 7, "my-derby.best": 9},
        ),
        # These two never took a built-in game's place.
        ({"lander.best": 6}, {"my-lander.py": "lander.py"}, {"lander.best": 6}),
        ({"derby.beaten": 1}, {"my-Derby.py": "Derby.py"}, {"derby.beaten": 1}),
        # A desktop and the page keep only the scores.
        ({"escape.best": 7, "escape.won": 2}, {}, {"my-escape.best": 7, "my-escape.won": 2}),
        ({"voyage.won": 1, "my-voyage.won": 2}, {}, {"my-voyage.won": 3}),
        (
            {"voyage.best": 300, "voyage.crashed": 1, "voyage.won": 2},
            {},
            {"voyage.best": 300, "voyage.crashed": 1, "my-voyage.won": 2},
        ),
    ],
)
def test_files_and_scores_move(tmp_path, before, files, after):
    stored(tmp_path, before, *files.values())
    assert power_on(tmp_path) == (after, files)
    assert power_on(tmp_path) == (after, files)


def test_a_file_that_comes_later_takes_none_of_our_scores(tmp_path):
    ours = {"derby.beaten": 1, "derby.best": 110}
    stored(tmp_path, ours)
    power_on(tmp_path)
    stored(tmp_path, {}, "derby.py")
    assert power_on(tmp_path) == (ours, {"my-derby.py": "derby.py"})


def test_a_power_cut_at_any_write_makes_no_difference(micropython, tmp_path):
    scores = "version = 1\nderby.won = 3\nescape.best = 7\n"
    games = ["derby.py", "escape.py", "my-derby.py"]
    cuts = UnixBoard(micropython, tmp_path).call("power_cuts.cut_an_upgrade", scores, games)
    files = {"my-derby-2.py": "derby.py", "my-escape.py": "escape.py", "my-derby.py": "my-derby.py"}
    assert len(cuts) > 9
    assert cuts == [[{"my-derby-2.won": 3, "my-escape.best": 7}, files]] * len(cuts)


@pytest.mark.parametrize("version", ["1", "2\nedition 2"])
@pytest.mark.parametrize("file", ["derby.py", "my-derby.py", "my-derby-2.py"])
def test_its_recordings_still_replay(tmp_path, capsys, version, file):
    (tmp_path / file).write_text(OWN)
    text = f"picofair recording {version}\ngame derby\nseed 1\npanel max7219-8x8\n"
    (tmp_path / "go.txt").write_text(text + "60 finish All mine\nend\n")
    game = ["--game", str(tmp_path / file), "--cpython"]
    assert main(["replay", str(tmp_path / "go.txt"), *game]) == 0
    assert "just as it was recorded" in capsys.readouterr().out
