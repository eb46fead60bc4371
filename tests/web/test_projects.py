"""Projects of several files, in Write."""

import io
import json
import zipfile

from playwright.sync_api import expect

from picofair_desktop.boards.game_file import GameFile
from rigs.students import write

GAME = "from picofair import Game\n\nclass Mine(Game):\n    def start(self):\n        print({!r})\n"
# Notes each project that goes to the emulator.
SPY = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  if (`${request}`.includes('playing.play"')) window.played = request;
  post.call(this, request);
};"""


def add(tab, name, text):
    tab["add"].click()
    tab["added"].fill(name)
    tab.press("Enter")
    expect(tab["tabs"].locator("[aria-current=true]")).to_contain_text(name)
    tab.paste(text)


def test_a_project_is_written_run_downloaded_renamed_deleted_and_opened_whole(context, visit):
    context.add_init_script(SPY)
    tab = visit("write")
    main, beside = GAME.format("main"), {"art.py": "A = 1\nB = 2\n", "level.txt": "#.#\n"}
    tab.write(main)
    add(tab, "level.txt", beside["level.txt"])
    add(tab, "art", beside["art.py"])
    expect(tab["tabs"].locator("button")).to_have_text(["my_game.py", "art.py", "level.txt"])
    expect(tab["run"]).to_contain_text("Run my_game.py")
    tab["run"].click()
    expect(tab["printed"]).to_have_text("main")
    source = {"file": "my_game.py", "stem": "my_game", "text": main, "beside": beside}
    assert source.items() <= json.loads(tab.page.evaluate("played"))[3].items()

    name, data = tab.download()
    with zipfile.ZipFile(io.BytesIO(data)) as folder:
        held = {it: folder.read(it).decode() for it in folder.namelist()}
    assert held == {f"my_game/{k}": it for k, it in {"my_game.py": main, **beside}.items()}

    tab["delete"].click()
    expect(tab["tabs"].locator("button")).to_have_text(["my_game.py", "level.txt"])
    tab["rename"].click()
    tab["name"].fill("pong")
    tab.press("Enter")
    expect(tab["file"]).to_have_value("pong.py")
    tab["notice"].get_by_role("button", name="Undo").click()
    expect(tab["tabs"].locator("button")).to_have_text(["pong.py", "art.py", "level.txt"])
    pong = tab.stored("files/")
    tab["tabs"].get_by_text("pong.py").click()
    tab["delete"].click()
    expect(tab["file"]).to_have_value("my_game.py")
    assert tab.stored("bin/") == pong
    tab.pick("open", {name: data})
    expect(tab["tabs"].locator("button")).to_have_text(["my_game_2.py", "art.py", "level.txt"])

    tab["tabs"].get_by_text("art.py").click()
    tab.write("A = 1\nB = nothing\n")
    tab["tabs"].get_by_text("my_game_2.py").click()
    tab.write("import art\n")
    tab["run"].click()
    expect(tab.page.locator(".cm-line:has(.cm-lintRange-error)")).to_have_text("B = nothing")


def test_two_games_each_keep_their_own_art_beside_a_file_from_the_release(visit, tmp_path):
    tab = visit()
    tab.page.evaluate("localStorage['picofair/files/art.py'] = '# lone'")
    tab.go("Write")
    folder = tmp_path / "club"
    (folder / "__pycache__").mkdir(parents=True)
    for name, data in {
        "pong.py": b"import art",
        "art.py": b"# bats\r\n",
        "dot.png": b"\x89PNG\0",
        "photo.png": bytes(1_000_001),
        "__pycache__/art.pyc": b"\0",
    }.items():
        (folder / name).write_bytes(data)
    tab.pick_folder("open-folder", folder)
    expect(tab["notice"].locator("span")).to_have_text(
        "photo.png was left out: it is not text, and is too big for a Pico."
    )
    tab.pick("open", {"art.py": b"# apples", "snake.py": b"import math, art as a"})
    expect(tab["file"]).to_have_value("snake.py")
    tab["add"].click()
    tab.pick("bring", {"maze.py": b"# walls"})
    expect(tab["tabs"]).to_contain_text("maze.py")
    assert tab.stored("files/") == {
        "art.py": "# lone",
        "pong.py": "import art",
        "pong.py/art.py": "# bats\n",
        "pong.py/dot.png": "\0hex:89504e4700",
        "snake.py": "import math, art as a",
        "snake.py/art.py": "# apples",
        "snake.py/maze.py": "# walls",
    }


def rename(tab, name):
    tab["rename"].click()
    tab["name"].fill(name)
    tab.press("Enter")
    expect(tab["file"]).to_have_value(f"{name}.py")


def bring_back(tab, name):
    tab["new"].click()
    tab["choices"].get_by_role("button", name=name, exact=True).click()


def test_a_file_comes_back_from_the_bin_to_its_own_project_wherever_that_has_gone(visit):
    tab = visit("write")
    tab.write("# first")
    for name in ("art.py", "maze.py"):
        add(tab, name, f"# {name}")
        tab["delete"].click()
    rename(tab, "pong")
    tab["new"].click()
    tab.page.get_by_role("button", name="a new game").click()  # which takes the old name
    expect(tab["file"]).to_have_value("my_game.py")
    second = tab.stored("files/")["my_game.py"]
    bring_back(tab, "pong.py/art.py")
    expect(tab["file"]).to_have_value("pong.py")

    tab["tabs"].get_by_text("pong.py").click()
    tab["delete"].click()
    expect(tab["file"]).to_have_value("my_game.py")
    rename(tab, "pong")
    bring_back(tab, "pong.py/maze.py")
    expect(tab["file"]).to_have_value("pong_2.py")
    assert tab.stored("files/") == {
        "pong.py": second,
        "pong_2.py": "# first",
        "pong_2.py/art.py": "# art.py",
        "pong_2.py/maze.py": "# maze.py",
    }


def test_a_file_that_the_release_binned_joins_no_other_project(visit):
    tab = visit("write")
    tab.page.evaluate(
        """Object.assign(localStorage, {
          "picofair/scraps/gone.py/art.py": "# art",
          "picofair/scraps/old.py/maze.py": "# maze",
          "picofair/bin/old.py": "# old",
        })"""
    )
    before = tab.stored("files/")
    for main, name in (("gone.py", "art.py"), ("old.py", "maze.py")):
        bring_back(tab, f"{main}/{name}")
        expect(tab["file"]).to_have_value(main)
    assert tab.stored("files/") == before | {
        "gone.py": "",
        "gone.py/art.py": "# art",
        "old.py": "# old",
        "old.py/maze.py": "# maze",
    }


def test_a_folder_has_the_main_file_that_the_command_gives_it(visit, tmp_path):
    tab = visit("write")
    folders = {
        "named": {"named.py": "", "main.py": "import named"},
        "usual": {"main.py": "", "scratch.py": ""},
        "prose": {"play.py": "x = 1; import art", "art.py": '"""\nimport play\n"""'},
        "tested": {"cat.py": "", "test_cat.py": "import cat"},
    }
    for name, texts in folders.items():
        write(tmp_path / name, texts)
        command = GameFile(tmp_path / name, None)
        command.read()
        tab.pick_folder("open-folder", tmp_path / name)
        expect(tab["file"]).to_have_value(command.main)
        expect(tab["tabs"].locator("button")).to_have_count(len(texts))
