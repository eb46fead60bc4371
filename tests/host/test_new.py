"""`picofair new`, and what a student does next with the two files."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from picofair_desktop.cli import main
from rigs import kinds
from rigs.students import check_game


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py"))


@pytest.mark.parametrize(
    ("given", "name"),
    [("stars", "stars"), ("stars.py", "stars"), ("Star-Run.PY", "Star-Run"), ("2048", "2048")],
)
def test_it_writes_a_game_and_its_test(folder, capsys, given, name):
    assert main(["new", given]) == 0
    assert files(folder) == [f"{name}.py", f"test_{name}.py"]
    assert check_game(folder / f"{name}.py") == name
    assert f"picofair play {name}.py" in capsys.readouterr().out
    assert (folder / f"{name}.py").read_text().startswith('"""')


def test_the_commands_that_it_suggests_can_be_pasted(capsys):
    assert main(["new", "Ana's (1)"]) == 0
    words = shlex.split(capsys.readouterr().out.split("Play it:")[1].splitlines()[0])
    assert words == ["picofair", "play", "Ana's (1).py"]
    assert main(words[1:]) == 0


def test_an_editors_run_button_plays_it():
    main(["new", "stars"])
    assert "score: 1" in subprocess.check_output([sys.executable, "stars.py"], text=True)


def test_a_full_disk_leaves_nothing_behind(folder):
    limited = "import resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\n"
    limited += "from picofair_desktop.cli import main; sys.exit(main(['new', 'stars']))"
    done = subprocess.run([sys.executable, "-B", "-c", limited], capture_output=True, text=True)
    assert (done.returncode, files(folder)) == (1, [])
    assert "cannot write stars.py" in done.stderr


def test_the_written_tests_pass_from_another_folder(folder):
    (folder / "class 3").mkdir()
    assert main(["new", str(Path("class 3", "star-run"))]) == 0
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert "3 passed" in done.stdout


@pytest.mark.parametrize("panel", kinds.sample())
def test_the_game_plays_to_its_end_on_every_panel(folder, board, panel):
    main(["new", "stars"])
    board.load(folder / "stars.py", panel)
    assert len(board.picture.lit()) == 4
    board.wait(40)
    assert board.scores["stars.best"] >= 1


@pytest.mark.parametrize("existing", ["stars.py", "test_stars.py"])
def test_it_never_overwrites(folder, capsys, existing):
    (folder / existing).write_text("my homework")
    assert main(["new", "stars"]) == 1
    assert f"{existing} exists already" in capsys.readouterr().err
    assert files(folder) == [existing]
    assert (folder / existing).read_text() == "my homework"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "give the game a name"),
        ("stars.txt", "cannot name a game"),
        ("random", "would hide"),
        ("Time", "would hide"),
        ("machine", "would hide"),
        ("picofair", "would hide"),
        ("pygame", "would hide"),
        ("test_stars", "pytest would take"),
        ("conftest", "pytest would take"),
        ("nul", "Windows"),
        ("-stars", "option"),
        ("nowhere/stars", "no folder nowhere"),
    ],
)
def test_names_that_would_not_work(folder, capsys, name, words):
    assert main(["new", "--", name]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert files(folder) == []


@pytest.mark.parametrize(
    ("exercise", "kind"), [("lander", "LunarLander"), ("dogs", "DogTrack"), ("chase", "Cat")]
)
def test_an_exercise_comes_with_its_handout(folder, capsys, exercise, kind):
    assert main(["new", "my work", "--exercise", exercise]) == 0
    assert files(folder) == ["my work.py"]
    names = {"__name__": "mine"}
    exec((folder / "my work.py").read_text(), names)
    assert names["__doc__"] and kind in names
    assert f"<code>{kind}" in (folder / "my work-handout.htm").read_text("utf-8")
    assert "picofair check 'my work.py'" in capsys.readouterr().out


def test_the_chase_comes_with_the_start_that_its_handout_tells_of(folder, capsys):
    main(["new", "cat", "--exercise", "chase"])
    assert main(["text", "chase", *map(str, folder.glob("*.html"))]) == 0
    assert "caught the mouse in minute 10" in capsys.readouterr().out


def test_an_exercise_never_overwrites(folder):
    (folder / "cat-start.html").write_text("my homework")
    assert main(["new", "cat", "--exercise", "chase"]) == 1
    assert [it.read_text() for it in folder.iterdir()] == ["my homework"]
