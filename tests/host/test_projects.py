"""A game of several files: what goes along with it, and what does not."""

import json
import sys

import pytest

from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.boards.tryout import board_files
from picofair_desktop.cli import main
from picofair_portable.projects.project import MOST_BYTES, MOST_FILES
from rigs.students import write

MAZE = {
    "maze.py": """\
from picofair import Game
import art
from levels.first import NAME
class Maze(Game):
    def start(self):
        self.state["rows"]=[NAME, open(f"level{1}.txt").read(), open("maps/a.bin", "rb").read()[0]]
    def draw(self, screen):
        art.dot(screen)
""",
    "art.py": "X = 3\ndef dot(screen):\n    screen.pixel(X, 0)\n",
    "levels/first.py": "NAME = 'one'\n",
    "level1.txt": "é#",
    "maps/a.bin": b"\xff\x00",
}
PRIVATE = {"marks.csv": "Ana,9", "diary.txt": "Dear", "other.py": "", ".env": "KEY=1"}
either = pytest.mark.parametrize("cpython", [False, True], ids=["micropython", "cpython"])


@either
def test_it_imports_opens_and_reloads_on_a_save_of_any_file(tmp_path, cpython):
    with StudentBoard(write(tmp_path, MAZE), folder=tmp_path / ".flash", cpython=cpython) as board:
        assert (board.state["rows"], board.picture.lit()) == (["one", "é#", 255], {(3, 0)})
        write(tmp_path, {"art.py": MAZE["art.py"].replace("3", "5")})
        board.wait(0.02)
        assert board.picture.lit() == {(5, 0)}
        write(tmp_path, {"level1.txt": "new"})
        board.wait(0.02)
        assert board.state["rows"][1] == "new"
        write(tmp_path, PRIVATE)
        board.wait(1)
        assert board.frame > 60
    assert not [it for it in (tmp_path / ".flash").rglob("*.*") if it.name.startswith("level")]


@either
def test_an_error_names_its_own_file(tmp_path, cpython):
    path = write(tmp_path, MAZE | {"art.py": "def dot(screen):\n    screen.pixel(X, 0)\n"})
    with StudentBoard(path, cpython=cpython) as board:
        assert board.error.startswith("art.py, line 2: NameError")
        write(tmp_path, {"art.py": "\ndef dot(screen)\n    pass\n"})
        board.wait(0)
        assert board.error.startswith("art.py, line 2: SyntaxError")
        (tmp_path / "art.py").unlink()
        board.wait(0)
        assert "maze.py, line 2: The board has no module art" in board.error
        write(tmp_path, {"art.py": MAZE["art.py"]})
        board.wait(0)
        assert board.error is None


def test_a_board_gets_what_each_game_needs_and_nothing_else(tmp_path):
    one = write(tmp_path / "a", MAZE | PRIVATE | {"random.py": "", "level2.txt": ""})
    (tmp_path / "a/level3.txt").symlink_to(tmp_path / "a/diary.txt")
    text = "import art, random\nfrom picofair import Game\nclass A(Game): pass\n"
    other = write(tmp_path / "b", {"two.py": text, "art.py": "Y = 1\n", "random.py": ""})
    files = {path[16:]: it for path, it in board_files([one, other]).items()}
    beside = ["art.py", "level1.txt", "level2.txt", "levels/first.py", "maps/a.bin"]
    assert sorted(files) == ["maze.py", *(f"maze/{it}" for it in beside), "two.py", "two/art.py"]
    assert (files["maze/art.py"], files["two/art.py"]) == (MAZE["art.py"].encode(), b"Y = 1\n")


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ('f"level{n}.txt"', ["level1.txt"]),
        ('f"maps/{name}"', ["maps/a.bin"]),
        ('"level" + str(n) + ".txt"', []),
        ('f"{name}.txt"', []),
        ('f"{name}.{ending}"', []),
        ('f"{folder}/a.bin"', []),
        ('"maps"', []),
        ('"*.txt"', []),
        ('"d" + name + ".txt"', []),
        ('"/"', []),
        ('"./"', []),
        ('"maps/" + name', ["maps/a.bin"]),
        ('"./level1.txt"', ["level1.txt"]),
        ('name + ".txt"', []),
        ('"../secret.txt"', []),
        ('"Level1.txt"', []),
        ('".env"', []),
    ],
)
def test_a_data_file_goes_along_only_if_the_code_names_it(tmp_path, name, taken):
    write(tmp_path, {"secret.txt": "!"})
    path = write(tmp_path / "in", MAZE | PRIVATE | {"maze.py": f"open({name})"})
    assert sorted(GameFile(path).read()["data"]) == taken


@pytest.mark.parametrize(
    "text",
    [
        'door_open = False\nprint("maps/", "marks.csv", "open")  # open',
        '"""marks.csv"""\nopen("nothing")',
    ],
)
def test_a_name_in_a_docstring_or_in_code_that_opens_nothing_takes_no_file(tmp_path, text):
    assert GameFile(write(tmp_path, MAZE | PRIVATE | {"maze.py": text})).read()["data"] == {}


BY_NAME = {
    "levels.py": "from picofair import Game\nclass A(Game):\n"
    "    def start(self): self.finish(open('ea' + 'sy' + '.txt').read())\n",
    "easy.txt": "e",
    "deep/er/hard.txt": "h",
    "test_levels.py": "",
    "__pycache__/a.pyc": "",
    ".git/config": "",
}


def test_a_folder_is_a_project_with_all_of_its_data(tmp_path):
    with StudentBoard(write(tmp_path / "my quest", BY_NAME)) as board:
        assert "open the game's folder" in board.error
    with StudentBoard(tmp_path / "my quest") as board:
        assert (board.state["game"], board.state["result"]) == ("my-quest", "e")
        write(tmp_path / "my quest", {"easy.txt": "new"})
        board.wait(0.02)
        assert board.state["result"] == "new"
    listing = GameFile(tmp_path / "my quest").listing()
    assert listing == "my-quest takes along: deep/er/hard.txt, easy.txt, levels.py"


@pytest.mark.parametrize(
    ("files", "main_file"),
    [
        ({"a.py": "", "main.py": "", "quest.py": ""}, "quest.py"),
        ({"a.py": "", "main.py": ""}, "main.py"),
        ({"a.py": "", "b.py": "import a", "test_b.py": "import b"}, "b.py"),
        ({"mouse.py": "class Mouse: pass", "tom.py": "class Cat: pass"}, "tom.py"),
        ({"a.py": "", "b.py": ""}, "Any of a.py, b.py could be the main file"),
        ({"a.txt": ""}, "no Python file"),
    ],
)
def test_a_folders_main_file(tmp_path, files, main_file):
    game = GameFile(write(tmp_path / "quest", files).parent)
    assert main_file in game.read().get("refusal", game.main)


def test_each_command_takes_a_folder(tmp_path, capsys):
    folder, recording = str(write(tmp_path / "quest", BY_NAME).parent), str(tmp_path / "run.txt")
    assert main(["play", folder, "--record", recording]) == 0
    assert main(["replay", recording, "--game", folder]) == 0
    assert main(["web", "--game", folder, "--out", str(tmp_path / "quest.html")]) == 0
    assert "quest takes along: deep/er/hard.txt, easy.txt, levels.py" in capsys.readouterr().out
    assert main(["text", folder]) == 1
    assert "is a game" in capsys.readouterr().err


def test_the_limits(tmp_path):
    path = write(tmp_path, MAZE | {"level1.txt": "#" * MOST_BYTES})
    assert "level1.txt is too big" in GameFile(path).read()["refusal"]
    write(tmp_path, {f"level{it}.txt": "" for it in range(MOST_FILES)})
    assert f"at most {MOST_FILES} files" in GameFile(path).read()["refusal"]


def test_it_records_and_replays(tmp_path, capsys):
    path, recording = str(write(tmp_path, MAZE)), str(tmp_path / "run.picofair")
    assert main(["play", path, "--record", recording]) == 0
    capsys.readouterr()
    assert main(["replay", recording, "--game", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["state"]["rows"][0] == "one"


def test_a_project_may_be_named_after_one_of_its_modules_and_keep_its_game_in_another(tmp_path):
    game = "from picofair import Game\nclass A(Game):\n    def start(self): self.finish('yes')\n"
    path = write(tmp_path, {"my game.py": "from inner import A", "inner.py": game})
    with StudentBoard(path) as board:
        assert board.state["result"] == "yes"


@pytest.mark.parametrize("command", ["play", "text"])
def test_a_plain_script_runs_and_is_no_error(tmp_path, capsys, command):
    script = "import words\nif __name__ == '__main__':\n    print(words.HELLO, 6 * 7)\n"
    path = write(tmp_path, {"first.py": script, "words.py": "HELLO = 'Hello'"})
    with pytest.raises(SystemExit, match="0"):
        sys.exit(main([command, str(path)]))
    assert capsys.readouterr().out.startswith("Hello 42\n")
    assert "/picofair_games/first/words.py" in board_files([path])
