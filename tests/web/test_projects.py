"""Projects of several files, in Write."""

import io
import json
import zipfile

from playwright.sync_api import expect

GAME = "from picofair import Game\n\nclass Mine(Game):\n    def start(self):\n        print({!r})\n"
# Notes each project that goes to the emulator, and can have a file named as an error's place.
SPY = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  if (`${request}`.includes('playing.play"')) window.played = request;
  const hear = this.onmessage;
  this.onmessage = (event) => {
    if (window.blamed && event.data.value?.line) event.data.value.file = blamed;
    hear(event);
  };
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
    tab.page.get_by_role("button", name="Undo").click()
    expect(tab["tabs"].locator("button")).to_have_text(["pong.py", "art.py", "level.txt"])
    pong = tab.stored("files/")
    tab["tabs"].get_by_text("pong.py").click()
    tab["delete"].click()
    expect(tab["file"]).to_have_value("my_game.py")
    assert tab.stored("bin/") == pong
    tab.pick("open", {name: data})
    expect(tab["tabs"].locator("button")).to_have_text(["my_game_2.py", "art.py", "level.txt"])

    tab.page.evaluate("window.blamed = 'art.py'")
    tab.write("A = 1\nnothing\n")
    tab["run"].click()
    expect(tab.page.locator(".cm-line:has(.cm-lintRange-error)")).to_have_text("B = 2")


def test_two_games_each_keep_their_own_art_beside_a_file_from_the_release(visit, tmp_path):
    tab = visit()
    tab.page.evaluate("localStorage['picofair/files/art.py'] = '# lone'")
    tab.go("Write")
    folder = tmp_path / "club"
    (folder / "__pycache__").mkdir(parents=True)
    for name, data in {
        "pong.py": GAME.format("pong").encode(),
        "art.py": b"# bats\r\n",
        "photo.png": b"\x89PNG\0",
        "__pycache__/art.pyc": b"\0",
    }.items():
        (folder / name).write_bytes(data)
    tab.pick_folder("open-folder", folder)
    expect(tab["notice"].locator("span")).to_have_text(
        "photo.png was left out: it is not plain text."
    )
    tab.pick("open", {"art.py": b"# apples", "snake.py": b"import math, art as a"})
    expect(tab["file"]).to_have_value("snake.py")
    tab["add"].click()
    tab.pick("bring", {"maze.py": b"# walls"})
    expect(tab["tabs"]).to_contain_text("maze.py")
    assert tab.stored("files/") == {
        "art.py": "# lone",
        "pong.py": GAME.format("pong"),
        "pong.py/art.py": "# bats\n",
        "snake.py": "import math, art as a",
        "snake.py/art.py": "# apples",
        "snake.py/maze.py": "# walls",
    }
